"""What a friend gets from a line or a link."""

from referee.locale import _
from referee.rules.setup import AnyView, Mode, Setup


def promise(setup: Setup, view: AnyView) -> str:
    """For `setup.for_a_friend`."""
    if setup.mode is Mode.FOLLOW and len(view.revealed) <= view.level.rounds:
        text = _("With this, a friend meets the same Maurice as far as round {round}, but draws other travelers:")
        return text.format(round=len(view.revealed) - 1)
    if setup.mode in (Mode.FOLLOW, Mode.DEALT):
        return _("With this, a friend meets the same Maurice, but draws other travelers:")
    return _("With this, a friend gets the same cards, until the Exit is first reshuffled:")


def bg_stats_title() -> str:
    return _("Log this game in BG Stats")
