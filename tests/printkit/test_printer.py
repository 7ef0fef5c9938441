"""Calibrating a printer, and remembering its offset."""

import shutil
import tomllib
from pathlib import Path

import pytest

from printkit.sheets.saved_offsets import printer_file
from tests.printkit.reading import back_offset
from tests.web.visitor import Visitor

SAMPLE = Path(__file__).parent / "samples" / "printer-1.toml"


@pytest.mark.parametrize(
    ("error_x", "error_y", "shift"), [(0, 0, "0,0"), (-1.5, 0.5, "0,0"), (4, -3, "0,0"), (-3.5, 0.5, "2,1")]
)
def test_the_reading_of_the_calibration_page_undoes_the_printers_error(printed, error_x, error_y, shift):
    front, back = printed("calibration", "--shift", shift)
    (line_x,) = [front.width - s.start[0] for s in front.strokes() if s.start[0] == s.end[0]]
    (line_y,) = [s.start[1] for s in front.strokes() if s.start[1] == s.end[1]]
    # The printer moves the whole back by its error, and the front's lines show through.
    (upright,) = [s for s in back.strokes() if s.start[0] == s.end[0] and abs(s.start[0] + error_x - line_x) < 0.1]
    (flat,) = [s for s in back.strokes() if s.start[1] == s.end[1] and abs(s.start[1] + error_y - line_y) < 0.1]

    def number_beside(stroke):
        x, y = ((a + b) / 2 for a, b in zip(stroke.start, stroke.end, strict=True))
        if stroke is upright:
            (number,) = [
                w
                for w in back.words()
                if w.area.top < y < w.area.bottom and 0 < w.area.left - (front.width - line_x) < 10
            ]
        else:
            (number,) = [w for w in back.words() if w.area.left < x < w.area.right and 0 < w.area.top - line_y < 10]
        return number.text

    reading = f"--offset={number_beside(upright)},{number_beside(flat)}"
    assert back_offset(printed, reading, "--shift", shift) == (-error_x, -error_y)


def test_an_offset_is_saved_once_for_its_way_of_turning_the_paper(printed, maurice):
    printed("calibration", "--offset=1.5,-0.5", "--save-offset")
    assert back_offset(printed) == (1.5, -0.5)
    assert back_offset(printed, "--sides", "short-edge") == (0, 0)
    assert back_offset(printed, "--offset=0,0") == (0, 0)
    assert "Using the saved offset 1.5,-0.5." in maurice("print", "aid").stderr
    assert "saved for --sides long-edge only" in maurice("print", "aid", "--sides", "fronts-then-backs").stderr
    printed("calibration", "--offset=0,1", "--save-offset", "--sides", "short-edge")
    assert (back_offset(printed), back_offset(printed, "--sides", "short-edge")) == ((1.5, -0.5), (0, 1))
    added = {"format": 2, "shifts": {"long-edge": [0, 0], "short-edge": [0, 0]}}
    assert tomllib.loads(printer_file().read_text()) == tomllib.loads(SAMPLE.read_text()) | added


def first_card_centres(file):
    return [tuple(round(at, 1) for at in side.cards()[0].area.centre) for side in file]


def test_a_shift_is_kept_with_its_offset_and_one_given_again_replaces_it(printed):
    def duke(*options):
        return first_card_centres(printed("deck", "--only", "duke", *options))

    calibrated, other, plain = duke("--shift=2,0", "--offset=1,0"), duke("--shift=0,1", "--offset=1,0"), duke()
    printed("calibration", "--shift=2,0", "--offset=1,0", "--save-offset")
    assert (duke(), duke("--shift=2,0"), duke("--shift=0,1")) == (calibrated, calibrated, other)
    assert duke("--offset=0,0") == plain != calibrated
    assert "--shift=2,0" in printed("calibration").text()
    printed("calibration", "--offset=1,0", "--save-offset")
    assert duke() == calibrated
    printed("calibration", "--shift=0,1", "--offset=1,0", "--save-offset")
    assert duke() == other


@pytest.mark.parametrize(
    ("fields", "options"), [("", ()), ("&right=0", ("--offset=0,0",)), ("&down=2", ("--offset=0,2",))]
)
def test_the_page_prints_with_the_calibration_that_the_terminal_does(printed, fields, options):
    printed("calibration", "--shift=2,0", "--offset=1,0", "--save-offset")
    visitor = Visitor()
    shown = visitor.ask(f"page=print&piece=aid&paper=a4&make=1{fields}").screen.address
    assert visitor.ask(f"{shown}&get=0").file.data == printed("aid", *options).path.read_bytes()


def test_a_saved_offset_of_format_1_loads(printed):
    shutil.copy(SAMPLE, printer_file())
    assert back_offset(printed, "--sides", "short-edge") == (0, 1)


@pytest.mark.parametrize(
    ("content", "named"),
    [
        ("", "“format” must be 1"),
        ("[[", "not valid TOML"),
        ("format = 3\n[offsets]", "“format” must be 1 or 2"),
        ("format = 2\n[offsets]\n[shifts]\nfold = 1", "“shifts.fold” must be [right, down]"),
        ("format = 1\noffsets = 3", "“offsets” must be a table"),
        ("format = 1\n[offsets]\nlong-egde = [1, 0]", "“offsets.long-egde”"),
        ("format = 1\n[offsets]\nlong-edge = [nan, 0]", "“offsets.long-edge” must be [right, down], each from -20"),
    ],
)
def test_a_damaged_file_is_left_alone_and_its_fault_is_named(refused, content, named):
    printer_file().write_text(content)
    message = refused("aid", status=1)
    assert all(part in message for part in ("printer.toml", named, "Correct that file, or delete it"))
    assert printer_file().read_text() == content


def test_the_page_and_the_saving_name_the_way_of_turning_the_paper(printed, maurice):
    assert "--sides=short-edge" in printed("calibration", "--sides", "short-edge").text()
    saved = maurice("print", "calibration", "--sides", "short-edge", "--offset=1,1", "--save-offset")
    assert "is saved for --sides short-edge" in saved.stderr


def test_a_leaflet_turned_by_hand_has_its_fronts_first(printed):
    book = [sheet.text() for sheet in printed("rules")]
    assert [sheet.text() for sheet in printed("rules", "--sides", "fronts-then-backs")] == book[::2] + book[1::2]
