"""The events that a move can cause, as plain facts for a screen to put into words. Rooms are numbered from 1."""

import re
from typing import Any, NamedTuple, TypeVar

from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest

T = TypeVar("T")


def _event(kind: type[T]) -> type[T]:
    """Make a named tuple class compare equal only to instances of that same class.

    Dataclasses do so already, but would fail the check on start-up time.
    """

    def equals(one: Any, other: Any) -> bool:
        return type(one) is type(other) and tuple(one) == tuple(other)

    for name, method in (("__eq__", equals), ("__ne__", object.__ne__)):
        setattr(kind, name, method)
    return kind


@_event
class Arrived(NamedTuple):
    """A guest took Maurice's room 1. The others shifted as far as room `filled`; None if one was pushed out."""

    guest: Guest | Card
    filled: int | None


@_event
class Kidnapped(NamedTuple):
    """A guest was pushed out of Maurice's last room into his cellar."""

    captive: Guest | Card


@_event
class Smuggled(NamedTuple):
    """The captive went from Maurice's cellar to his tunnel, where they score."""

    captive: Guest | Card


@_event
class Arrested(NamedTuple):
    """The officer in one of Maurice's rooms took his captive to the police station."""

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
    """A traveler was given one of the player's rooms."""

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
    """The player gained money from a burial, annex, service or rent. `wasted` francs did not fit on the track."""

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


def event_name(event: Event) -> str:
    """Return the name of an event's class in lower case with dashes, such as `round-began`."""
    return re.sub(r"\B(?=[A-Z])", "-", type(event).__name__).lower()
