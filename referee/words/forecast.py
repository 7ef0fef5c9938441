"""The sentences of a forecast: the likely final scores, and what a stab would cost Maurice."""

from fractions import Fraction

from referee.locale import _, ngettext
from referee.rules.cards import Card, Guest
from referee.words.names import guest_name
from referee.words.numbers import format_percent


def no_forecast_text() -> str:
    return _("No forecast can be made: the cards revealed do not fit this level.")


def impossible_back_text(top: int) -> str:
    """Say that Maurice's next card cannot have the value that the player read on its back."""
    return _("At this level, his next card cannot be worth {value}F. Check it, and the earlier ones.").format(value=top)


def maurice_forecast_text(mean: Fraction, low: int, high: int, most: int) -> str:
    """Say what Maurice ends with if nobody else is stabbed. `low` and `high` are the 10th and 90th percentiles."""
    if mean == most:
        return _("With no more stabs, Maurice ends with {score}F.").format(score=most)
    text = _(
        "With no more stabs, Maurice ends with about {mean}F: from {low} to {high}F at least 8 times in 10, "
        "and never more than {most}F."
    )
    return text.format(mean=round(mean), low=low, high=high, most=most)


def police_chance_text(chance: Fraction | None, top: int | None) -> str:
    """Give the chance that Maurice's next card is an officer. `top` is its value, if its back is seen."""
    if chance is None:
        return _("He has no card left to reveal.")
    if top:
        text = _("Chance that his next card, worth {value}F, is an officer: {chance}.")
        return text.format(value=top, chance=format_percent(chance, 0))
    return _("Chance that his next card is an officer: {chance}.").format(chance=format_percent(chance, 0))


def last_totals_text(money: int, maurice: int) -> str:
    """Say what the player has, and what Maurice ends with, once the player has no action left."""
    return _("You have {money}F, and Maurice ends with {his}F.").format(money=money, his=maurice)


def player_forecast_text(money: int, final: int, usual_range: tuple[int, int] | None) -> str:
    """Say what the player can expect to end with. There is no range where the bot was not measured."""
    if usual_range is None:
        text = _(
            "You have {money}F. If you earn as our best bot does from here, you end with very roughly {final}F: it was "
            "only measured on the ladder, with no house rule."
        )
        return text.format(money=money, final=final)
    text = _(
        "You have {money}F. If you earn as our best bot does from here, you end with about {final}F: from {low} to "
        "{high}F, 8 times in 10."
    )
    return text.format(money=money, final=final, low=usual_range[0], high=usual_range[1])


def expected_margin_text(margin: int) -> str:
    """Compare the two expected final scores. `margin` is the player's less Maurice's."""
    if not margin:
        return _("That is about what Maurice makes with no more stabs.")
    if margin > 0:
        return _("That is {n}F more than Maurice makes with no more stabs.").format(n=margin)
    return _("That is {n}F less than Maurice makes with no more stabs.").format(n=-margin)


def how_to_catch_up(stabs: int | None, cost: int, is_out_of_reach: bool) -> str:
    """Say how to catch up. `stabs` would do it, at that `cost` to Maurice; it is None if stabs alone would not."""
    if is_out_of_reach:
        return _("A win is now very unlikely, even with stabs.")
    if stabs is None:
        return _("To win, you need to stab well, and to do better than these averages.")
    return ngettext(
        "{n} good stab would put you ahead, by taking up to {cost}F off him.",
        "{n} good stabs would put you ahead, by taking up to {cost}F off him.",
        stabs,
    ).format(n=stabs, cost=cost)


def burials_due_text(burials: int) -> str:
    text = ngettext("The level asks for {n} more burial.", "The level asks for {n} more burials.", burials)
    return text.format(n=burials)


def stab_costs_title() -> str:
    return _("What a stab now would cost him, on average:")


def stab_cost_text(room: int, guest: Guest | Card, cost: Fraction) -> str:
    if round(cost) < 0:
        text = _("room {room}, {guest}: he would gain {francs}F")
    elif round(cost):
        text = _("room {room}, {guest}: {francs}F")
    else:
        text = _("room {room}, {guest}: next to nothing") if cost else _("room {room}, {guest}: nothing")
    return text.format(room=room, guest=guest_name(guest), francs=abs(round(cost)))


def rounded_francs_text(mean: Fraction) -> str:
    return f"{round(mean)}F"
