"""A player who can only pick among what a scene's JSON offers. As a script, it plays the games that it is sent."""

import json
import sys
from dataclasses import fields, is_dataclass

from referee.rules import LEVELS, HouseRule
from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest, Role
from referee.rules.events import Event, event_name
from referee.rules.real_moves import CardListChange, RemovedStabOrBurial
from referee.rules.setup import AnyMove, Mode, Setup
from referee.table import tutorial
from referee.table.documents import view_json
from referee.table.table import Table


def scene_json(scene):
    """Return a scene as JSON, so that a test can search all that a screen is given."""
    view = scene.view
    more = {"rounds": view.level.rounds, "revealed": view.revealed, "maurice_cards": view.maurice}
    if view.has_real_cards:
        more |= {"following": view.following, "unburied": view.unburied}
    others = {name: _to_json(part) for name, part in scene._asdict().items() if name != "view"}
    return {"view": view_json(view) | {name: _to_json(part) for name, part in more.items()}, **others}


def _to_json(fact):
    if isinstance(fact, Card | Role | Annex):
        return fact.id
    if isinstance(fact, Guest | RemovedStabOrBurial | CardListChange):
        return str(fact)
    if isinstance(fact, AnyMove):
        facts = (
            {field.name: _to_json(getattr(fact, field.name)) for field in fields(fact)} if is_dataclass(fact) else {}
        )
        return {"notation": str(fact), **facts}
    if hasattr(fact, "_asdict"):
        kind = {"kind": event_name(fact)} if isinstance(fact, Event) else {}
        return kind | {name: _to_json(part) for name, part in fact._asdict().items()}
    return list(map(_to_json, fact)) if isinstance(fact, tuple | list) else fact


def seen(table):
    """Return a table's scene as plain JSON values."""
    return json.loads(json.dumps(scene_json(table.scene)))


def offered(table):
    """Return the id of every choice that a table offers."""
    question = seen(table)["question"]
    numbers = range(0 if question["most"] is None else question["most"] + 1)
    return [choice["id"] for choice in question["choices"]] + [f"{question['kind']} {n}" for n in numbers]


def outcomes(table, taps=()):
    """Yield every way to the end of one more move: the taps, and the table after them."""
    is_warned = table.journal.waiting == "confirm"
    for id in ["yes"] if is_warned else offered(table):
        if id.split()[0] not in ("undo", "redo", "no", "list") and id != "place all":
            after = table.choose(id)
            if after.step or after.journal.begun:
                yield from outcomes(after, (*taps, id))
            else:
                yield (*taps, id), after


def play(table, journal):
    """Tap through a journal's moves, taking each back and playing it again on the way."""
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
