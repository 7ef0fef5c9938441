"""Text about the scores to aim for, and about the bot's win rate at each level."""

from referee.locale import _, ngettext
from referee.words.numbers import format_percent


def stab_count_text(stabs: int) -> str:
    return ngettext("{n} stab", "{n} stabs", stabs).format(n=stabs) if stabs else _("no stab")


def stab_assumptions_text(value: int, first: int, apart: int) -> str:
    """Say how the player is assumed to stab, in the figures for the scores to aim for."""
    text = _(
        "These figures suppose that you stab a {value}F traveler as soon as one is in his rooms, from round {first} "
        "and at least {apart} rounds apart."
    )
    return text.format(value=value, first=first, apart=apart)


def bot_win_rate_text(rate: float) -> str:
    return _("the bot wins {rate}").format(rate=format_percent(rate, 0))


def win_rate_caveat() -> str:
    return _("These rates are our best bot's, with no house rule. Yours may be lower at first.")
