"""A player who can only pick among what a scene's JSON offers. As a script, it plays the games that it is sent."""

import json
import sys

from referee.rules import LEVELS, HouseRule
from referee.rules.setup import Mode, Setup
from referee.table import tutorial
from referee.table.table import Table
from tests.table.scene_json import scene_json


def seen(table):
    return json.loads(json.dumps(scene_json(table.scene)))


def offered(table):
    question = seen(table)["question"]
    numbers = range(0 if question["most"] is None else question["most"] + 1)
    return [choice["id"] for choice in question["choices"]] + [f"{question['kind']} {n}" for n in numbers]


def outcomes(table, taps=()):
    """Every way to the end of one more move: the taps, and the table after them."""
    is_warned = table.journal.waiting == "confirm"
    for id in ["yes"] if is_warned else offered(table):
        if id.split()[0] not in ("undo", "redo", "no", "list") and id != "place all":
            after = table.choose(id)
            if after.step or after.journal.begun:
                yield from outcomes(after, (*taps, id))
            else:
                yield (*taps, id), after


def play(table, journal):
    """Taps its way to a journal, taking each move back and playing it again on the way."""
    while (done := len(table.journal.moves)) < len(journal):
        for _taps, after in outcomes(table):
            moves = list(map(str, after.journal.moves[done:]))
            if moves == journal[done : done + len(moves)]:
                break
        else:
            raise LookupError(f"no tap plays {journal[done]}")
        assert "undo" in offered(after)
        undone = after.choose("undo")
        assert "redo" in offered(undone)
        table = undone.choose("redo")
    return table


if __name__ == "__main__":
    for game in json.load(sys.stdin):
        if game["tutorial"]:
            setup = tutorial.SETUP
        else:
            rules = frozenset(map(HouseRule, game["house_rules"]))
            setup = Setup(Mode(game["mode"]), LEVELS[game["difficulty"]["name"]], game["seed"], rules)
        table = play(Table.new(setup, game["brief"]), game["journal"])
        print(json.dumps({"journal": list(map(str, table.journal.moves)), **seen(table)}))
