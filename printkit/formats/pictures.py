"""Matches a user's own pictures (--art) to cards by file name, and crops and scales them to fit."""

import warnings
from collections.abc import Callable, Iterable
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from printkit.components.back import ANY_BACK, back_key
from printkit.components.barn import picture_field
from printkit.components.face import PORTRAIT_SHAPE, Pictures, PictureSubject
from printkit.components.ornaments import BORDER
from printkit.formats.picture_colours import flattened
from printkit.layout.geometry import INCH, Box, Size
from printkit.layout.themes import Layout
from referee.errors import BadArgumentError, UserFacingError, cause_of
from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.cards import PEASANT_VALUE, ROLES, VALUES, Role
from referee.words.names import annex_words, role_words, type_words
from referee.words.text import did_you_mean, fold
from referee.words.vocabulary import known_words

MOST_PIXELS = 64_000_000
MOST_FILES = 1000
LARGEST_FILE = 200_000_000  # bytes
COARSEST = 150  # dots an inch, below which a print looks soft
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
_ENDINGS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif")
_CLUTTER = ("thumbs.db", "desktop.ini")

Warn = Callable[[str], None]


def pictures_in(folder: Path, warn: Warn) -> dict[PictureSubject, Path]:
    """Map each traveler, annex or card back to the file in a folder that is named after it, and warn of the rest."""
    try:
        paths = sorted(p for p in folder.iterdir() if not p.name.startswith(".") and p.name.lower() not in _CLUTTER)
    except OSError as error:
        message = _("Cannot read the folder {path}: {cause}. Give --art a folder of pictures.")
        raise BadArgumentError(message.format(path=folder, cause=cause_of(error))) from None
    if len(paths) > MOST_FILES:
        message = _("{path} holds over {most} files. Give --art a folder with the cards' pictures alone.")
        raise BadArgumentError(message.format(path=folder, most=MOST_FILES))
    names: dict[str, PictureSubject] = {**annex_words(), **_back_words()}
    names |= {fold(id): role for id, role in ROLES.items()} | role_words()
    matched: dict[PictureSubject, Path] = {}
    for path in paths:
        stem = path.name.split(".")[0]  # Windows hides endings, so monk.jpg.jpg is common
        subject = names.get(fold(stem))
        if subject is None:
            message = _(
                "{path} matches no card, and is left out. Name it after a traveler or an annex, or call it “back”."
            )
            guess = "" if fold(stem) in type_words() else did_you_mean(stem, names)  # "police" is not "prince"
            warn(message.format(path=path) + guess)
        elif path.suffix.lower() not in _ENDINGS or not path.is_file():
            warn(_("{path} is left out. Save it as JPEG or PNG.").format(path=path))
        elif subject in matched:
            message = _("{one} and {other} are pictures of the same card. Move one of them out of the folder.")
            raise BadArgumentError(message.format(one=matched[subject], other=path))
        else:
            matched[subject] = path
    if not paths:
        warn(_("{path} holds no picture. Add some, named like monk.jpg.").format(path=folder))
    return matched


def _back_words() -> dict[str, str]:
    """Map each file name that means a card back, such as "back" or "back 12f", to that back's key."""
    words = {}
    for word in known_words("card-back"):
        words[word] = ANY_BACK
        words |= {f"{word} {value}{unit}": back_key(value) for value in (PEASANT_VALUE, *VALUES) for unit in ("", "f")}
    return words


def component_showing(subject: PictureSubject) -> str:
    """Return the id of the component on which a picture of this subject is printed."""
    return "aid" if subject is BARN else "deck"


def read_pictures(
    files: Iterable[tuple[PictureSubject, Path]], layout: Layout, card: Size, dpi: int, warn: Warn
) -> Pictures:
    """Load each picture as a JPEG that fits its place on a card."""
    return {subject: _fitted_jpeg(path, *_field(subject, layout, card), dpi, warn) for subject, path in files}


def _field(subject: PictureSubject, layout: Layout, card: Size) -> tuple[Box, str]:
    """Return the box that a picture fills on its card, and the colour that shows through it."""
    fields, paper = layout.fields("face", card), layout.colours["paper"]
    if isinstance(subject, str):
        return Box(0, 0, *card).inset(BORDER), layout.colours["velvet"]
    if isinstance(subject, Role):
        return fields["portrait"].fitted(*PORTRAIT_SHAPE), paper
    return picture_field(layout.fields("aid", card)["text"]) if subject is BARN else fields["annex"].fitted(1, 1), paper


def _fitted_jpeg(path: Path, field: Box, ground: str, dpi: int, warn: Warn) -> bytes:
    """Load a picture, crop and scale it to a field, and return it as JPEG. Warn if it is too coarse."""
    wanted = max(field.w, field.h) / INCH * dpi
    stretch = max(field.w / field.h, field.h / field.w)
    picture = _load_picture(path, round(max(wanted, field.h / INCH * COARSEST)), stretch, ground, warn)
    resolution = min(picture.width / field.w, picture.height / field.h) * INCH
    if resolution < COARSEST:
        message = _(
            "{path} is coarse: {dpi} dots an inch on the card. For a sharp print, use {width} × {height} pixels."
        )
        warn(message.format(path=path, dpi=int(resolution), width=_pixels(field.w, 300), height=_pixels(field.h, 300)))
    resolution = min(resolution, dpi)
    picture = ImageOps.fit(
        picture, (_pixels(field.w, resolution), _pixels(field.h, resolution)), Image.Resampling.LANCZOS
    )
    file = BytesIO()
    picture.info.clear()  # a photo's comments and place are not for a file that may be shared
    picture.save(file, "JPEG", quality=92, subsampling=0)
    return file.getvalue()


def _pixels(millimetres: float, dpi: float) -> int:
    return max(1, round(millimetres / INCH * dpi))


def _load_picture(path: Path, side: int, stretch: float, ground: str, warn: Warn) -> Image.Image:
    """Load a picture upright, in RGB, and no larger than a small multiple of `side` pixels."""
    enormous = _("{path} is enormous. Scale it down to less than {n} million pixels and {size} MB.")
    too_large = UserFacingError(enormous.format(path=path, n=MOST_PIXELS // 10**6, size=LARGEST_FILE // 10**6))
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise too_large
        # Given a name, Pillow maps an uncompressed TIFF into memory, and scrambles one that was taken sideways.
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") as opened,
            Image.open(opened, formats=_FORMATS) as file,
        ):
            if file.width * file.height > MOST_PIXELS:
                raise too_large
            file.draft(None, (2 * side, 2 * side))
            return flattened(file, path, side, stretch, ground, warn)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        cause = cause_of(error) if isinstance(error, OSError) and error.errno else _("it is damaged, or is no picture")
        message = _("Cannot use {path}: {cause}. Save it again as JPEG or PNG, or move it out of the folder.")
        raise UserFacingError(message.format(path=path, cause=cause)) from None
