"""The player's moves in a full game. They name roles, since copies of a card are alike. `str()` gives the notation."""

from dataclasses import dataclass
from operator import attrgetter

from referee.rules.annexes import Annex
from referee.rules.cards import Role

Payment = tuple[Role, ...]
_ORDER = attrgetter("index")


class _PaidMove:
    """A base for moves with a payment. It sorts their targets and accomplices, so that their order does not matter."""

    __slots__ = ()
    payment: Payment

    def __post_init__(self) -> None:
        if len(self.payment) > 1:
            object.__setattr__(self, "payment", tuple(sorted(self.payment, key=_ORDER)))
        if len(rooms := getattr(self, "rooms", ())) > 1:
            object.__setattr__(self, "rooms", tuple(sorted(rooms)))
        if len(graves := getattr(self, "graves", ())) > 1:
            object.__setattr__(self, "graves", tuple(sorted(graves, key=lambda grave: (grave[0].index, grave[1].id))))


def _payment_notation(payment: Payment) -> str:
    return f" with {' '.join(role.id for role in payment)}" if payment else ""


def _targets_notation(rooms: tuple[int, ...], peasants: int) -> str:
    return " ".join([*map(str, rooms), *["peasant"] * peasants])


@dataclass(frozen=True, slots=True)
class Place:
    """Give the waiting traveler a room."""

    room: int

    def __str__(self) -> str:
        return f"place {self.room}"


@dataclass(frozen=True, slots=True)
class Bribe(_PaidMove):
    """Take into hand the travelers of some rooms, or else peasants from the bistro."""

    rooms: tuple[int, ...] = ()
    peasants: int = 0
    payment: Payment = ()

    def __str__(self) -> str:
        return f"bribe {_targets_notation(self.rooms, self.peasants)}{_payment_notation(self.payment)}"


@dataclass(frozen=True, slots=True)
class Build(_PaidMove):
    """Turn a card in hand into its annex. `room` is the one that gets a key or Room Service."""

    role: Role
    room: int | None = None
    payment: Payment = ()

    def __str__(self) -> str:
        return f"build {self.role.id}{'' if self.room is None else f' in {self.room}'}{_payment_notation(self.payment)}"


@dataclass(frozen=True, slots=True)
class Kill(_PaidMove):
    """Kill the travelers of some rooms, or else a peasant in the bistro."""

    rooms: tuple[int, ...] = ()
    peasants: int = 0
    payment: Payment = ()

    def __str__(self) -> str:
        return f"kill {_targets_notation(self.rooms, self.peasants)}{_payment_notation(self.payment)}"


@dataclass(frozen=True, slots=True)
class Bury(_PaidMove):
    """Put each corpse under its annex."""

    graves: tuple[tuple[Role, Annex], ...]
    payment: Payment = ()

    def __str__(self) -> str:
        graves = " ".join(f"{corpse.id} under {annex.id}" for corpse, annex in self.graves)
        return f"bury {graves}{_payment_notation(self.payment)}"


@dataclass(frozen=True, slots=True)
class Stab(_PaidMove):
    """Kill the guest of one of Maurice's rooms."""

    room: int
    payment: Payment = ()

    def __str__(self) -> str:
        return f"stab {self.room}{_payment_notation(self.payment)}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Do nothing, or launder tens of francs into checks."""

    checks: int = 0

    def __str__(self) -> str:
        return f"launder {self.checks}" if self.checks else "pass"


Move = Place | Bribe | Build | Kill | Bury | Stab | Pass
