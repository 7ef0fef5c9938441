"""The JSON forms of levels, cards, Maurice's inn and results. Scripts and saves rely on these shapes."""

import json
from collections.abc import Iterable
from typing import Any

from referee.rules.cards import VALUES, Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice
from referee.rules.scoring import Result


def json_text(document: dict[str, Any]) -> str:
    """Return a document as one line of JSON with its format number, in ASCII so that every console shows the same."""
    return json.dumps({"format": 1, **document})


def level_json(level: Level) -> dict[str, Any]:
    values = {str(value): count for value, count in zip(VALUES, level.values, strict=True)}
    return {"name": level.name, "police": level.police, "values": values, "burials": level.burials}


def cards_json(cards: Iterable[Card]) -> list[dict[str, Any]]:
    return [{"id": card.id, "type": card.type, "rank": card.rank, "value": card.value} for card in cards]


def guest_json(guest: Guest | Card | None) -> str | None:
    """Return a guest's JSON form, such as `P12`, or None for an empty room."""
    return None if guest is None else str(guest.guest)


def maurice_json(maurice: Maurice[Guest] | Maurice[Card]) -> dict[str, Any]:
    """Return the JSON form of Maurice's inn, without the cellar, which is empty at the end of a round."""
    places = {
        place: list(map(guest_json, getattr(maurice, place))) for place in ("rooms", "tunnel", "station", "stabbed")
    }
    return {**places, "score": maurice.score}


def result_json(result: Result | None) -> dict[str, str] | None:
    return result and {"outcome": result.outcome, "reason": result.reason}
