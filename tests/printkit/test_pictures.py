"""A user's own pictures on the cards."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.printkit.reading import Pdf

RED, BLUE, PAPER = (220, 20, 20), (20, 20, 220), (0xFB, 0xF4, 0xE0)
MONKS = ("deck", "--only", "monk", "--art", "art")


@pytest.fixture
def art(maurice):
    Path("art").mkdir()
    return Path("art")


def portrait_colour(file, dx=0, dy=0):
    card = file[0].cards()[0].area
    return pytest.approx(file[0].colour_at(card.left + 36.6 + dx, card.top + 26 + dy), abs=10)


def image_sizes(file):
    return [
        (o["/Width"], o["/Height"]) for o in file.objects() if isinstance(o, dict) and o.get("/Subtype") == "/Image"
    ]


@pytest.mark.parametrize("name", ["monk.png", "MONK.JPG", "Moine.jpeg", "monk.jpg.jpg", "monk.webp"])
def test_a_picture_is_matched_by_name_scaled_down_and_embedded_once(printed, art, name):
    Image.new("RGB", (1500, 1500), RED).save(art / name)
    file = printed(*MONKS)
    assert portrait_colour(file) == RED
    assert image_sizes(file) == [(425, 510)]  # 36 × 43.2 mm at 300 dots an inch, for four cards


def test_an_annex_takes_a_picture_too(printed, art):
    Image.new("RGB", (300, 300), BLUE).save(art / "room.png")
    assert portrait_colour(printed(*MONKS), -22.6, 47) == BLUE


def test_a_picture_is_cropped_and_not_squeezed(printed, art):
    wide = Image.new("RGB", (3000, 600), BLUE)
    wide.paste(RED, (1240, 0, 1760, 600))
    wide.save(art / "monk.png")
    file = printed(*MONKS)
    assert portrait_colour(file, -15) == RED
    assert portrait_colour(file, 15) == RED


def test_a_photo_taken_sideways_is_turned_upright(printed, art):
    photo, exif = Image.new("RGB", (720, 600), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 360, 600))
    exif[0x0112] = 6  # its left side is the top
    photo.save(art / "monk.jpg", exif=exif)
    file = printed(*MONKS)
    assert portrait_colour(file, 8, -10) == RED
    assert portrait_colour(file, -8, 10) == BLUE


@pytest.mark.parametrize(
    ("mode", "colour", "name", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "monk.jpg", (255, 0, 0)),
        ("RGBA", (0, 0, 0, 0), "monk.png", PAPER),
        ("LA", (0, 0), "monk.png", PAPER),
        ("I;16", 32896, "monk.png", (128, 128, 128)),
        ("P", RED, "monk.gif", RED),
    ],
)
def test_every_kind_of_colour(printed, art, mode, colour, name, seen):
    Image.new(mode, (600, 600), colour).save(art / name)
    assert portrait_colour(printed(*MONKS)) == seen


def icc_profile(space, gamma, primaries=()):
    """Build an ICC profile of one curve, and for RGB of three primaries."""

    def xyz(*numbers):
        return b"XYZ \0\0\0\0" + struct.pack(">3i", *(round(number * 65536) for number in numbers))

    white, curve = xyz(0.9642, 1, 0.8249), b"curv" + struct.pack(">IIHH", 0, 1, round(gamma * 256), 0)
    tags = {b"wtpt": white} | {f"{band}TRC".encode(): curve for band in ("rgb" if primaries else "k")}
    tags |= {f"{band}XYZ".encode(): xyz(*primary) for band, primary in zip("rgb", primaries, strict=False)}
    table, data = struct.pack(">I", len(tags)), b""
    for name, tag in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(data), len(tag))
        data += tag
    head = struct.pack(">III", 128 + len(table + data), 0, 0x02100000) + b"mntr" + space + b"XYZ " + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + white[8:]).ljust(128, b"\0") + table + data


ADOBE = icc_profile(
    b"RGB ", 2.2, [(0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457)]
)
LINEAR_GREY = icc_profile(b"GRAY", 1)
BRICK, MID_GREY = (208, 57, 46), (188, 188, 188)


def embedded_colour(file):
    """Return the colour of the one picture embedded in a PDF."""
    (picture,) = [o for o in file.objects() if isinstance(o, dict) and o.get("/Subtype") == "/Image"]
    return pytest.approx(Image.open(BytesIO(picture.get_data())).getpixel((4, 4)), abs=2)


@pytest.mark.parametrize(
    ("mode", "colour", "name", "icc", "seen"),
    [
        ("RGB", (180, 60, 50), "monk.png", ADOBE, BRICK),
        ("RGBA", (180, 60, 50, 255), "monk.png", ADOBE, BRICK),
        ("RGBA", (180, 60, 50, 128), "monk.tif", ADOBE, (229, 150, 135)),
        ("P", (180, 60, 50), "monk.png", ADOBE, BRICK),
        ("L", 128, "monk.jpg", LINEAR_GREY, MID_GREY),
        ("LA", (128, 255), "monk.png", LINEAR_GREY, MID_GREY),
        ("I;16", 32896, "monk.png", LINEAR_GREY, MID_GREY),
        ("I;16B", 32896, "monk.tif", None, (128, 128, 128)),
        ("F", 0.5, "monk.tif", None, (128, 128, 128)),
        ("CMYK", (0, 255, 255, 0), "monk.tif", None, (255, 0, 0)),
        ("1", 1, "monk.bmp", None, (255, 255, 255)),
    ],
    ids=lambda value: "profile" if isinstance(value, bytes) else None,
)
def test_a_picture_keeps_its_colours_whatever_its_profile(printed, art, mode, colour, name, icc, seen):
    Image.new(mode, (60, 60), colour).save(art / name, icc_profile=icc)
    assert embedded_colour(printed(*MONKS)) == seen


def png_of(depth, kind, pixel, **chunks):
    """Build a PNG by hand, since Pillow writes few of PNG's depths. `pixel` is repeated along each row."""
    chunks = {"IHDR": struct.pack(">IIBBBBB", 16, 16, depth, kind, 0, 0, 0), **chunks}
    chunks |= {"IDAT": zlib.compress((b"\0" + pixel * min(16, 2 * depth)) * 16), "IEND": b""}
    named = (name.encode() + data for name, data in chunks.items())
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in named
    )


@pytest.mark.parametrize(
    ("depth", "kind", "pixel", "chunks", "seen"),
    [
        (16, 0, "8080", {"tRNS": "8080"}, PAPER),
        (16, 0, "8080", {"tRNS": "8081"}, (128, 128, 128)),
        (16, 2, "b4013c023203", {"tRNS": "b4013c023203"}, PAPER),
        (16, 2, "b4013c023203", {"tRNS": "b4013c023304"}, (180, 60, 50)),
        (16, 2, "b4013c023203", {"tRNS": "00b4003c0032"}, (180, 60, 50)),
        (16, 4, "00008080", {}, (125, 122, 112)),
        (16, 4, "8080ffff", {"iCCP": (b"p\0\0" + zlib.compress(LINEAR_GREY)).hex()}, MID_GREY),
        (16, 6, "b4b43c3c3232ffff", {"iCCP": (b"p\0\0" + zlib.compress(ADOBE)).hex()}, BRICK),
        (16, 6, "b4b43c3c32320000", {}, PAPER),
        (8, 2, "b43c32", {"tRNS": "00b4003c0032"}, PAPER),
        (8, 0, "80", {"gAMA": "000186a0"}, (186, 186, 186)),
        (8, 3, "00", {"PLTE": "000000", "tRNS": "80"}, (125, 122, 112)),
        (4, 0, "55", {"tRNS": "0005"}, PAPER),
        (2, 0, "55", {"tRNS": "0001"}, PAPER),
        (1, 0, "ff", {"tRNS": "0001"}, PAPER),
    ],
)
def test_a_png_keeps_its_transparency_whatever_its_depth(printed, art, depth, kind, pixel, chunks, seen):
    chunks = {name: bytes.fromhex(data) for name, data in chunks.items()}
    (art / "monk.png").write_bytes(png_of(depth, kind, bytes.fromhex(pixel), **chunks))
    assert embedded_colour(printed(*MONKS)) == seen


@pytest.mark.parametrize("icc", [ADOBE[:140], LINEAR_GREY], ids=["damaged", "grey"])
def test_a_profile_that_cannot_be_used_is_a_warning(maurice, art, icc):
    Image.new("RGB", (600, 600), RED).save(art / "monk.png", icc_profile=icc)
    result = maurice("print", *MONKS)
    assert "monk.png has a colour profile that cannot be used" in result.stderr
    assert embedded_colour(Pdf(Path(result.stdout.strip()))) == RED


def test_your_own_backs_still_show_the_value_and_the_rank(printed, art):
    Image.new("RGB", (700, 1000), RED).save(art / "back.png")
    Image.new("RGB", (700, 1000), BLUE).save(art / "Dos 26F.png")
    sheet = printed("deck", "--only", "monk-1,duke", "--art", "art")[1]
    assert [sheet.text(card.area) for card in sheet.cards()] == ["12F Rank 1", "26F Rank 3"]
    for card, colour in zip(sheet.cards(), (RED, BLUE), strict=True):
        assert sheet.colour_at(*card.area.centre) == pytest.approx(colour, abs=3)
        assert sheet.colour_at(card.area.left + 1, card.area.top + 40) == (0x21, 0x17, 0x15)


def test_the_barn_takes_a_picture(printed, art):
    Image.new("RGB", (700, 700), RED).save(art / "barn.png")
    front = printed("aid", "--art", "art")[0]
    barn = front.cards()[2].area
    assert "Yours from the start" in front.text(barn)
    assert front.colour_at(*barn.centre) == pytest.approx(RED, abs=3)


def test_a_coarse_or_unmatched_picture_is_a_warning(maurice, art):
    Image.new("RGB", (100, 120), RED).save(art / "monk.png")
    Image.new("RGB", (600, 600)).save(art / "bishopp.png")
    (art / "Thumbs.db").write_bytes(b"")
    result = maurice("print", *MONKS)
    unmatched, coarse = [line for line in result.stderr.splitlines() if line.startswith("Warning: ")]
    assert "bishopp.png matches no card" in unmatched
    assert "Did you mean “bishop”?" in unmatched
    assert "monk.png is coarse: 70 dots an inch on the card. For a sharp print, use 425 × 510 pixels." in coarse
    assert image_sizes(Pdf(Path(result.stdout.strip()))) == [(100, 120)]


@pytest.mark.parametrize("kept", [0, 10, 300])
def test_a_broken_picture_is_refused_by_name(refused, art, kept):
    Image.effect_noise((300, 300), 50).save(art / "monk.png")
    (art / "monk.png").write_bytes((art / "monk.png").read_bytes()[:kept])
    assert "monk.png: it is damaged, or is no picture." in refused(*MONKS, status=1)


@pytest.mark.parametrize("side", [9000, 12000, 60000])
def test_an_enormous_picture_is_refused_by_name_before_it_is_loaded(refused, art, side):
    Image.new("L", (1, 1)).save(art / "monk.png")
    data = (art / "monk.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    (art / "monk.png").write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    assert "monk.png is enormous. Scale it down" in refused(*MONKS, status=1)


def test_two_pictures_of_one_card_are_refused(refused, art):
    for name in ("monk.png", "moine.jpg"):
        Image.new("RGB", (600, 600)).save(art / name)
    assert "are pictures of the same card" in refused(*MONKS)


@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
@pytest.mark.parametrize("mode", ["CMYK", "L", "RGB", "RGBA"])
@pytest.mark.parametrize(("orientation", "dark"), [(3, (10, 0)), (6, (0, -15)), (8, (0, 15))])
def test_a_tiff_taken_sideways_is_turned_upright(printed, art, mode, compression, orientation, dark):
    scan, exif = Image.new("RGB", (720, 600), "white"), Image.Exif()
    scan.paste("black", (0, 0, 360, 600))
    exif[0x0112] = orientation
    scan.convert(mode).save(art / "monk.tif", exif=exif, compression=compression)
    file = printed(*MONKS)
    assert (portrait_colour(file, *dark), portrait_colour(file, -dark[0], -dark[1])) == ((0, 0, 0), (255, 255, 255))


def test_a_large_picture_keeps_its_shapes_and_its_transparency(printed, art):
    picture = Image.new("RGBA", (2600, 3120), (*BLUE, 0))
    picture.paste((*RED, 255), (0, 1560, 1300, 3120))
    picture.save(art / "monk.png", compress_level=1)
    file = printed(*MONKS)
    assert [portrait_colour(file, *at) for at in ((-1, 1), (1, 1), (-1, -1))] == [RED, PAPER, PAPER]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="they cap a process's memory, which needs Linux")
@pytest.mark.parametrize("size", [(7900, 7900), (31000, 2000)])
def test_the_largest_picture_prints_within_500_megabytes(art, size):
    Image.new("RGBA", size, (*RED, 255)).save(art / "monk.png", compress_level=1)
    capped = f"ulimit -v {500_000_000 // 1024}; exec {sys.executable} -m referee print {' '.join(MONKS)}"
    subprocess.run(capped, shell=True, check=True)
    assert portrait_colour(Pdf(Path("output/deck-reprint.pdf"))) == RED
