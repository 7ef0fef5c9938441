"""A scene as JSON, so that a test can search all that a screen is given."""

from dataclasses import fields, is_dataclass

from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest, Role
from referee.rules.events import Event, event_name
from referee.rules.real_moves import CardListChange, RemovedStabOrBurial
from referee.rules.setup import AnyMove
from referee.table.documents import view_json


def scene_json(scene):
    view = scene.view
    more = {"rounds": view.level.rounds, "revealed": view.revealed, "maurice_cards": view.maurice}
    if view.has_real_cards:
        more |= {"following": view.following, "unburied": view.unburied}
    others = {name: _fact(part) for name, part in scene._asdict().items() if name != "view"}
    return {"view": view_json(view) | {name: _fact(part) for name, part in more.items()}, **others}


def _fact(fact):
    if isinstance(fact, Card | Role | Annex):
        return fact.id
    if isinstance(fact, Guest | RemovedStabOrBurial | CardListChange):
        return str(fact)
    if isinstance(fact, AnyMove):
        facts = {field.name: _fact(getattr(fact, field.name)) for field in fields(fact)} if is_dataclass(fact) else {}
        return {"notation": str(fact), **facts}
    if hasattr(fact, "_asdict"):
        kind = {"kind": event_name(fact)} if isinstance(fact, Event) else {}
        return kind | {name: _fact(part) for name, part in fact._asdict().items()}
    return list(map(_fact, fact)) if isinstance(fact, tuple | list) else fact
