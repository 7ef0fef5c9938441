"""Each refusal gives the facts that a player needs to put it right."""

import pytest

from referee.rules import CARDS, Level, RuleError, trace
from referee.rules.card_checks import card_conflict
from tests.positions import after, at
from tests.rules.test_maurice import cards
from tests.rules.test_real_game import NORMAL, dealt, play

AT_THE_DOOR = at("baron")._replace(arrival=CARDS["monk-1"])
FOUR = "mechanic newsboy monk major"


def refusal(attempt, *arguments):
    with pytest.raises(RuleError) as refused:
        attempt(*arguments)
    return str(refused.value)


@pytest.mark.parametrize(
    ("view", "moves", "sentence"),
    [
        (AT_THE_DOOR, "place 1", "The Baron already has room 1. Choose an empty room."),
        (AT_THE_DOOR, "place 5", "There is no room 5."),
        (AT_THE_DOOR, "pass", "The Monk is at the door"),
        (at(), "pass, pass, pass", "The round is over"),
        (at("major", corpses="baron"), "pass, pass, pass", "The game is over."),
        (at(hand=FOUR, maurice="duke", house_rules=["free-stab"]), "pass, pass, kill peasant", "actions are used up"),
        (at(hand="baron"), "build baron in 2", "There is no room to choose for the Large Chandelier."),
        (at(hand=FOUR, maurice="duke"), "stab 1 with monk", "A stab is paid with an artisan"),
        (at(hand=FOUR, maurice="duke"), "stab 1 with mechanic newsboy abbot major", "Abbot (you can play 0)"),
        (at("count", "peasant baron"), "kill 1 with peasant peasant", "Peasant (you can play 1)"),
        (at("monk", "peasant peasant"), "kill 1 with peasant peasant", "the rank: 1, and you offer 2."),
    ],
)
def test_a_move_of_the_full_game(view, moves, sentence):
    assert sentence in refusal(after, view, *moves.split(", "))


@pytest.mark.parametrize(
    ("rounds", "moves", "sentence"),
    [
        (0, "close", "“close” cannot be played"),
        (0, "lose wages, bury", "The game is over."),
        (0, ", ".join(["bury"] * 75), "75 is more than a game can hold: 74 at most."),
        (20, "checks 3", "“checks 3” cannot be played"),
        (20, "track 0, checks 100", "No game holds 100 checks."),
        (20, "track 0, checks 99, annexes, buried 75", "75 is more than a game can hold: 74 at most."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_move_with_real_cards(rounds, moves, sentence):
    assert sentence in refusal(play, dealt(rounds), moves)


def test_unlimited_wealth_lifts_the_limit_of_the_track_alone():
    rich = dealt(20, house_rules=["unlimited-wealth"])
    assert "9999 at most" in refusal(play, rich, "track 10000")
    assert play(rich, "track 9999, checks 99").view.waiting == "annexes"


@pytest.mark.parametrize(
    ("police", "values", "burials", "sentence"),
    [
        (2, (4, 5, 6), 7, "and 26F, not 3."),
        (2, (4, 5, 13, 4), 7, "Set the number worth 18F between 0 and 12."),
        (3, (3, 0, 0, 0), 7, "this level gives him 3."),
        (13, (11, 11, 10, 10), 7, "who needs at least 16."),
        (2, (4, 5, 6, 4), 75, "Nobody can bury 75 corpses. Set the number to bury between 0 and 74."),
    ],
)
def test_a_level(police, values, burials, sentence):
    assert sentence in refusal(Level, "x", police, values, burials)


def test_a_trace():
    assert "at least one more" in refusal(trace, cards("8"))
    assert "no round 2 to stab in" in refusal(trace, cards("8 12"), [(2, 1)])
    assert [maurice.rooms for maurice in trace(cards("8 12"))] == [cards("12 8 - -")]


@pytest.mark.parametrize(
    ("level", "seen", "sentence"),
    [
        (NORMAL, "8 P8 P12", "The pile of rounds 1 to 10 holds one officer"),
        (NORMAL, "8 8 8 8 12 12 12 12 12 18 18", "the pile of rounds 1 to 10, whose officer"),
        (NORMAL, "26 26 26 26 26", "one 26F traveler too many: this level gives Maurice 4."),
        (Level("x", 4, (5, 0, 0, 0), 0), "8 P26 8 P26 8 P26 8 P26", "has 3 officers worth 26F"),
    ],
)
def test_a_doubt(level, seen, sentence):
    *before, card = cards(seen)
    assert sentence in str(card_conflict(level, before, card))
