"""What happened, as facts. Whoever shows an event words it. Rooms are numbered from 1."""

import re
from typing import Any, NamedTuple, TypeVar

from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest

T = TypeVar("T")


def _event(kind: type[T]) -> type[T]:
    """An event equals its own kind alone, unlike a bare named tuple. Dataclasses would fail the start-up's guard."""

    def equals(one: Any, other: Any) -> bool:
        return type(one) is type(other) and tuple(one) == tuple(other)

    for name, method in (("__eq__", equals), ("__ne__", object.__ne__)):
        setattr(kind, name, method)
    return kind


@_event
class Arrived(NamedTuple):
    """A guest took Maurice's room 1; the shift stopped at room `filled`, or pushed someone out."""

    guest: Guest | Card
    filled: int | None


@_event
class Kidnapped(NamedTuple):
    captive: Guest | Card


@_event
class Smuggled(NamedTuple):
    captive: Guest | Card


@_event
class Arrested(NamedTuple):
    officer: Guest | Card
    captive: Guest | Card
    room: int


@_event
class Stabbed(NamedTuple):
    victim: Guest | Card
    room: int


@_event
class RoundBegan(NamedTuple):
    round: int


@_event
class Reshuffled(NamedTuple):
    cards: int


@_event
class Seated(NamedTuple):
    traveler: Card
    room: int


@_event
class Paid(NamedTuple):
    """Accomplices were played: some came back to the hand, the others were spent."""

    returned: tuple[Card, ...]
    spent: tuple[Card, ...]


@_event
class Bribed(NamedTuple):
    cards: tuple[Card, ...]


@_event
class Built(NamedTuple):
    annex: Annex
    room: int | None


@_event
class Killed(NamedTuple):
    cards: tuple[Card, ...]


@_event
class Buried(NamedTuple):
    corpse: Card
    annex: Annex


@_event
class Laundered(NamedTuple):
    checks: int


@_event
class Gained(NamedTuple):
    """Money from `source` (burial, annex, service or rent): `francs` reached the track and `wasted` did not."""

    source: str
    francs: int
    wasted: int


@_event
class WagesPaid(NamedTuple):
    francs: int


Event = (
    Arrived
    | Kidnapped
    | Smuggled
    | Arrested
    | Stabbed
    | RoundBegan
    | Reshuffled
    | Seated
    | Paid
    | Bribed
    | Built
    | Killed
    | Buried
    | Laundered
    | Gained
    | WagesPaid
)
Events = tuple[Event, ...]


def kind_of(event: Event) -> str:
    """Like `round-began`."""
    return re.sub(r"\B(?=[A-Z])", "-", type(event).__name__).lower()
