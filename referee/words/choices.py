"""The labels of the choices that are not moves, and the messages after an undo or a redo."""

from collections import Counter
from collections.abc import Iterable

from referee.locale import N_, _, ngettext

_MOST_NAMED = 4  # moves, when many are undone at once
_LABELS = {
    "yes": N_("yes"),
    "no": N_("no"),
    "back": N_("back"),
    "undo": N_("undo"),
    "redo": N_("redo"),
    "undo round": N_("undo the round"),
    "redo round": N_("redo the round"),
    "list": N_("list"),
    "place all": N_("the proposed rooms for all"),
    "lesson": N_("back to the lesson"),
    "what-is-new": N_("I know The Bloody Inn: only what is new"),
    "bribe": N_("bribe"),
    "build": N_("build"),
    "kill": N_("kill"),
    "bury": N_("bury"),
    "stab": N_("stab"),
    "launder": N_("launder"),
}


def choice_label(word: str) -> str:
    return _(_LABELS[word])


def style_changed_text(brief: bool) -> str:
    return _("The style is now brief, with no reminders.") if brief else _("The reminders are back.")


def undone_moves_text(moves: Iterable[str]) -> str:
    return _("Taken back: {what}.").format(what=_list_moves(moves))


def cancelled_move_text(move: str) -> str:
    return _("Not played: {what}.").format(what=move)


def redone_moves_text(moves: Iterable[str]) -> str:
    return _("Played again: {what}.").format(what=_list_moves(moves))


def _list_moves(moves: Iterable[str]) -> str:
    """List some moves, grouping repeats and only counting those past the first few."""
    names = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(moves).items()]
    what = _("; ").join(names[:_MOST_NAMED]) or _("the move that you had begun")
    if len(names) > _MOST_NAMED:
        more = len(names) - _MOST_NAMED
        what += _("; ") + ngettext("and {n} more move", "and {n} more moves", more).format(n=more)
    return what
