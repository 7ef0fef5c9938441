"""A print into a folder that already holds something."""

import re
import shutil
from io import BytesIO
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from pypdf.annotations import Text
from reportlab.pdfgen.canvas import Canvas

from tests.printkit.reading import Pdf
from tests.release.pins import SECOND, THIRD

SMALL = ("--format", "png", "--dpi", 30)


def output_files():
    return {path.name: path.read_bytes() for path in Path("output").iterdir()}


def annotate(path, incremental):
    writer = pypdf.PdfWriter(BytesIO(path.read_bytes()), incremental=incremental)
    writer.add_annotation(0, Text(rect=(0, 0, 9, 9), text="Ask the club"))
    writer.write(path)


def replace_with_lookalike(path):
    canvas = Canvas(str(path))
    canvas.setCreator("Maurice")
    canvas.setTitle("Maurice – Score sheet")
    canvas.drawString(9, 9, "My own scores")
    canvas.save()


def remove_checksum(path):
    path.write_bytes(re.sub(rb"(?s)....tEXtMaurice.*?;....", b"", path.read_bytes(), count=1))


def paint_on(path):
    """Change one pixel, as an editor does that keeps a picture's notes."""
    head, picture, edited = path.read_bytes().partition(b"pHYs")[0], Image.open(path).convert("RGB"), BytesIO()
    picture.putpixel((0, 0), (1, 2, 3))
    picture.save(edited, "PNG", dpi=(30, 30))
    path.write_bytes(head + b"pHYs" + edited.getvalue().partition(b"pHYs")[2])


@pytest.mark.parametrize(
    ("call", "name", "change"),
    [
        ("score", "score.pdf", lambda path: annotate(path, True)),
        ("score", "score.pdf", lambda path: annotate(path, False)),
        ("score", "score.pdf", replace_with_lookalike),
        ("score", "score.pdf", lambda path: path.write_bytes(b"")),
        ("score --format png --dpi 30", "score.png", paint_on),
        (
            "aid --format tts --dpi 30",
            "aid-tts.json",
            lambda p: p.write_bytes(p.read_bytes().replace(b"file:", b"http:")),
        ),
    ],
)
def test_a_print_that_its_user_has_changed_is_theirs_and_nothing_is_written(maurice, call, name, change):
    maurice("print", *call.split())
    change(Path("output", name))
    before = output_files()
    result = maurice("print", "tokens", *call.split(), "--lang", "fr")
    assert (result.exit_code, result.stdout) == (1, "")
    assert name in result.stderr
    assert output_files() == before


@pytest.mark.parametrize("options", ["", "--format png --dpi 30", "--format tts --dpi 30"])
def test_our_own_print_is_replaced_and_that_is_said_if_it_differed(maurice, options):
    first, again, other = (
        maurice("print", "aid", *options.split(), "--theme", t) for t in ("colour", "colour", "low-ink")
    )
    assert [run.exit_code for run in (first, again, other)] == [0, 0, 0]
    assert "replaced" not in first.stderr
    assert "replaced" not in again.stderr
    assert "replaced" in other.stderr


@pytest.mark.parametrize("release", [SECOND, THIRD], ids=["second", "third"])
def test_a_released_pdf_is_ours(maurice, release):
    Path("output").mkdir()
    shutil.copy(release / "calibration.pdf", "output")
    assert maurice("print", "calibration", "--lang", "fr").exit_code == 0
    assert "Calibrage" in Pdf(Path("output/calibration.pdf")).text()


def test_a_picture_without_a_checksum_is_refused_even_if_we_would_draw_the_same(maurice):
    maurice("print", "score", *SMALL)
    remove_checksum(Path("output/score.png"))
    before = output_files()
    result = maurice("print", "score", *SMALL)
    assert result.exit_code == 1
    assert "already holds score.png" in result.stderr
    assert output_files() == before


def test_a_shorter_booklet_leaves_no_stale_page_and_takes_nothing_else(maurice):
    maurice("print", "deals", "--seed", "club", "--count", 4, *SMALL)
    maurice("print", "deals", "--seed", "club-1", "--count", 1, *SMALL)
    shutil.copy("output/deals-normal-club-6.png", "output/deals-normal-club-9.png")
    paint_on(Path("output/deals-normal-club-7.png"))
    before = output_files()
    said = maurice("print", "deals", "--seed", "club", "--count", 1, *SMALL).stderr
    assert sorted(before.keys() - output_files().keys()) == ["deals-normal-club-6.png", "deals-normal-club-8.png"]
    assert "removed: deals-normal-club-6.png and deals-normal-club-8.png." in said


@pytest.mark.parametrize(("first", "then"), [("mat", "mat --paper a3"), ("aid", "aid --house-rule free-stab")])
def test_pictures_are_those_of_the_last_print(maurice, first, then):
    maurice("print", *first.split(), *SMALL)
    listed = maurice("print", *then.split(), *SMALL).stdout.split()
    assert sorted(output_files()) == sorted(Path(line).name for line in listed)


def test_a_reprint_of_one_card_leaves_the_others_pictures(maurice):
    for card in ("duke", "monk-1"):
        maurice("print", "deck", "--only", card, *SMALL)
    assert {"deck-duke-1.png", "deck-monk-1.png"} <= output_files().keys()


@pytest.mark.parametrize("piece", ["box", "setup -d easy", "deals --count 1", "deck --only maurice"])
def test_another_deal_is_another_file(maurice, piece):
    seeds = ("club 1", "club-1", "club_1", "club-1!", "!", "?")
    assert (
        len({maurice("print", *piece.split(), "--seed", seed).stdout for seed in seeds})
        == len(output_files())
        == len(seeds)
    )


@pytest.mark.parametrize("piece", ["box", "aid", "setup", "deals --count 1", "deck --only maurice"])
def test_another_level_is_another_file(maurice, piece):
    levels = ("-d normal", "--police 1", "--police 4", "--burials 9", "--values 4,5,6,5")
    for level in levels:
        maurice("print", *piece.split(), "--seed", "1", *level.split())
    assert len(output_files()) == len(levels)


def test_each_level_that_is_named_is_printed(maurice):
    levels = ("-d", "easy", "-d", "expert", "-d", "facile")
    maurice("print", "setup", "box", "deals", "deck", "aid", "--only", "maurice", "--seed", 1, "--count", 1, *levels)
    pieces = ("box", "deals", "deck-maurice", "setup")
    assert sorted(output_files()) == [
        "aid.pdf",
        *(f"{piece}-{level}-1.pdf" for piece in pieces for level in ("easy", "expert")),
    ]
    assert "7 corpses (expert: 8)" in Pdf(Path("output/aid.pdf")).text()
