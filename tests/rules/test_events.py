"""The events that each move of a full game reports, for a screen to describe or draw."""

import pytest

from referee.rules import CARDS, Game, parse_move
from referee.rules.events import event_name
from tests.positions import at

FOUR = "mechanic newsboy monk major"


def describe_events(events):
    def plain(fact):
        if isinstance(fact, tuple):
            return f"[{' '.join(map(plain, fact))}]"
        return getattr(getattr(fact, "role", fact), "id", str(fact))

    return "; ".join(" ".join([event_name(event), *map(plain, event)]) for event in events)


@pytest.mark.parametrize(
    ("view", "move", "events"),
    [
        (
            at(services=(False, True, False, False))._replace(arrival=CARDS["count-1"]),
            "place 2",
            "seated count 2; gained service 2 0",
        ),
        (at("count", "newsboy baron"), "bribe 1 with newsboy baron", "bribed [count]; paid [newsboy] [baron]"),
        (at("baron"), "kill 1", "killed [baron]"),
        (at("monk", annexes="parlor"), "bribe 1", "bribed [monk]"),
        (at(hand="monk peasant"), "build monk in 3 with peasant", "built room 3; paid [] [peasant]"),
        (at(hand="baron", track=39), "build baron", "built large-chandelier None; gained annex 1 3"),
        (
            at(annexes="crypt", corpses="baron novice"),
            "bury baron under barn novice under crypt",
            "buried novice crypt; buried baron barn; gained burial 16 0",
        ),
        (at(hand=FOUR, maurice="- duke"), f"stab 2 with {FOUR}", f"stabbed duke 2; paid [] [{FOUR}]"),
        (at(track=25), "launder 2", "laundered 2"),
        (at("baron", "peasant peasant", actions=1), "pass", "gained rent 1 0; wages-paid 2"),
        (at(hand="peasant peasant", track=1, actions=1), "pass", "wages-paid 1"),
        (at(track=25, actions=1), "launder 1", "laundered 1"),
    ],
)
def test_a_move_tells_what_it_did(view, move, events):
    assert describe_events(view.after(parse_move(move))[1]) == events


def test_a_game_adds_what_its_decks_brought():
    game = Game.new(seed="42")
    assert describe_events(game.events) == "round-began 1; arrived archbishop 2"
    game = game.play("place 1").play("place 2").play("place 4")
    assert describe_events(game.events) == "seated brigadier-chief 4; seated mechanic 3"
    for _round in range(3):
        game = game.play("pass").play("pass")
        events = game.events
        game = game.play("place 1").play("place 2").play("place 3")
    assert (
        describe_events(events) == "gained rent 1 0; wages-paid 2; round-began 4; arrived baron None; kidnapped abbot"
    )
    assert describe_events(game.play("pass").play("pass").events).startswith("arrested major abbot 3; gained rent 1 0")
