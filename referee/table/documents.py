"""A position as the JSON that scripts read."""

from collections.abc import Iterable
from typing import Any

from referee.documents import guest_json, level_json, maurice_json, result_json
from referee.rules.cards import Card
from referee.rules.setup import AnyView
from referee.rules.view import View


def view_json(view: AnyView) -> dict[str, Any]:
    """Return a position as `show --json` gives it. Scripts rely on this shape."""
    document: dict[str, Any] = {
        "difficulty": level_json(view.level),
        "house_rules": sorted(view.house_rules),
        "round": view.round,
        "finished": view.finished,
        "result": result_json(view.result),
        "maurice": {**maurice_json(view.maurice), "cellar": guest_json(view.maurice.cellar)},
        "buried": view.buried,
        "money": view.final_money and view.final_money.total,
    }
    if view.rules.open_backs:
        document["backs"] = {
            "maurice": view.maurice_top,
            "entrance": view.entrance_top if isinstance(view, View) else None,
        }
    return {**document, "player": _player_json(view)} if isinstance(view, View) else document


def _card_ids(cards: Iterable[Card | None]) -> list[str | None]:
    return [card.id if card else None for card in cards]


def _player_json(view: View) -> dict[str, Any]:
    inn = view.inn
    return {
        "track": inn.track,
        "checks": inn.checks,
        "buried": view.buried,
        "actions": view.actions,
        "arrival": view.arrival and view.arrival.id,
        "rooms": _card_ids(inn.rooms),
        "keys": inn.keys,
        "services": inn.services,
        "hand": _card_ids(inn.hand),
        "bistro": _card_ids(inn.bistro),
        "unburied": _card_ids(inn.corpses),
        "annexes": [
            {"id": annex.id, "corpses": _card_ids(grave)} for annex, grave in zip(inn.annexes, inn.graves, strict=True)
        ],
        "entrance": view.entrance,
        "exit": _card_ids(view.exit),
    }
