"""A full game's moves split into an action and its targets, so that a player can pick one target at a time."""

from collections import Counter
from collections.abc import Hashable, Iterable

from referee.rules.moves import Bribe, Bury, Kill, Move


def action_of(move: Move) -> str:
    """Return the name of a move's action, like `kill`: the first word of its notation."""
    return str(move).split()[0]


def _targets(move: Move) -> Counter[Hashable]:
    """Return a move's targets. Only rooms and corpses come several at a time: any other move is its own target."""
    if isinstance(move, Bury):
        return Counter(move.graves)
    return Counter(move.rooms if isinstance(move, Bribe | Kill) and move.rooms else [move])


def with_one_more_target(moves: Iterable[Move], begun: Move | None) -> dict[Move, bool]:
    """Return the unpaid moves with one target more than `begun`, each with whether it could take yet another."""
    picked = _targets(begun) if begun else Counter()
    by_size: dict[int, dict[Move, Counter[Hashable]]] = {1: {}, 2: {}}
    for move in moves:
        targets = _targets(move)
        if targets.total() - picked.total() in by_size and picked <= targets:
            by_size[targets.total() - picked.total()][move] = targets
    return {move: any(targets <= more for more in by_size[2].values()) for move, targets in by_size[1].items()}
