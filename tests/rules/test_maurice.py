import json
from pathlib import Path

import pytest

from referee.documents import maurice_json
from referee.rules import LEVELS, IllegalMove, Level, deal, trace
from referee.rules.card_checks import card_conflict
from referee.rules.cards import GUESTS

CASES = json.loads((Path(__file__).parent.parent / "cases" / "games.json").read_text())


def cards(text):
    return tuple(GUESTS.get(word) for word in text.split())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_worked_games(case):
    stabs = [tuple(map(int, stab.split(":"))) for stab in case["stabs"]]
    rounds = trace(cards(case["order"]), stabs)
    assert [{"round": n, **maurice_json(maurice)} for n, maurice in enumerate(rounds, 1)] == case["rounds"]


def test_with_two_gaps_the_shift_stops_at_the_first():
    rounds = trace(cards("8 12 18 26 P8 P12"), [(3, 2), (3, 4)])
    assert rounds[3].rooms == cards("P8 26 12 -")
    assert rounds[4].rooms == cards("P12 P8 26 12")
    assert rounds[4].tunnel == ()


@pytest.mark.parametrize(
    ("stab", "words"),
    [((1, 3), "room 3 is empty.*1 or 2"), ((1, 5), "no room 5"), ((1, 0), "no room 0"), ((3, 1), "round from 1 to 2")],
)
def test_a_stab_needs_a_guest_and_a_round(stab, words):
    with pytest.raises(IllegalMove, match=words):
        trace(cards("8 12 18"), [stab])


@pytest.mark.parametrize(
    ("seen", "card", "reason"),
    [
        ("26 26 26 26", "26", "doubt-value"),
        ("26 26 26 26", "P26", None),
        ("", "P8", "doubt-police-first"),
        ("8 P8 12", "P12", "doubt-second-officer"),
        ("8 8 8 8 12 12 12 12 12 18", "18", "doubt-no-officer"),
        ("8 8 8 8 12 12 12 12 12 18 P8", "P8", None),
    ],
)
def test_a_card_that_the_level_rules_out_is_doubted(seen, card, reason):
    found = card_conflict(LEVELS["normal"], cards(seen), GUESTS[card])
    assert (found and found.reason) == reason


def test_a_fourth_major_and_police_at_a_level_without_any_are_doubted():
    assert (
        card_conflict(Level("x", 4, (5, 0, 0, 0), 0), cards("8 P26 8 P26 8 P26 8"), GUESTS["P26"]).reason
        == "doubt-police-value"
    )
    assert card_conflict(Level("x", 0, (5, 0, 0, 0), 0), cards("8"), GUESTS["P8"]).reason == "doubt-no-police"


@pytest.mark.parametrize("level", [*LEVELS.values(), Level("x", 0, (2, 2, 0, 1), 0), Level("x", 7, (4, 5, 6, 4), 0)])
def test_no_card_of_a_real_deal_is_doubted(level):
    for seed in range(30):
        order = deal(level, str(seed)).order
        assert not any(card_conflict(level, order[:at], card.guest) for at, card in enumerate(order))
