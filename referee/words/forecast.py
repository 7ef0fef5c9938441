"""What a forecast says of the rest of Maurice's game."""

from fractions import Fraction

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.words.names import guest_name
from referee.words.numbers import percent


def no_forecast() -> str:
    return _("No forecast can be made: the cards revealed do not fit this level.")


def no_such_back(top: int) -> str:
    return _("At this level, his next card cannot be worth {value}F. Check it, and the earlier ones.").format(value=top)


def final_score(mean: Fraction, low: int, high: int, most: int) -> str:
    """`low` and `high` are the 10th and 90th percentiles."""
    if mean == most:
        return _("With no more stabs, Maurice ends with {score}F.").format(score=most)
    text = _(
        "With no more stabs, Maurice ends with about {mean}F: from {low} to {high}F at least 8 times in 10, "
        "and never more than {most}F."
    )
    return text.format(mean=round(mean), low=low, high=high, most=most)


def police_next(chance: Fraction | None, top: int | None) -> str:
    if chance is None:
        return _("He has no card left to reveal.")
    if top:
        text = _("Chance that his next card, worth {value}F, is police: {chance}.")
        return text.format(value=top, chance=percent(chance, 0))
    return _("Chance that his next card is police: {chance}.").format(chance=percent(chance, 0))


def likely_gap(money: int, rounds: int, yours: int, his: int) -> str:
    if not rounds:
        return _("You have {money}F, and Maurice ends with {his}F.").format(money=money, his=his)
    if yours == his:
        gap = _("about level with Maurice")
    else:
        gap = _("{n}F ahead of Maurice") if yours > his else _("{n}F behind Maurice")
    text = _("You have {money}F. At our best bot's pace, you end with about {yours}F: {gap}.")
    return text.format(money=money, yours=yours, gap=gap.format(n=abs(yours - his)))


def stabs_to_close(stabs: int | None, worth: int) -> str:
    if stabs is None:
        return _("The stabs that you have time for would not close that gap: you must also earn faster.")
    if not stabs:
        return _("At that pace, you need no more stabs.")
    return ngettext(
        "{n} good stab would close that gap, by taking up to {worth}F off him.",
        "{n} good stabs would close that gap, by taking up to {worth}F off him.",
        stabs,
    ).format(n=stabs, worth=worth)


def burials_due(due: int) -> str:
    return ngettext("You also have {n} corpse still to bury.", "You also have {n} corpses still to bury.", due).format(
        n=due
    )


def stabs_title() -> str:
    return _("What a stab now would cost him, on average:")


def stab_cost(room: int, guest: Guest | Card, cost: Fraction) -> str:
    if round(cost) < 0:
        text = _("room {room}, {guest}: he would gain {francs}F")
    elif round(cost):
        text = _("room {room}, {guest}: {francs}F")
    else:
        text = _("room {room}, {guest}: next to nothing") if cost else _("room {room}, {guest}: nothing")
    return text.format(room=room, guest=guest_name(guest), francs=abs(round(cost)))


def francs(mean: Fraction) -> str:
    return f"{round(mean)}F"
