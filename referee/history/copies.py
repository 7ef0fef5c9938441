"""Several copies of one game: which replace which, and which one is shown."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from referee.history.entries import Entry
from referee.history.players import Players, is_made_up
from referee.storage.save_format import moves_in


def replaces(copy: Entry, other: Entry) -> bool:
    """Whether it has all that the other has, and was played no earlier."""
    if (copy.played, copy.marks.chosen) < (other.played, other.marks.chosen):
        return False
    ours, theirs = copy.marks.edits, other.marks.edits
    if ours != theirs:
        return ours[: len(theirs)] == theirs
    if copy.setup._replace(player=None) != other.setup._replace(player=None):
        return False
    return copy.line == other.line or (copy.moves > other.moves and _moves(copy)[: other.moves] == _moves(other))


@lru_cache(maxsize=100)
def _moves(copy: Entry) -> list[str]:
    return moves_in(copy.text())


def furthest(copies: Iterable[Entry]) -> list[Entry]:
    """Gives the copies that no other replaces."""
    kept: list[Entry] = []
    for copy in sorted(copies, key=lambda copy: (copy.played, copy.marks.chosen, copy.moves), reverse=True):
        if not any(replaces(other, copy) for other in kept):
            kept.append(copy)
    return kept


def with_last_word(copy: Entry, copies: list[Entry]) -> Entry:
    """Adds what any of the copies last heard of who played, and of whether the game counts."""
    signer = max(copies, key=_signature)
    judged, forgotten = max((each.marks.judged, each.marks.forgotten) for each in copies)
    marks = copy.marks._replace(history=signer.marks.history, guest=signer.marks.guest, signed=signer.marks.signed)
    return copy.marked(marks._replace(judged=judged, forgotten=forgotten), signer.setup.player)


def _signature(copy: Entry) -> tuple[int, bool, str, bool, str]:
    marks = copy.marks
    return marks.signed, not is_made_up(marks.history), marks.history, marks.guest, copy.setup.player or ""


def is_my_own(copy: Entry, players: Players) -> bool:
    """A game of this history, which nobody else has touched."""
    return players.of(copy).is_local and (not copy.marks.hand or copy.marks.hand in players.mine)


def one_game(copies: list[Entry], players: Players) -> Entry:
    """The copy that counts, with the others. What someone else has done to my game only counts once I choose it."""
    if len(copies) == 1:
        return copies[0]
    if (best := max(copies, key=_standing)).fault:  # The player must hear of it, and resume it to recover it.
        return best
    whole = [copy for copy in copies if not copy.fault]
    trusted = [copy for copy in whole if is_my_own(copy, players)] or whole
    shown, *rivals = sorted(furthest(trusted), key=_preference, reverse=True)
    is_settled = all(rival.played_at <= shown.marks.chosen for rival in rivals)
    lines = {shown.line, *(rival.line for rival in rivals)}
    rivals += [copy for copy in furthest(whole) if copy.line not in lines]
    return with_last_word(shown, trusted)._replace(copies=tuple(whole), rivals=tuple(rivals), is_settled=is_settled)


def _standing(copy: Entry) -> tuple[bool, datetime, bool]:
    return copy.finished, copy.played, not copy.fault


def _preference(copy: Entry) -> tuple[int, bool, int, datetime, str]:
    """Until the player chooses, opening an old copy takes neither a result nor a round away."""
    return copy.marks.chosen, copy.finished, copy.moves, copy.played, copy.line
