import doctest
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from referee.locale import LANGUAGES
from referee.words.rulebook import rulings
from tests.web.visitor import Visitor
from webapp.assets.files import page_files
from webapp.screens.guide import PICTURE

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.fr.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in text_of(page)], ids=lambda page: page.name)
@pytest.mark.slow
def test_the_examples_run_as_shown(page):
    examples = doctest.DocTestParser().get_doctest(text_of(page).replace("```", ""), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    links = {page: re.findall(r"\]\((?!http|#)([^)#]+)", text_of(page)) for page in PAGES}
    assert [(page.name, link) for page in PAGES for link in links[page] if not (page.parent / link).exists()] == []
    assert {ROOT / link for link in links[PAGES[0]]} >= set(PAGES[1:])


def test_the_docs_give_the_rulings_that_the_referee_does():
    page = text_of(ROOT / "docs" / "rulings.md")
    assert {
        int(number): text for number, text in re.findall(r"^\| R(\d+) \| (.*) \|$", page, re.MULTILINE)
    } == rulings()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_s_guide_has_its_pictures(language):
    visitor = Visitor(language)
    visitor.ask("page=guide")
    pictures = [source for source in visitor.page.values("src") if source.startswith("guide/")]
    assert [Image.open(BytesIO(page_files()[source]())).size for source in pictures] == [PICTURE] * 4


def test_the_two_readmes_give_the_same_commands_and_figures_and_link_to_each_other():
    english, french = map(text_of, PAGES[:2])
    for facts in (r"\./(?:run \w+(?: box)?|check)", r"\d+(?=\s?%|F\b)"):
        assert re.findall(facts, english) == re.findall(facts, french) != []
    assert "](README.fr.md)" in english
    assert "](README.md)" in french
