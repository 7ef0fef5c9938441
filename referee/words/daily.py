"""Text for the deal of the day: the bot's result on it, and a line to share that spoils nothing."""

from datetime import date

from referee.locale import _
from referee.rules.scoring import Outcome, ResultReason
from referee.rules.setup import AnyView, Mode, Setup
from referee.words.history import day_in_words, loss_text, mark_as_later_try
from referee.words.in_force import house_rule_names
from referee.words.names import short_level_name


def daily_title() -> str:
    return _("Deal of the day")


def daily_intro_text() -> str:
    return _("Everyone meets the same Maurice today. Afterwards, see how the bot did, and share your result.")


def bot_result_text(bot: AnyView) -> str:
    """Say how the bot did on the deal of the day, from its final position. Players know this as the par."""
    return _("Par, which is the bot's game on this deal: {result}.").format(result=_result_text(bot))


def share_line_heading() -> str:
    return _("A line to share, which spoils nothing:")


def already_played_warning() -> str:
    return _("You have already begun this deal. Another game on it is marked as a later try, and sets no record.")


def later_try_note() -> str:
    """Say that this game sets no record, since its player had already seen the deal."""
    return _("This was a later try at this deal, so it is left out of the records.")


def line_to_share(setup: Setup, view: AnyView, is_later_try: bool) -> str:
    """Sum up a game at the deal of the day by its margin, which gives no card and neither total away."""
    assert setup.seed
    way = _("no cards") if setup.mode is Mode.FULL else _("real cards")
    terms = ", ".join([short_level_name(setup.level), way, *house_rule_names(setup.house_rules)])
    text = _("Maurice, deal of {day} ({terms}): {result}.")
    result = mark_as_later_try(_result_text(view)) if is_later_try else _result_text(view)
    return text.format(day=day_in_words(date.fromisoformat(setup.seed)), terms=terms, result=result)


def _result_text(view: AnyView) -> str:
    """Return a result such as "won by 12F", which gives neither total away."""
    result, money = view.result, view.final_money
    assert result
    if result.reason is not ResultReason.MONEY or money is None:
        return loss_text(result.reason)
    if result.outcome is Outcome.DRAW:
        return _("drawn")
    text = _("won by {n}F") if result.outcome is Outcome.WIN else _("lost by {n}F")
    return text.format(n=abs(money.total - view.maurice.score))
