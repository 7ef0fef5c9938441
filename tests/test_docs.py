import doctest
import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from printkit.formats.catalogue import COMPONENTS
from referee.locale import LANGUAGES, using_language
from referee.rules import HouseRule
from referee.words.in_force import house_rule_text
from referee.words.rulebook import rulings
from tests.web.visitor import Visitor
from webapp.assets.files import page_files
from webapp.screens.help import PICTURE_SIZE

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "README.fr.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
PLAYERS, ENDINGS = ROOT / "docs" / "players", {"en": "md", "fr": "fr.md"}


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


def test_every_link_to_a_heading_finds_it():
    def headings(page):
        titles = re.findall(r"(?m)^#+ (.*)", text_of(page))
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    links = [(page, *link) for page in PAGES for link in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)\)", text_of(page))]
    assert len(links) > 50
    assert [(page.name, to) for page, file, to in links if to not in headings(page.parent / (file or page))] == []


@pytest.mark.parametrize("language", ENDINGS)
def test_the_manual_gives_the_referee_s_rulings_and_house_rules_and_every_printed_piece(language):
    page, printing = (text_of(PLAYERS / f"{name}.{ENDINGS[language]}") for name in ("rulings", "printing"))
    with using_language(language):
        assert {int(number): text for number, text in re.findall(r"(?m)^\| R(\d+) \| (.*) \|$", page)} == rulings()
        assert dict(re.findall(r"(?m)^\| `(.*?)` \|(?:.*\|)? (.*) \|$", page)) == {
            rule: house_rule_text(rule) for rule in HouseRule
        }
    assert set(COMPONENTS) - set(re.findall(r"(?m)^\| `(.*?)` \|", printing)) == {"box"}  # It has a section.


@pytest.mark.parametrize("name", ["playing", "printing", "seeds", "getting-better", "rulings"])
def test_a_player_s_page_has_the_same_sections_and_commands_in_french(name):
    english, french = (text_of(PLAYERS / f"{name}.{ending}") for ending in ENDINGS.values())
    for facts in (r"(?m)^#+ ", r"\./run \w+"):
        assert re.findall(facts, english) == re.findall(facts, french) != []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_s_guide_has_its_pictures(language):
    visitor = Visitor(language)
    visitor.ask("page=guide")
    pictures = [source for source in visitor.page.values("src") if source.startswith("guide/")]
    assert [Image.open(BytesIO(page_files()[source]())).size for source in pictures] == [PICTURE_SIZE] * 4


def test_the_two_readmes_give_the_same_commands_and_figures_and_link_to_each_other():
    english, french = map(text_of, PAGES[:2])
    for facts in (r"\./(?:run \w+(?: box)?|check)", r"\d+(?=\s?%|F\b)"):
        assert re.findall(facts, english) == re.findall(facts, french) != []
    assert "](README.fr.md)" in english
    assert "](README.md)" in french
