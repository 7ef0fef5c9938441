"""A position and a scene as JSON."""

from collections.abc import Iterable
from typing import Any

from referee.documents import guest_json, level_json, maurice_json, result_json
from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest
from referee.rules.events import Event, kind_of
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table.scene import Choice, Scene
from referee.words.lines import Line


def view_json(view: AnyView) -> dict[str, Any]:
    """Scripts rely on this shape, through `show`."""
    document = {
        "difficulty": level_json(view.level),
        "house_rules": sorted(view.house_rules),
        "round": view.round,
        "finished": view.finished,
        "result": result_json(view.result),
        "maurice": {**maurice_json(view.maurice), "cellar": guest_json(view.maurice.cellar)},
        "buried": view.buried,
        "money": view.counted and view.counted.total,
    }
    return {**document, "player": _player(view)} if isinstance(view, View) else document


def scene_json(scene: Scene) -> dict[str, Any]:
    view, news, question, verdict = scene.view, scene.news, scene.question, scene.verdict
    corpses = view.inn.corpses if isinstance(view, View) else view.unburied
    seen = {"rooms": view.maurice.rooms, "revealed": view.revealed, "unburied": corpses}
    return {
        "position": view_json(view),
        "cards": {place: _fact(cards) for place, cards in seen.items()},
        "brief": scene.brief,
        "waiting": scene.waiting,
        "news": {
            "cause": news.cause,
            "lines": _lines(news.lines),
            "moves": list(map(str, news.moves)),
            "events": list(map(_event, news.events)),
        },
        "question": {
            "kind": question.kind,
            "text": question.text,
            "guide": _lines(question.guide),
            "choices": list(map(_choice, question.choices)),
            "default": question.default and question.default.id,
            "move": question.move and str(question.move),
            "most": question.most,
        },
        "verdict": verdict and {"title": verdict.title, "money": _fact(verdict.money), "lines": _lines(verdict.lines)},
    }


def _lines(lines: Iterable[Line]) -> list[dict[str, str]]:
    return [line._asdict() for line in lines]


def _choice(choice: Choice) -> dict[str, str | None]:
    return {"id": choice.id, "label": choice.label, "move": str(choice.move) if choice.move else None}


def _event(event: Event) -> dict[str, Any]:
    return {"kind": kind_of(event), **{name: _fact(fact) for name, fact in event._asdict().items()}}


def _fact(fact: object) -> object:
    if isinstance(fact, tuple | list):
        return list(map(_fact, fact))
    return fact.id if isinstance(fact, Card | Annex) else str(fact) if isinstance(fact, Guest) else fact


def _ids(cards: Iterable[Card | None]) -> list[str | None]:
    return [card.id if card else None for card in cards]


def _player(view: View) -> dict[str, Any]:
    inn = view.inn
    return {
        "track": inn.track,
        "checks": inn.checks,
        "buried": view.buried,
        "actions": view.actions,
        "arrival": view.arrival and view.arrival.id,
        "rooms": _ids(inn.rooms),
        "keys": inn.keys,
        "services": inn.services,
        "hand": _ids(inn.hand),
        "bistro": _ids(inn.bistro),
        "unburied": _ids(inn.corpses),
        "annexes": [
            {"id": annex.id, "corpses": _ids(grave)} for annex, grave in zip(inn.annexes, inn.graves, strict=True)
        ],
        "entrance": view.entrance,
        "exit": _ids(view.exit),
    }
