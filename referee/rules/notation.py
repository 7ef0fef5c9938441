"""Reading back what `str()` writes of a move. What people type is read by `referee.typed`."""

from collections.abc import Mapping
from typing import TypeVar

from referee.rules.annexes import ANNEXES
from referee.rules.cards import ROLES
from referee.rules.errors import IllegalMove
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Place, Stab

T = TypeVar("T")


def parse_move(text: str) -> Move:
    """The move that a notation such as `kill 2 with monk peasant` stands for."""
    what, _, payers = " ".join(text.lower().split()).partition(" with ")
    try:
        return _move(what.split(), tuple(_named(ROLES, id) for id in payers.split()))
    except ValueError:
        raise IllegalMove("notation", text=text) from None


def _move(words: list[str], payment: Payment) -> Move:
    match words:
        case ["place", room] if not payment:
            return Place(int(room))
        case ["pass"] if not payment:
            return Pass()
        case ["launder", checks] if not payment:
            return Pass(int(checks))
        case ["stab", room]:
            return Stab(int(room), payment)
        case ["bribe" | "kill" as verb, *targets]:
            rooms = tuple(int(target) for target in targets if target != "peasant")
            return (Bribe if verb == "bribe" else Kill)(rooms, len(targets) - len(rooms), payment)
        case ["build", role]:
            return Build(_named(ROLES, role), None, payment)
        case ["build", role, "in", room]:
            return Build(_named(ROLES, role), int(room), payment)
        case ["bury", *graves] if set(graves[1::3]) == {"under"}:
            pairs = zip(graves[::3], graves[2::3], strict=True)
            return Bury(tuple((_named(ROLES, corpse), _named(ANNEXES, annex)) for corpse, annex in pairs), payment)
    raise ValueError


def _named(known: Mapping[str, T], id: str) -> T:
    if id not in known:
        raise ValueError(id)
    return known[id]
