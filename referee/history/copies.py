"""Comparing several saves of one game, and picking the one that counts."""

from collections.abc import Iterable
from operator import attrgetter

from referee.history.entries import HistoryEntry
from referee.rules.setup import Mode
from referee.storage.save_format import moves_in


def continues(copy: HistoryEntry, other: HistoryEntry, with_undone: bool = False) -> bool:
    """Check whether a copy has all the moves of another. For a recorded game, check whether it is the later one."""
    if copy.fingerprint == other.fingerprint:
        return True
    if copy.setup.mode is Mode.RECORDED:
        return copy.played > other.played
    if copy.with_player(None).setup != other.with_player(None).setup:
        return False
    moves, undone = moves_in(copy.text())
    return (moves + undone if with_undone else moves)[: other.moves] == moves_in(other.text())[0]


def supersedes(copy: HistoryEntry, other: HistoryEntry) -> bool:
    """Check whether a copy makes another needless, counting the moves that it could redo."""
    return continues(copy, other, with_undone=True)


def group_by_id(entries: Iterable[HistoryEntry]) -> list[list[HistoryEntry]]:
    copies: dict[str, list[HistoryEntry]] = {}
    for entry in entries:
        copies.setdefault(entry.id, []).append(entry)
    return list(copies.values())


def merge_all(entries: Iterable[HistoryEntry]) -> list[HistoryEntry]:
    """Return one entry for each game, the oldest first."""
    return sorted(map(merge_copies, group_by_id(entries)), key=attrgetter("started", "played", "id"))


def merge_copies(copies: list[HistoryEntry]) -> HistoryEntry:
    """Return the copy that counts, with the others attached.

    It is the one that changed last, unless that one is a spare or only lags behind another.
    """
    if len(copies) == 1:
        return copies[0]
    furthest = max(copies, key=lambda copy: (copy.finished, copy.played, not copy.fault))
    if furthest.fault:  # The player must hear of it, and resume it to recover it.
        return furthest
    undamaged = [copy for copy in copies if not copy.fault]
    undamaged.sort(key=lambda copy: (not copy.labels.spare, copy.labels.changed), reverse=True)
    counting = undamaged[0]
    for copy in undamaged[1:]:
        if not copy.labels.spare and supersedes(copy, counting) and not supersedes(counting, copy):
            counting = copy
    rest = [copy for copy in undamaged if copy is not counting]
    differing: list[HistoryEntry] = []
    for copy in sorted(rest, key=attrgetter("moves"), reverse=True):
        if not any(supersedes(other, copy) for other in (counting, *differing)):
            differing.append(copy)
    return counting._replace(copies=(counting, *rest), other_copies=tuple(differing))
