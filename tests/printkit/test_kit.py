"""What every file of the kit must survive."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

from printkit.drawing import art
from printkit.formats.catalogue import COMPONENTS, KIT
from printkit.layout.themes import FOLDER, theme_layout

NAMES = [
    "deck",
    "aid",
    "setup-easy",
    "setup-normal",
    "setup-expert",
    "mat",
    "board",
    "tokens",
    "rules",
    "annexes",
    "score",
    "calibration",
]
# Each language meets each theme, each card size and each paper.
EDITIONS = [
    (),
    ("--theme", "low-ink", "--card-size", "bridge", "--paper", "letter", "--seed", "42"),
    ("--lang", "fr", "--card-size", "bridge", "--paper", "letter", "--seed", "42"),
    ("--lang", "fr", "--theme", "low-ink"),
]
each_edition = pytest.mark.parametrize("edition", EDITIONS, ids=lambda edition: " ".join(edition) or "default")


def test_print_makes_the_kit_lists_its_files_and_says_how_to_print_them(maurice):
    result = maurice("print")
    assert result.stdout.splitlines() == [str(Path("output", f"{name}.pdf")) for name in NAMES]
    assert sorted(path.stem for path in Path("output").iterdir()) == sorted(NAMES)
    assert "On card, both sides, flipped on the long edge: deck, aid\n" in result.stderr
    assert "On card, one side: mat, board, tokens\n" in result.stderr
    assert "On paper, one side: setup, annexes, score\n" in result.stderr


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("theme", ["colour", "low-ink"])
def test_no_text_overflows_in_any_language_or_theme(maurice, lang, theme):
    result = maurice("print", "--lang", lang, "--theme", theme, "--paper", "letter")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, len(NAMES)), result.stderr


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("theme", ["colour", "low-ink"])
@pytest.mark.parametrize("size", [size for size in theme_layout("colour").card_sizes if size != "poker"])
def test_no_text_overflows_at_any_other_card_size(maurice, lang, theme, size):
    sized = [id for id in KIT if "card_size" in COMPONENTS[id].options]
    result = maurice("print", *sized, "--lang", lang, "--theme", theme, "--card-size", size, "--paper", "letter")
    assert (result.exit_code, len(result.stdout.splitlines())) == (0, 4), result.stderr


@each_edition
def test_text_is_large_enough_and_never_overlaps(kit, edition):
    for name, file in kit(*edition).items():
        for sheet in file:
            words = sorted(sheet.words(), key=lambda words: words.area.top)
            assert min(w.size for w in words) >= (6.49 if name in ("deck", "aid") else 8.99), name
            for number, one in enumerate(words):
                clashes = [w.text for w in words[number + 1 : number + 40] if w.area.meets(one.area.grown(-0.1))]
                assert not clashes, (name, one.text)


@each_edition
def test_text_stays_three_millimetres_inside_the_cut(kit, edition):
    for sheet in (*kit(*edition)["deck"], *kit(*edition)["aid"]):
        cards = [card.area for card in sheet.cards()]
        for words in sheet.words():
            assert all(card.grown(-3).holds(words.area) for card in cards if card.meets(words.area)), words.text


@each_edition
def test_no_ink_comes_within_five_millimetres_of_the_edge(kit, edition):
    for name, file in kit(*edition).items():
        for sheet in islice(file, 4):
            assert sheet.area.grown(-4.8).holds(sheet.ink()), name  # to within a pixel


@each_edition
def test_each_file_has_a_title_a_language_bookmarks_and_its_fonts(kit, edition):
    for file in kit(*edition).values():
        assert file.reader.metadata.title.startswith("Maurice – ")
        assert file.reader.root_object["/Lang"] == ("fr" if "fr" in edition else "en")
        assert file.reader.get_destination_page_number(file.reader.outline[0]) == 0
        assert file.reader.pdf_header == "%PDF-1.7"
        assert file.reader.viewer_preferences["/PrintScaling"] == "/None"
        fonts = [o for o in file.objects() if isinstance(o, dict) and o.get("/Type") == "/Font"]
        assert {"/FontFile2" in font.get("/FontDescriptor", {}).get_object() for font in fonts} == {True}


@each_edition
def test_the_kit_is_under_a_megabyte_and_a_half_before_any_seed_s_pages(kit, edition):
    usual = kit(*edition[:-2]) if "--seed" in edition else kit(*edition)
    assert sum(file.path.stat().st_size for file in usual.values()) < 1_500_000


@pytest.mark.parametrize(
    ("paper", "size", "margin"),
    [
        ("a4", (210, 297), 15),
        ("letter", (215.9, 279.4), 15),
        ("letter", (215.9, 279.4), 10),
        ("A3", (297, 420), 12.7),
        ("legal", (215.9, 355.6), 5),
        ("tabloid", (279.4, 431.8), 15),
        ("330x230", (230, 330), 5),
        ("12x12in", (304.8, 304.8), 15),
    ],
)
@pytest.mark.slow
def test_every_component_takes_any_paper_and_keeps_out_of_its_margin(kit, paper, size, margin):
    for name, file in kit("--paper", paper, "--margin", str(margin), "--lang", "fr", "-d", "easy", "-s", "1").items():
        for sheet in islice(file, 2 if name == "deck" else 4):
            assert sorted((sheet.width, sheet.height)) == pytest.approx(size, abs=0.01), name
            assert sheet.area.grown(0.21 - margin).holds(sheet.ink()), name  # to within a pixel


def test_a_sheet_is_enlarged_to_fill_a_large_paper(printed):
    small, large = (printed("score", "--paper", paper)[0].words()[0].size for paper in ("a4", "a3"))
    assert large / small == pytest.approx(297 / 210, abs=0.01)


def test_copies_of_a_card_are_drawn_once(kit):
    assert len({card.form for sheet in kit()["deck"] for card in sheet.cards()}) == 29 + 5


def test_the_same_options_give_the_same_bytes_in_another_process(kit, tmp_path):
    command = [sys.executable, "-m", "referee", "print", "--out", str(tmp_path)]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7", "TZ": "Asia/Tokyo"}
    )
    assert {name: (tmp_path / f"{name}.pdf").read_bytes() for name in kit()} == {
        name: file.path.read_bytes() for name, file in kit().items()
    }


def test_no_english_is_left_on_french_paper(kit):
    for file in kit(*EDITIONS[2]).values():
        assert not {"the", "and", "your", "his", "room", "rank"} & set(file.text().lower().split())


def test_every_drawing_is_well_formed():
    arity = {"m": 2, "l": 2, "c": 6, "re": 4, "h": 0, "rg": 3, "RG": 3, "w": 1, "cm": 6}
    colours = theme_layout("low-ink").colours
    for name in (
        f"{path.stem}/{key}" for path in (FOLDER / "drawings").iterdir() for key in art.load_drawings(path.stem)
    ):
        pending = 0
        for word in " ".join(art.operators(name, "ink", lambda colour: colours[colour] and "0 0 0")).split():
            assert not word.isalpha() or pending == arity.get(word, 0), name
            pending = 0 if word.isalpha() else pending + 1


def test_an_order_becomes_files_without_click(kit):
    script = """
import sys
sys.modules.update(click=None, rich=None, filelock=None, pypdfium2=None)
from printkit.formats.files import component_files
from printkit.formats.print_order import PrintOrder
from printkit.formats.catalogue import COMPONENTS, KIT
from printkit.layout.themes import theme_layout
from printkit.sheets.settings import PrintSettings
layout = theme_layout("colour")
order = PrintOrder(layout, PrintSettings(layout.paper("a4"), layout.card_sizes["poker"], layout.margin))
sys.stdout.buffer.write(component_files("aid", order)[0].content())
"""
    assert subprocess.check_output([sys.executable, "-c", script]) == kit()["aid"].path.read_bytes()
