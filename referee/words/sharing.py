"""What a friend gets from a line or a link."""

from referee.locale import _
from referee.rules.setup import AnyView, Mode, Setup
from referee.words.board import as_far_as


def promise(setup: Setup, shared: Setup, view: AnyView) -> str:
    """`shared` is what the friend is given of that setup."""
    if setup.mode is Mode.FOLLOW and len(view.revealed) <= view.level.rounds:
        text = _("With this, a friend meets the same Maurice {so_far}, but draws other travelers:")
        return text.format(so_far=as_far_as(max(0, len(view.revealed) - 1)))
    if shared.mode is Mode.DEALT:
        return _("With this, a friend meets the same Maurice, but draws other travelers:")
    return _("With this, a friend gets the same cards, until the Exit is first reshuffled:")


def bg_stats_title() -> str:
    return _("Log this game in BG Stats")
