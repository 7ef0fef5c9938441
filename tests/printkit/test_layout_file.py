"""A user's own layout."""

import re
from pathlib import Path

import pytest

from printkit.layout.themes import THEMES

SAMPLE = Path(__file__).parent / "samples" / "layout-1.toml"
MONK = ("deck", "--only", "monk-1")


def with_layout(text, encoding="utf-8"):
    Path("mine.toml").write_bytes(text.encode(encoding))
    return (*MONK, "--layout", "mine.toml")


def test_a_layout_of_format_1_changes_sizes_colours_places_and_type(printed):
    sheet = printed(*MONK, "--layout", SAMPLE)[0]
    card, words = sheet.cards()[0].area, {words.text: words for words in sheet.words()}
    assert sheet.colour_at(card.left + 1, card.top + 40) == (0x00, 0x33, 0x66)
    assert sheet.colour_at(card.left + 35, card.top + 60) == (0xCC, 0x66, 0x00)
    assert words["12F"].area.centre == pytest.approx((card.left + 54.8, card.top + 40.9), abs=0.3)
    assert words["Monk"].size == pytest.approx(10.5)
    (bridge,) = printed(*MONK, "--layout", SAMPLE, "--card-size", "bridge")[0].cards()
    assert sorted(bridge.area.size) == pytest.approx([56, 87], abs=0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_the_starting_copy_prints_as_its_theme_does(printed, maurice, theme):
    copy = maurice("print", "layout", "--theme", theme).stdout.strip()
    assert Path(copy) == Path("output", f"layout-{theme}.toml")
    assert (
        printed(*MONK, "--layout", copy, "--out", "a").path.read_bytes()
        == printed(*MONK, "--theme", theme).path.read_bytes()
    )


def test_an_unchanged_copy_can_be_written_again(maurice):
    assert [maurice("print", "layout").exit_code for _ in range(2)] == [0, 0]


def test_a_changed_copy_is_never_overwritten(maurice):
    copy = Path(maurice("print", "layout").stdout.strip())
    copy.write_text("# mine")
    result = maurice("print", "layout")
    assert (result.exit_code, copy.read_text()) == (1, "# mine")
    assert "has been changed since" in result.stderr


@pytest.mark.parametrize(
    ("change", "encoding"),
    [
        (lambda text: text, "utf-8-sig"),
        (lambda text: text.replace("\n", "\r\n"), "utf-16"),
        (lambda text: "# é\n" + text, "cp1252"),
        (str.upper, "utf-8"),
        (lambda text: text.replace("colour", "color").replace("card-", "card_").replace("#003366", "036"), "utf-8"),
        (lambda text: text.replace("10.5", '"10,5"').replace("format = 1", ""), "utf-8"),
    ],
)
def test_a_file_as_people_save_it_prints_the_same(printed, change, encoding):
    clean = printed(*MONK, "--layout", SAMPLE).path.read_bytes()
    assert printed(*with_layout(change(SAMPLE.read_text()), encoding)).path.read_bytes() == clean


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("[colours]\nbordr = '#000000'", "there is no key “colours.bordr”. Allowed here: border, guide,"),
        ("[colours]\nborder = 'blue'", "“colours.border” cannot be 'blue'. It must be a colour like \"#a02828\"."),
        ("[colours]\nink = '#000'\nINK = '#111'", "“colours.ink” is given twice."),
        ("colours = 3", "“colours” cannot be 3. It must be a table, with keys among border,"),
        ("[card-text]\nname.size = 6", "“card-text.name.size” cannot be 6. It must be a number from 6.5 to 72."),
        ("[sheet-text]\nbody.size = nan", "“sheet-text.body.size” cannot be nan. It must be a number from 9 to 72."),
        ("[card-text]\nname.font = 'Arial'", 'It must be "display", "regular", "italic" or "bold".'),
        (
            "[face]\nname = [1, 46, 30, 6]",
            "“face.name” cannot be [1, 46, 30, 6]. It must be [left, top, width, height]",
        ),
        ("[face]\nvalue = [20, 46, 9, 9]", "“face.value” and “face.name” overlap."),
        ("[papers]\na4 = [210]", "It must be [width, height], from 200 × 279 to 2000 mm"),
        ("[papers]\na4 = [420, 297]", "no squarer than Letter"),
        ("[colours]\nborder = #112233", "Line 2 reads “border = #112233”. Write each line as"),
        ("[page]\nmargin = true", "“page.margin” cannot be True."),
        ("extends = 'sepia'", 'It must be "colour" or "low-ink".'),
        ("format = 2", "It must be 1, the only format that this release reads."),
        ("[face]\nportrait = [5, 5, 36, 43]", "“face.rank” and “face.portrait” overlap."),
        ("", "is empty. Start from the copy"),
        ("[colours", "is not valid TOML"),
    ],
)
def test_a_fault_names_the_file_the_key_and_what_is_allowed(refused, text, says):
    message = refused(*with_layout(text))
    assert "mine.toml" in message
    assert says in message


def test_a_layouts_margin_goes_as_far_as_the_options(printed):
    wide = printed(*MONK, "--margin", "0.5in", "--out", "a").path.read_bytes()
    assert printed(*with_layout("[page]\nmargin = 12.7")).path.read_bytes() == wide != printed(*MONK).path.read_bytes()


def test_text_that_cannot_fit_names_the_card_and_the_field(refused):
    message = refused(*with_layout("[face]\neffect = [26, 70, 12, 5]"))
    assert "Monk: “One white key becomes yours.” does not fit the field “effect”, even at 6.5 pt." in message


def test_a_layout_extends_the_theme_unless_it_names_another(printed, refused):
    assert "extends colour, but --theme asks for low-ink" in refused(*MONK, "--layout", SAMPLE, "--theme", "low-ink")
    sheet = printed(*with_layout("[colours]\nborder = '#ff0000'"), "--theme", "low-ink")[0]
    card = sheet.cards()[0].area
    assert sheet.colour_at(card.left + 1, card.top + 40) == (255, 0, 0)
    assert sheet.colour_at(card.left + 35, card.top + 60) == (255, 255, 255)


def test_the_manuals_example_loads(printed):
    manual = (Path(__file__).parents[2] / "docs" / "programmers" / "print-shops.md").read_text("utf-8")
    sheet = printed(*with_layout(re.search(r"```toml\n(.*?)```", manual, re.DOTALL)[1]))[0]
    assert sheet.colour_at(sheet.cards()[0].area.left + 1, 60) == (0x1B, 0x2A, 0x41)


def test_the_ribbon_stays_behind_the_type_when_the_rank_moves(printed):
    def ribbon(*options):
        sheet = printed("deck", "--only", "monk-1", "--print-shop", "--bleed=0", *options)[0]
        return sheet.colour_at(9, 25.5)

    Path("moved.toml").write_text(
        "[face]\nrank = [48.9, 4, 10.2, 10.2]\nvalue = [4.5, 3.8, 8.8, 8.8]\nportrait = [15, 4.6, 33, 43.2]"
    )
    assert ribbon("--layout", "moved.toml") == ribbon() == (0x69, 0x35, 0x8A)
