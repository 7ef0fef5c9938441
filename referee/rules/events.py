"""What happened, as facts. Whoever shows an event words it. Rooms are numbered from 1."""

import re
from dataclasses import dataclass

from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest


@dataclass(frozen=True)
class Arrived:
    """A guest took Maurice's room 1; the shift stopped at room `filled`, or pushed someone out."""

    guest: Guest | Card
    filled: int | None


@dataclass(frozen=True)
class Kidnapped:
    captive: Guest | Card


@dataclass(frozen=True)
class Smuggled:
    captive: Guest | Card


@dataclass(frozen=True)
class Arrested:
    officer: Guest | Card
    captive: Guest | Card
    room: int


@dataclass(frozen=True)
class Stabbed:
    victim: Guest | Card
    room: int


@dataclass(frozen=True)
class RoundBegan:
    round: int


@dataclass(frozen=True)
class Reshuffled:
    cards: int


@dataclass(frozen=True)
class Seated:
    traveler: Card
    room: int


@dataclass(frozen=True)
class Paid:
    """Accomplices were played: some came back to the hand, the others were spent."""

    returned: tuple[Card, ...]
    spent: tuple[Card, ...]


@dataclass(frozen=True)
class Bribed:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Built:
    annex: Annex
    room: int | None


@dataclass(frozen=True)
class Killed:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Buried:
    corpse: Card
    annex: Annex


@dataclass(frozen=True)
class Laundered:
    checks: int


@dataclass(frozen=True)
class Gained:
    """Money from `source` (burial, annex, service or rent): `francs` reached the track and `wasted` did not."""

    source: str
    francs: int
    wasted: int


@dataclass(frozen=True)
class WagesPaid:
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
    """A kind is written like `round-began`."""
    return re.sub(r"\B(?=[A-Z])", "-", type(event).__name__).lower()
