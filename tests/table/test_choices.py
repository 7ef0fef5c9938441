import json
import random
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from referee.rules import HouseRule, RuleError
from referee.table.advice import forecast_text, hint
from referee.table.table import Table
from referee.table.tutorial import SETUP
from tests.positions import at
from tests.release.pins import FIRST, pinned
from tests.rules.test_random_games import crowded_view
from tests.table.finger import offered, outcomes, seen
from tests.tables import lines, moves, say, table, table_at, until

GAMES = pinned(FIRST, "games") | {
    "tutorial": {"options": "--tutorial", "answers": ["2", "all", "pass", "lesson", *[""] * 16]}
}
WITHOUT_A_TERMINAL = """
import runpy, sys
sys.modules.update(dict.fromkeys(["click", "rich", "filelock", "referee.typed", "referee.storage"]))
runpy.run_module("tests.table.finger", run_name="__main__")
"""


def tap(game, *ids):
    for id in ids:
        assert id in offered(game)
        game = game.choose(id)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_by_choices_alone_has_the_journal_of_the_typed_one(maurice, name):
    maurice("play", *shlex.split(GAMES[name]["options"]), "--save", "typed.json", input=lines(*GAMES[name]["answers"]))
    typed, shown = json.loads(Path("typed.json").read_text()), json.loads(maurice("show", "--json").stdout)
    # A brief full game takes the cheapest payment, unless another is typed with the move.
    game = typed["setup"] | {"journal": typed["journal"], "brief": typed["brief"] and shown["mode"] != "full"}
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_A_TERMINAL], input=json.dumps([game]), text=True)
    tapped = json.loads(output)
    assert tapped["journal"] == typed["journal"]
    assert all(tapped["view"][key] == shown[key] for key in ("round", "result", "maurice", "buried", "money"))
    assert tapped["result"]["lines"]


def test_steps_lead_to_every_legal_move_and_to_no_other():
    chance = random.Random(4)
    for view in (crowded_view(chance) for _ in range(14)):
        reached = {after.journal.moves[0] for _taps, after in outcomes(table_at(view))}
        assert reached == set(view.legal_moves)


def test_a_move_comes_as_its_action_its_target_and_its_payment():
    game = table_at(at("count baron", "major baron peasant"))
    assert offered(game) == ["bribe ...", "build ...", "kill ...", "pass", "launder ...", "list"]
    game = tap(game, "kill ...")
    assert offered(game) == ["kill 1", "kill 2", "kill peasant", "no"]
    question = seen(game := tap(game, "kill 1"))["question"]
    assert (question["text"], question["default"]["id"]) == (
        "To kill the Count, pay with:",
        "kill 1 with major peasant",
    )
    assert [choice["label"] for choice in question["choices"]][:3] == [
        "Major, Peasant",
        "Baron, Major",
        "Baron, Peasant",
    ]
    facts = {"notation": "kill 1 with major peasant", "rooms": [1], "peasants": 0, "payment": ["major", "peasant"]}
    assert question["default"]["move"] == facts
    assert moves(tap(game, "kill 1 with baron major")) == ("kill 1 with baron major",)


def test_several_targets_are_picked_one_at_a_time_in_any_order():
    game = tap(table_at(at("baron count novice", annexes="butchers-shop")), "kill ...", "kill 3 ...")
    assert offered(game) == ["kill 3", "kill 1 3", "no"]
    assert moves(tap(game, "kill 1 3")) == ("kill 1 3",)


def test_a_discount_can_be_taken_or_declined():
    game = tap(table_at(at("monk", "peasant", "parlor")), "bribe ...", "bribe 1")
    assert [moves(tap(game, id)) for id in offered(game)[:2]] == [("bribe 1",), ("bribe 1 with peasant",)]


def test_a_chosen_move_is_warned_of_like_a_typed_one():
    start = table_at(at("major", corpses="baron", actions=1))
    warned = tap(start, "pass")
    assert (warned, moves(warned)) == (say(start, "pass"), ())
    assert "That loses the game" in warned.scene.question.guide[1].text
    assert (tap(warned, "no"), tap(warned, "yes").journal.view.result) == (start, ("loss", "police"))


def test_a_chosen_card_is_doubted_like_a_typed_one():
    start = until(table("follow"), "card")
    doubted = tap(start, "card P8")
    assert (doubted, doubted.scene.waiting) == (say(start, "P8"), "confirm")
    assert [moves(tap(doubted, id))[-1] for id in ("yes", "card 12", "no")] == ["card P8", "card 12", "ready"]


def test_a_card_is_fixed_by_its_round_and_then_its_value():
    game = say(until(table("follow", brief=True), "card"), "8", "12", "18")
    assert tap(game, "fix ...", "fix round 1 ...", "fix 1 ...", "fix 1 26") == say(game, "fix 1 26")


def test_the_scoring_by_choices():
    game = until(table(), "track")
    assert (game.scene.question.most, game.scene.question.default.id) == (40, "skip")
    annexes = ("annexes greenhouse ...", "annexes greenhouse park ...", "annexes greenhouse park")
    game = tap(game, "track 20", "checks 17", *annexes, "exit 2", "buried 7", "unburied 0")
    assert game.scene.result.money[-1] == ("Your total", 210)


@pytest.mark.parametrize("way_out", ["no", "undo"])
def test_backing_out_of_a_step_takes_no_move_back(way_out):
    game = until(table("full"), "actions")
    assert tap(game, "bribe ...", way_out) == game
    assert tap(game, "bribe ...").choose("undo 2") == tap(game, "undo")


@pytest.mark.parametrize("choice", ["yes", "no", "place all"])
def test_a_choice_that_comes_too_late_is_not_taken_for_a_bad_move(choice):
    with pytest.raises(RuleError, match="cannot be played at this point"):
        until(table("full"), "actions").choose(choice)


def test_a_choice_holds_without_the_steps_before_it():
    """A screen may open the save afresh for each tap."""
    game = until(table("full"), "actions")
    assert game.choose("bribe peasant") == tap(game, "bribe ...", "bribe peasant")


@pytest.mark.parametrize("mode", ["dealt", "follow", "full"])
@pytest.mark.parametrize(
    "choice", ["", "yes", "no", "redo", "undo 0", "dance", " ...", "fix 99 ...", "kill 9 ...", "stab 9", "track 3"]
)
def test_what_cannot_be_chosen_is_refused_with_a_reason(mode, choice):
    game = table(mode) if mode == "full" else say(table(mode, brief=True), "")
    with pytest.raises(RuleError, match=r"\w.*\.$"):
        game.choose(choice)


@pytest.mark.parametrize("brief", [False, True])
@pytest.mark.parametrize("mode", ["dealt", "follow", "full", "tutorial"])
def test_whatever_is_offered_can_be_chosen(mode, brief):
    chance, kinds = random.Random(5), set()

    def new():
        return (
            Table.new(SETUP, brief)
            if mode == "tutorial"
            else table(mode, str(chance.random()), "normal", brief, HouseRule)
        )

    game = new()
    for _ in range(900):
        question = game.scene.question
        ids = [choice.id for choice in question.choices]
        assert len(set(ids)) == len(ids)
        assert question.default is None or question.default in question.choices
        assert all(choice.label for choice in question.choices)
        kinds.add(question.kind)
        rash = [id for id in ids if id.startswith(("lose", "undo"))]
        game = game.choose(chance.choices(ids, [0.01 if id in rash else 1 for id in ids])[0])
        if game.journal.view.finished and chance.random() < 0.5:
            game = new()
    assert kinds >= {"actions", "over", {"dealt": "track", "follow": "mend"}.get(mode, "target")}


def test_the_lesson_stays_in_view_and_its_move_is_offered_once():
    game = Table.new(SETUP).choose("place all")
    step = tap(game, "bribe ...").scene.question
    assert (step.text, step.guide) == ("Bribe", game.scene.question.guide)
    while game.scene.question.default.id != "pass":
        game = game.choose(game.scene.question.default.id)
    assert offered(tap(game, "list")).count("pass") == 1


def test_there_is_no_advice_unless_a_game_is_under_way():
    lost = table_at(at("major", corpses="baron", actions=1)).choose("pass").choose("yes")
    for game in (table(), lost):
        assert (forecast_text(game.scene.view), hint(game.scene.view)) == (None, None)
