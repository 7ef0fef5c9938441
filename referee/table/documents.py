"""A position and a scene as JSON."""

from dataclasses import fields, is_dataclass
from typing import Any

from referee.documents import guest_json, level_json, maurice_json, result_json
from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest, Role
from referee.rules.events import Event, kind_of
from referee.rules.real_moves import Removal
from referee.rules.real_view import RealView
from referee.rules.setup import AnyMove, AnyView
from referee.rules.view import View
from referee.table.scene import Scene


def view_json(view: AnyView) -> dict[str, Any]:
    """Scripts rely on this shape, through `show`."""
    document: dict[str, Any] = {
        "difficulty": level_json(view.level),
        "house_rules": sorted(view.house_rules),
        "round": view.round,
        "finished": view.finished,
        "result": result_json(view.result),
        "maurice": {**maurice_json(view.maurice), "cellar": guest_json(view.maurice.cellar)},
        "buried": view.buried,
        "money": view.counted and view.counted.total,
    }
    if view.rules.open_backs:
        document["backs"] = {"maurice": view.his_top, "entrance": view.your_top if isinstance(view, View) else None}
    return {**document, "player": _player(view)} if isinstance(view, View) else document


def scene_json(scene: Scene) -> dict[str, Any]:
    """Its fields, with the view as `show` gives it and what that leaves out."""
    view = scene.view
    more: dict[str, object] = {"rounds": view.level.rounds, "revealed": view.revealed, "maurice_cards": view.maurice}
    if isinstance(view, RealView):
        more |= {"following": view.following, "unburied": view.unburied}
    others = {name: _fact(part) for name, part in scene._asdict().items() if name != "view"}
    return {"view": view_json(view) | {name: _fact(part) for name, part in more.items()}, **others}


def _fact(fact: Any) -> Any:
    """Any part of a scene. A move keeps its facts beside its notation, so that no screen need read one."""
    if isinstance(fact, Card | Role | Annex):
        return fact.id
    if isinstance(fact, Guest):
        return str(fact)
    if isinstance(fact, AnyMove):
        facts = {field.name: _fact(getattr(fact, field.name)) for field in fields(fact)} if is_dataclass(fact) else {}
        return {"notation": str(fact), **facts}
    if isinstance(fact, Removal):
        return str(fact)
    if hasattr(fact, "_asdict"):
        kind = {"kind": kind_of(fact)} if isinstance(fact, Event) else {}
        return kind | {name: _fact(part) for name, part in fact._asdict().items()}
    return list(map(_fact, fact)) if isinstance(fact, tuple | list) else fact


def _player(view: View) -> dict[str, Any]:
    inn = view.inn
    return {
        "track": inn.track,
        "checks": inn.checks,
        "buried": view.buried,
        "actions": view.actions,
        "arrival": view.arrival and view.arrival.id,
        "rooms": _fact(inn.rooms),
        "keys": inn.keys,
        "services": inn.services,
        "hand": _fact(inn.hand),
        "bistro": _fact(inn.bistro),
        "unburied": _fact(inn.corpses),
        "annexes": [
            {"id": annex.id, "corpses": _fact(grave)} for annex, grave in zip(inn.annexes, inn.graves, strict=True)
        ],
        "entrance": view.entrance,
        "exit": _fact(view.exit),
    }
