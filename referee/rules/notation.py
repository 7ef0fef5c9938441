"""The parser of the notation that `str(move)` writes. What people type is read by `referee.typed` instead."""

from collections.abc import Mapping
from typing import TypeVar

from referee.rules.annexes import ANNEXES
from referee.rules.cards import ROLES
from referee.rules.errors import IllegalMove
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Place, Stab

T = TypeVar("T")


def parse_move(text: str) -> Move:
    """Return the move for a notation such as `kill 2 with monk peasant`. Raises IllegalMove if it is not one."""
    action, _, payers = " ".join(text.lower().split()).partition(" with ")
    try:
        return _build_move(action.split(), tuple(_look_up(ROLES, id) for id in payers.split()))
    except ValueError:
        raise IllegalMove("notation", text=text) from None


def _build_move(words: list[str], payment: Payment) -> Move:
    """Build a move from its payment and the words that come before `with`. Raises ValueError."""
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
            return Build(_look_up(ROLES, role), None, payment)
        case ["build", role, "in", room]:
            return Build(_look_up(ROLES, role), int(room), payment)
        case ["bury", *graves] if set(graves[1::3]) == {"under"}:
            pairs = zip(graves[::3], graves[2::3], strict=True)
            return Bury(tuple((_look_up(ROLES, corpse), _look_up(ANNEXES, annex)) for corpse, annex in pairs), payment)
    raise ValueError


def _look_up(known: Mapping[str, T], id: str) -> T:
    """Return the role or annex with this id. Raises ValueError if there is none."""
    if id not in known:
        raise ValueError(id)
    return known[id]
