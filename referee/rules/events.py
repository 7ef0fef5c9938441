"""What happened, as facts. Whoever shows an event words it. Rooms are numbered from 1."""

from typing import NamedTuple

from referee.rules.annexes import Annex
from referee.rules.cards import Card, Guest


class Arrived(NamedTuple):
    """A guest took Maurice's room 1; the shift stopped at room `filled`, or pushed someone out."""

    guest: Guest | Card
    filled: int | None


class Kidnapped(NamedTuple):
    captive: Guest | Card


class Smuggled(NamedTuple):
    captive: Guest | Card


class Arrested(NamedTuple):
    officer: Guest | Card
    captive: Guest | Card
    room: int


class Stabbed(NamedTuple):
    victim: Guest | Card
    room: int


class RoundBegan(NamedTuple):
    round: int


class Reshuffled(NamedTuple):
    cards: int


class Seated(NamedTuple):
    traveler: Card
    room: int


class Paid(NamedTuple):
    """Accomplices were played: some came back to the hand, the others were spent."""

    returned: tuple[Card, ...]
    spent: tuple[Card, ...]


class Bribed(NamedTuple):
    cards: tuple[Card, ...]


class Built(NamedTuple):
    annex: Annex
    room: int | None


class Killed(NamedTuple):
    cards: tuple[Card, ...]


class Buried(NamedTuple):
    corpse: Card
    annex: Annex


class Laundered(NamedTuple):
    checks: int


class Gained(NamedTuple):
    """Money from `source` (burial, annex, service or rent): `francs` reached the track and `wasted` did not."""

    source: str
    francs: int
    wasted: int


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
