import doctest
import re
from pathlib import Path

import pytest

from referee.words.rulebook import rulings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if ">>> " in text_of(page)], ids=lambda page: page.name)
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
