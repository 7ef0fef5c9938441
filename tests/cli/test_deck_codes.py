"""A deck's code gives that deck wherever a seed gives Maurice's cards, and is never dealt as a seed."""

import json
from pathlib import Path

import pytest

from referee.history import load_history
from referee.rules import LEVELS, Level, deal
from referee.rules.deck_codes import encode_deck, level_of_code
from referee.rules.ladder_levels import LADDER_LEVELS
from tests.web.visitor import Visitor

CODE = "7njjth-twwge7-cte42"  # of an expert deck
BEGINNING = ["26", "26", "18", "8", "26", "18", "12", "P18"]
CUSTOM = [
    Level("custom", 1, (2, 5, 6, 6), 7),
    Level("custom", 0, (2, 0, 0, 0), 7),
    Level("custom", 14, (11, 11, 9, 9), 7),
]


def code_for(level, seed="42"):
    return encode_deck(level, [card.guest for card in deal(level, seed).order])


def json_output(maurice, *call):
    result = maurice(*call, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    "level", [*(ladder_level.level for ladder_level in LADDER_LEVELS), *CUSTOM], ids=lambda level: str(level.columns)
)
def test_a_code_tells_its_level_and_traces_as_its_deal_does(maurice, level):
    figures = ["--police", level.police, "--values", ",".join(map(str, level.values))]
    assert level_of_code(code_for(level)) == level
    for option in ("--deck", "--seed"):
        traced = json_output(maurice, "trace", option, code_for(level))
        assert traced["rounds"] == json_output(maurice, "trace", "--seed", "42", *figures)["rounds"]


@pytest.mark.parametrize("seed", ["42", "secret", "secret-member-2027a", "club-1", "7njjth-twwge7-cte43", "2027-01-02"])
def test_a_seed_that_only_looks_like_a_code_keeps_its_deal(maurice, seed):
    assert json_output(maurice, "deck", "--seed", seed)["room1"]["id"] == deal(LEVELS["normal"], seed).room1.id


@pytest.mark.parametrize(
    "given", [["--deck", CODE], ["--seed", CODE.upper()], ["-s", CODE.replace("-", " "), "-d", 10]]
)
def test_deck_lists_a_codes_cards(maurice, given):
    listed = json_output(maurice, "deck", *given)
    cards = [f"{'P' * (card['type'] == 'police')}{card['value']}" for card in (listed["room1"], *listed["piles"][0])]
    assert cards[:8] == BEGINNING
    assert (listed["deck"], listed["difficulty"]["name"]) == (CODE, "expert")
    assert " ".join(BEGINNING) in maurice("deck", *given, "--csv").stdout
    assert "7. 18F  officer" in maurice("deck", *given).stdout


@pytest.mark.parametrize("option", ["--deck", "--seed"])
def test_play_takes_the_codes_level(maurice, option):
    maurice("play", option, CODE, input="")
    (game,) = load_history().games
    assert (game.setup.deck, game.setup.seed, game.setup.level) == (CODE, None, LEVELS["expert"])


@pytest.mark.parametrize(
    "call", ["play -d normal", "deck -d easy", "trace --police 3", "print strips -d expert -d easy"]
)
def test_another_level_is_refused(maurice, call):
    result = maurice(*call.split(), "--seed", CODE, input="")
    assert result.exit_code == 2
    assert "is for the level expert" in " ".join(result.stderr.split())


@pytest.mark.parametrize(
    "call",
    [
        "play --full",
        "play --stacked",
        "deck --blind",
        "deck --pull-list",
        "deck --count 2",
        "simulate --games 1",
        "score --record --lost police",
        "print deals",
        "print strips --count 2",
        "print deck --only maurice",
    ],
)
def test_a_command_that_needs_a_whole_deal_refuses_a_code(maurice, call):
    result = maurice(*call.split(), "--seed", CODE, input="")
    assert result.exit_code == 2
    assert "is a deck's code, and not a seed" in " ".join(result.stderr.split())
    assert not Path("output").exists()


@pytest.mark.parametrize("fields", [f"seed={CODE}", f"deck={CODE}", f"form=1&mode=dealt&difficulty=easy&seed={CODE}"])
def test_the_page_plays_a_code_at_its_level(fields):
    Visitor().start(fields)
    (game,) = load_history().games
    assert (game.setup.deck, game.setup.level) == (CODE, LEVELS["expert"])


@pytest.mark.parametrize("fields", ["mode=full", "mode=stacked", "page=print&piece=deals&paper=a4&make=1"])
def test_the_page_refuses_a_code_where_it_needs_a_seed(fields):
    response = Visitor().ask(f"{fields}&seed={CODE}" + "&start=1" * ("mode" in fields), changes_state="mode" in fields)
    assert "not a seed" in response.notice
