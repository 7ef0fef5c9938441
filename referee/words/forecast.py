"""What a forecast says of the rest of Maurice's game."""

from fractions import Fraction

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.words.names import guest_name
from referee.words.numbers import decimal, percent


def no_forecast() -> str:
    return _("No forecast can be made: the cards revealed do not fit this level.")


def final_score(mean: Fraction, low: int, high: int, most: int) -> str:
    """`low` and `high` are the 10th and 90th percentiles."""
    if mean == most:
        return _("With no more stabs, Maurice ends with {score}F.").format(score=most)
    text = _(
        "With no more stabs, Maurice ends with about {mean}F: from {low} to {high}F at least 8 times in 10, "
        "and never more than {most}F."
    )
    return text.format(mean=round(mean), low=low, high=high, most=most)


def police_next(chance: Fraction | None) -> str:
    if chance is None:
        return _("He has no card left to reveal.")
    return _("Chance that his next card is police: {chance}.").format(chance=percent(chance, 0))


def stabs_title() -> str:
    return _("What a stab now would cost him, on average:")


def stab_cost(room: int, guest: Guest | Card, cost: Fraction) -> str:
    if cost < 0:
        text = _("room {room}, {guest}: he would gain {francs}F")
    else:
        text = _("room {room}, {guest}: {francs}F") if cost else _("room {room}, {guest}: nothing")
    return text.format(room=room, guest=guest_name(guest), francs=_amount(abs(cost)))


def francs(mean: Fraction) -> str:
    return f"{_amount(mean)}F"


def _amount(mean: Fraction) -> str:
    return decimal(mean, int(mean.denominator > 1))
