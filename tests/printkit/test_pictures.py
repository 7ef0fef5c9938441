"""A user's own pictures on the cards."""

import struct
import zlib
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


def portrait(file, dx=0, dy=0):
    card = file[0].cards()[0].area
    return pytest.approx(file[0].colour_at(card.left + 36.6 + dx, card.top + 26 + dy), abs=10)


def images(file):
    return [
        (o["/Width"], o["/Height"]) for o in file.objects() if isinstance(o, dict) and o.get("/Subtype") == "/Image"
    ]


@pytest.mark.parametrize("name", ["monk.png", "MONK.JPG", "Moine.jpeg", "monk.jpg.jpg", "monk.webp"])
def test_a_picture_is_matched_by_name_scaled_down_and_embedded_once(printed, art, name):
    Image.new("RGB", (1500, 1500), RED).save(art / name)
    file = printed(*MONKS)
    assert portrait(file) == RED
    assert images(file) == [(425, 510)]  # 36 × 43.2 mm at 300 dots an inch, for four cards


def test_an_annex_takes_a_picture_too(printed, art):
    Image.new("RGB", (300, 300), BLUE).save(art / "room.png")
    assert portrait(printed(*MONKS), -22.6, 47) == BLUE


def test_a_picture_is_cropped_and_not_squeezed(printed, art):
    wide = Image.new("RGB", (3000, 600), BLUE)
    wide.paste(RED, (1240, 0, 1760, 600))
    wide.save(art / "monk.png")
    file = printed(*MONKS)
    assert portrait(file, -15) == RED
    assert portrait(file, 15) == RED


def test_a_photo_taken_sideways_is_turned_upright(printed, art):
    photo, exif = Image.new("RGB", (720, 600), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 360, 600))
    exif[0x0112] = 6  # its left side is the top
    photo.save(art / "monk.jpg", exif=exif)
    file = printed(*MONKS)
    assert portrait(file, 8, -10) == RED
    assert portrait(file, -8, 10) == BLUE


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
    assert portrait(printed(*MONKS)) == seen


def test_a_coarse_or_unmatched_picture_is_a_warning(maurice, art):
    Image.new("RGB", (100, 120), RED).save(art / "monk.png")
    Image.new("RGB", (600, 600)).save(art / "bishopp.png")
    (art / "Thumbs.db").write_bytes(b"")
    result = maurice("print", *MONKS)
    unmatched, coarse = [line for line in result.stderr.splitlines() if line.startswith("Warning: ")]
    assert "bishopp.png matches no card" in unmatched
    assert "Did you mean “bishop”?" in unmatched
    assert "monk.png is coarse: 70 dots an inch on the card. For a sharp print, use 425 × 510 pixels." in coarse
    assert images(Pdf(Path(result.stdout.strip()))) == [(100, 120)]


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
