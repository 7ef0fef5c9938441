import re
from html import unescape
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.web.visitor import Visitor
from webapp.assets.files import page_files


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def printed(maurice, *options):
    return {Path(path).name: Path(path).read_bytes() for path in maurice("print", *options).stdout.splitlines()}


def test_the_ready_made_kit_is_the_commands_to_the_byte(maurice):
    files, kit = page_files(), printed(maurice, "--lang", "fr", "--paper", "letter")
    assert unzipped(files["kits/maurice-fr-letter.zip"]()) == kit
    for level in ("easy", "normal", "expert"):
        kit |= printed(maurice, "box", "-d", level, "--lang", "fr", "--paper", "letter")
    assert {path.split("/")[2]: make() for path, make in files.items() if path.startswith("kits/fr-letter/")} == kit


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        (
            "piece=setup&difficulty=expert&seed=Été&house-rule=free-stab",
            "setup -d expert -s Été --house-rule free-stab",
        ),
        ("piece=aid&theme=low-ink&sides=fold&language=fr", "aid --theme low-ink --sides fold --lang fr"),
        ("piece=aid&marks=lines&marks-on=both&margin=12,5", "aid --marks lines --marks-on both --margin 12.5"),
        ("piece=setup&difficulty=easy&seed=привет雪", "setup -d easy -s привет雪"),
        ("piece=deck&card-size=bridge&right=1,5&down=-2", "deck --card-size bridge --offset=1.5,-2"),
        ("piece=setup&form=1&difficulty=custom&police=1&values=3,3,2,2", "setup --police 1 --values 3,3,2,2"),
    ],
)
def test_the_form_makes_what_the_command_does(maurice, fields, options):
    visitor = Visitor()
    visitor.ask(f"page=print&paper=a4&{fields}&make=1")
    file = visitor.ask([*visitor.page.hidden, ("get", "0")]).file
    assert {file.name: file.data} == printed(maurice, *options.split())


@pytest.mark.parametrize("paper", ["a3", "legal", "tabloid"])
def test_the_form_offers_every_named_paper(maurice, paper):
    visitor = Visitor()
    assert f'value="{paper}"' in str(visitor.ask("page=print").screen)
    file = visitor.ask(f"page=print&paper={paper}&piece=mat&get=0").file
    assert {file.name: file.data} == printed(maurice, "mat", "--paper", paper)


def test_the_page_uses_the_offset_that_the_terminal_saved(maurice):
    plain = printed(maurice, "aid")
    moved = printed(maurice, "aid", "--offset=2,1", "--save-offset")
    assert Visitor().ask("page=print&paper=a4&piece=aid&get=0").file.data == moved["aid.pdf"] != plain["aid.pdf"]


def test_each_file_is_told_with_its_pages_and_how_to_print_it():
    visitor = Visitor()
    visitor.ask("page=print&paper=a4&piece=deck&piece=score&sides=short-edge&make=1")
    for words in ("never “fit to page”", "deck.pdf · 18 pages", "flipped on the short edge", "score.pdf · 1 page "):
        assert words in visitor.page.text


@pytest.mark.parametrize(
    ("fields", "cause"),
    [("", "at least one piece"), ("&piece=mat&margin=16", "0 to 15"), ("&piece=aid&right=99", "20 mm at most")],
)
def test_an_order_that_cannot_be_made_leaves_the_form_as_it_is(fields, cause):
    response = Visitor().ask(f"page=print&paper=a4&make=1{fields}")
    assert response.screen is None
    assert cause in response.notice


@pytest.mark.parametrize(
    ("fields", "opened"),
    [
        ("paper=a4", []),
        ("paper=letter&theme=low-ink&difficulty=easy", []),
        ("paper=a3", ["Other papers"]),
        ("paper=a4&seed=42", ["Seed, house rules and language"]),
        ("paper=a4&sides=fold&margin=9", ["The cards' backs, size and cutting", "Your printer"]),
    ],
)
def test_the_form_folds_away_all_but_the_usual_choices_and_hides_none_that_was_made(fields, opened):
    html = Visitor().ask(f"page=print&piece=score&{fields}").screen.html
    assert [unescape(title) for title in re.findall(r"<details open><summary>(.*?)</summary>", html)] == opened


def test_the_page_uses_the_shift_that_the_terminal_saved(maurice):
    unshifted = printed(maurice, "aid", "--offset=2,1")["aid.pdf"]
    shifted = printed(maurice, "aid", "--offset=2,1", "--shift=1,-2", "--save-offset")["aid.pdf"]
    assert shifted != unshifted
    assert Visitor().ask("page=print&paper=a4&piece=aid&get=0").file.data == shifted
