import pytest

from referee.lab import StrongBot
from referee.rules import CARDS, LEVELS, Game, parse_move
from referee.table.advice import hint
from referee.words import hints


@pytest.mark.parametrize("rules", [(), ("free-stab", "unlimited-wealth")])
def test_a_hint_is_the_strong_bot_s_move_with_one_line_of_reason(wander, rules):
    reasons = set()
    for game in wander(Game.new(LEVELS["easy"], seed="hints", house_rules=rules)):
        move, reason = hint(game.view)
        assert move == StrongBot().decide(game.view)
        assert reason.endswith(".")
        assert not {"\n", "{"} & set(reason)
        reasons.add(reason)
    assert len(reasons) > 10


@pytest.mark.parametrize(
    ("inn", "move", "then", "reason"),
    [
        ({"rooms": "baron-1 - - -"}, "kill 1", "bury baron under barn", "You can then bury at once, for 8F."),
        ({"rooms": "baron-1 - - -"}, "kill 1", "pass", "That is worth 8F once buried."),
        ({"corpses": "baron-1", "track": 37}, "bury baron under barn", None, "It brings 3F, with 6 burials to go."),
        (
            {"corpses": "baron-1", "rooms": "major-1 - - -"},
            "bury baron under barn",
            None,
            "The police must not find an unburied corpse at the end of the round.",
        ),
        (
            {"corpses": "baron-1", "track": 37},
            "launder 3",
            "bury baron under barn",
            "Your next burial would pass the 40F stop.",
        ),
        ({"rooms": "baron-1 - - -"}, "bribe 1", "build baron", "You can then build the Large Chandelier."),
        ({"rooms": "novice-1 - - -"}, "bribe 1", None, "This accomplice comes back to your hand each time you bury."),
        (
            {"rooms": "novice-1 - - -", "hand": "cultivator-1 newsboy-1 major-1"},
            "bribe 1",
            None,
            "It gives you all four aptitudes, for a stab.",
        ),
        (
            {"rooms": "novice-1 count-1 - -", "hand": "cultivator-1 newsboy-1 major-1"},
            "bribe 1",
            "kill 2 with cultivator newsboy",
            "This accomplice comes back to your hand each time you bury.",
        ),
        (
            {"corpses": "baron-1", "track": 37, "house_rules": ["unlimited-wealth"]},
            "launder 3",
            "bury baron under barn",
            "Checks count in your total, as francs do.",
        ),
        ({"hand": "viscount-1 peasant-1"}, "build viscount with peasant", None, "It brings 6F. It adds 1 grave."),
        (
            {"hand": "mechanic-1 peasant-1"},
            "build mechanic with peasant",
            None,
            "Always: Building costs 1 accomplice less. It adds 1 grave.",
        ),
    ],
)
def test_a_reason_is_true_of_its_move(position, inn, move, then, reason):
    assert next(hints.hint_reasons(position(**inn), list(map(parse_move, filter(None, [move, then]))))) == reason


def test_a_lost_game_is_called_lost(position):
    view = position(rooms="major-1 major-2 - -", corpses="duke-1", inn={"bistro": ()})
    assert hint(view)[1] == "The bot finds no move that saves this game."


def test_a_high_rank_is_sent_to_room_service(position):
    view = position(inn={"services": (False, False, True, False)}, arrival=CARDS["duke-1"])
    assert hint(view) == (parse_move("place 3"), "Room Service earns 3F there at once.")
