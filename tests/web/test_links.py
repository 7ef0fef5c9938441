import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.history import load_history
from referee.links.reading import setup_in
from referee.links.writing import link_to
from referee.rules import LEVELS, HouseRule, Level
from referee.rules.setup import Mode, Setup
from referee.seeds import parse_seed, plain_spelling
from referee.table import tutorial
from tests.web.visitor import Visitor
from webapp.exchange import Request

CUSTOM = Level("custom", 1, (3, 3, 2, 2), 4)


def read(query):
    return setup_in(Request(query.lstrip("?")).fields)


@given(
    st.sampled_from([Mode.DEALT, Mode.FULL]),
    st.sampled_from([*LEVELS.values(), CUSTOM]),
    st.text(st.characters(codec="utf-8", exclude_characters="\ufffd"), min_size=1).filter(plain_spelling),
    st.frozensets(st.sampled_from(list(HouseRule))),
)
def test_a_link_gives_back_its_game(mode, level, seed, rules):
    setup = Setup(mode, level, parse_seed(seed), rules)
    assert read(link_to(setup)) == setup


@pytest.mark.parametrize(
    ("query", "setup"),
    [
        ("seed=42&difficulty=easy&mode=dealt&lang=fr", Setup(Mode.DEALT, LEVELS["easy"], "42")),
        (
            "seed=+Crimson+Lantern+&difficulty=Facile&mode=FULL&fbclid=x",
            Setup(Mode.FULL, LEVELS["easy"], "crimson lantern"),
        ),
        ("seed=42&mode=follow", Setup(Mode.FOLLOW, LEVELS["normal"], None)),
        ("police=1&values=3,3,2,2&burials=4", Setup(Mode.DEALT, CUSTOM, None)),
        (
            "form=1&difficulty=custom&police=1&values=3&values=3&values=2&values=+2&burials=4",
            Setup(Mode.DEALT, CUSTOM, None),
        ),
        ("form=1&difficulty=expert&police=x&values=&burials=4", Setup(Mode.DEALT, LEVELS["expert"], None)),
        ("mode=tutorial&seed=1", tutorial.SETUP),
    ],
)
def test_links_and_forms_as_they_come(query, setup):
    assert read(query) == setup


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("difficulty=/etc/level.toml", "Choose easy, normal, expert, or a number from 1 to 10"),
        ("mode=solo", "“solo” for “mode”"),
        ("house-rule=cheat", "“cheat” for “house-rule”"),
        ("police=99", "cannot take 99 officers"),
        ("police=-1", "whole number for “police”"),
        ("values=1,2", "four counts"),
        ("seed=caf%E9", "garbled"),
        ("seed=" + "x" * 9000, "8000 characters"),
        ("page=cellar", "no page “cellar”"),
        ("game=../../elsewhere.txt", "not kept here"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(query, cause):
    visitor = Visitor()
    visitor.ask(query)
    assert cause in visitor.page.text
    assert visitor.default is None
    assert visitor.screen.address == ""


def test_a_link_only_offers_its_game_and_its_button_starts_it():
    visitor = Visitor()
    visitor.ask("seed=42&police=1&values=3,3,2,2&burials=4&house-rule=free-stab")
    assert (visitor.default, load_history().games) == ("start", [])
    visitor.ask([*visitor.page.hidden, ("start", "1")], changes_state=True)
    assert [game.setup for game in load_history().games] == [Setup(Mode.DEALT, CUSTOM, "42", frozenset(["free-stab"]))]


def test_a_refused_form_stays_on_screen():
    response = Visitor().ask("form=1&difficulty=custom&police=15&start=1", changes_state=True)
    assert response.screen is None
    assert "cannot take 15 officers" in response.notice


@pytest.mark.parametrize(
    ("query", "browser", "language"),
    [
        ("", ("fr-CA", "en"), "fr"),
        ("", ("xx", "fr"), "fr"),
        ("", ("xx",), "en"),
        ("lang=en", ("fr",), "en"),
        ("lang=xx", ("fr",), "fr"),
    ],
)
def test_the_language_is_the_links_or_else_the_browsers(query, browser, language):
    assert Request(query, languages=browser).language == language
