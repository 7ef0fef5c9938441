"""Converts a picture of any depth, colour profile and transparency to upright, opaque sRGB."""

import math
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFile, ImageMath, ImageOps

from referee.locale import _

_BAND = 64  # rows, once it is reduced
_BITS_PER_SAMPLE = 258  # a TIFF tag
_PNG_DEPTH = 24  # the place in its header
_PROFILED = {b"GRAY": "L", b"RGB ": "RGB", b"CMYK": "CMYK"}


def flattened(
    file: ImageFile.ImageFile, path: Path, side: int, stretch: float, ground: str, warn: Callable[[str], None]
) -> Image.Image:
    """Return a picture as upright sRGB, with the colour `ground` behind its transparent parts.

    `file` is open, and not yet loaded. What no field could show is dropped: see `_reduced`.
    """
    picture = _reduced(file, path, side, stretch)
    picture.getexif()[ExifTags.Base.Orientation] = file.getexif().get(ExifTags.Base.Orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    alpha = picture.getchannel("A") if picture.has_transparency_data else None
    picture = picture.convert(picture.mode.removesuffix("A"))
    if profile := file.info.get("icc_profile"):
        try:
            picture = _convert_to_srgb(picture, profile)
        except ValueError:
            message = _("{path} has a colour profile that cannot be used. If its colours are off, save it as sRGB.")
            warn(message.format(path=path))
    elif "srgb" not in file.info and (gamma := file.info.get("gamma")) and abs(gamma * 2.2 - 1) > 0.05:
        picture = picture.point(lambda level: round(255 * (level / 255) ** (1 / (gamma * 2.2))))
    picture = picture.convert("RGB")
    return Image.composite(picture, Image.new("RGB", picture.size, ground), alpha) if alpha else picture


def _reduced(file: ImageFile.ImageFile, path: Path, side: int, stretch: float) -> Image.Image:
    """Crop a picture to its middle, at most `stretch` times as long as wide, and shrink it towards twice `side` across.

    It goes a band at a time, since every step copies its picture, and one copy may take 250 MB.
    """
    bits = _bits_per_sample(file, path)
    file.load()
    width, height = (min(length, math.ceil(min(file.size) * stretch)) for length in file.size)
    left, top = (file.width - width) // 2, (file.height - height) // 2
    factor = max(1, min(file.size) // (2 * side))
    bands = []
    for y in range(top, top + height, _BAND * factor):
        box = (left, y, left + width, min(y + _BAND * factor, top + height))
        alpha, band = _alpha(file.crop(box), bits), _opaque(file.crop(box), bits)
        if alpha:
            band.info.clear()
            band.putalpha(alpha)
        bands.append(band.reduce(factor))
    picture = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    for number, band in enumerate(bands):
        picture.paste(band, (0, number * _BAND))
    return picture


def _bits_per_sample(file: ImageFile.ImageFile, path: Path) -> int:
    if file.format == "PNG":
        with path.open("rb") as png:
            return png.read(_PNG_DEPTH + 1)[_PNG_DEPTH]
    return int(getattr(file, "tag_v2", {}).get(_BITS_PER_SAMPLE, (16,))[0])


def _alpha(band: Image.Image, bits: int) -> Image.Image | None:
    """Return the alpha channel of a band of a picture, or None if it has no transparency.

    Pillow alone gets it wrong: it compares a PNG's one clear colour with pixels that it has already brought to eight
    bits.
    """
    if not band.has_transparency_data:
        return None
    clear = band.info.get("transparency", 0)
    if band.mode.startswith("I"):
        differs = ImageMath.lambda_eval(lambda given: (given["grey"] != clear) * 255, grey=band.convert("I"))
        return differs.convert("L")  # type: ignore[no-any-return]
    if band.mode == "RGB" and bits == 16:  # The low bytes are lost, so a colour within 1/256 of it is clear too.
        return _alpha_for_clear_colour(band, tuple(sample // 256 for sample in clear))
    if band.mode in ("1", "L") and clear < 2**bits < 256:
        return _alpha_for_clear_colour(band, clear * 255 // (2**bits - 1))
    return band.convert("RGBA").getchannel("A")


def _alpha_for_clear_colour(picture: Image.Image, colour: int | tuple[int, ...]) -> Image.Image:
    """Return the alpha channel that makes one colour of a picture transparent."""
    picture.info["transparency"] = colour
    return picture.convert("RGBA").getchannel("A")


def _opaque(file: Image.Image, bits: int) -> Image.Image:
    """Convert a picture to eight bits of grey, RGB or CMYK. `convert` alone would clip a deep grey to white."""
    if file.mode == "F":
        return file.point(lambda grey: grey * 255 + 0.5).convert("L")
    if file.mode.startswith("I"):
        white = 4095 if bits == 12 else 65535
        return file.convert("I").point(lambda grey: grey * (255 / white) + 0.5).convert("L")
    return file if file.mode in _PROFILED.values() else file.convert("RGB")


def _convert_to_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    """Convert a picture from its ICC profile to sRGB. Raise ValueError if the profile cannot be used."""
    mode = _PROFILED.get(profile[16:20])
    if mode is None or (mode == "CMYK") != (picture.mode == "CMYK"):
        raise ValueError(mode)
    if (
        mode == "L"
        and picture.mode == "RGB"
        and ImageChops.difference(picture, picture.convert("L").convert("RGB")).getbbox()
    ):
        raise ValueError(mode)  # it would turn a picture in colour grey
    try:
        screen = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(picture.convert(mode), BytesIO(profile), screen, outputMode="RGB") or picture
    except ImageCms.PyCMSError as error:
        raise ValueError(mode) from error
