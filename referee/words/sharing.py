"""What a friend gets from a line or a link, and what may go wrong with a seed on its way."""

from referee.locale import _
from referee.rules.setup import AnyView, Mode, Setup
from referee.seeds import hard_to_retype
from referee.words.text import and_list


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


def retyping_warning(seed: str) -> str | None:
    if not (signs := hard_to_retype(seed)):
        return None
    text = _("This seed is hard to retype from paper, and a slip gives another deal. It holds {signs}.")
    return text.format(signs=and_list(map(_sign_name, signs[:5])))


def _sign_name(sign: str) -> str:
    if len(sign) > 1:
        return _("several spaces in a row")
    return _("a curly apostrophe") if sign == "’" else f"U+{ord(sign):04X}"
