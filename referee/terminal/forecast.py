"""What `odds` says during a game."""

from collections.abc import Sequence
from fractions import Fraction

from referee.lab.forecast import forecast
from referee.lab.odds import Odds
from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice
from referee.terminal.chart import decimal, percent
from referee.words.names import guest_name


def forecast_lines(
    level: Level,
    revealed: Sequence[Guest | Card],
    maurice: Maurice[Guest] | Maurice[Card],
    *,
    ascii_only: bool = False,
) -> list[str]:
    """Paragraphs to wrap. They rest on the cards revealed, and on nothing else."""
    ahead = forecast(level, revealed, maurice)
    if ahead is None:
        return [_("No forecast can be made: the cards revealed do not fit this level.")]
    lines = [_final_score(ahead.odds), _police(ahead.police_next)]
    if ahead.stabs:
        lines.append(_("What a stab now would cost him, on average:"))
    for room, guest in enumerate(maurice.rooms, 1):
        if guest:
            lines.append(f"{'-' if ascii_only else '•'} {_stab(room, guest, ahead.stabs[room])}")
    return lines


def _final_score(odds: Odds) -> str:
    if len(odds.scores) == 1:
        return _("With no more stabs, Maurice ends with {score}F.").format(score=odds.mean)
    text = _(
        "With no more stabs, Maurice ends with about {mean}F: from {low} to {high}F at least 8 times in 10, "
        "and never more than {most}F."
    )
    return text.format(mean=round(odds.mean), low=odds.percentile(10), high=odds.percentile(90), most=max(odds.scores))


def _police(chance: Fraction | None) -> str:
    if chance is None:
        return _("He has no card left to reveal.")
    return _("Chance that his next card is police: {chance}.").format(chance=percent(chance, 0))


def _stab(room: int, guest: Guest | Card, cost: Fraction) -> str:
    if cost < 0:
        text = _("room {room}, {guest}: he would gain {francs}F")
    else:
        text = _("room {room}, {guest}: {francs}F") if cost else _("room {room}, {guest}: nothing")
    return text.format(room=room, guest=guest_name(guest), francs=decimal(abs(cost), int(cost.denominator > 1)))
