"""What the cards revealed so far tell of the rest of Maurice's game."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from referee.lab.hauls import officer_is_due
from referee.lab.odds import Odds, odds_from
from referee.rules.cards import Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice
from referee.rules.unseen import doubt, pile_of


class Forecast(NamedTuple):
    odds: Odds  # of his final score, if nobody else is stabbed
    police_next: Fraction | None  # the chance that his next card is police; None when he has no card left
    stabs: dict[int, Fraction]  # by occupied room, the francs that a stab there now takes off his mean


def forecast(
    level: Level, revealed: Sequence[Guest | Card], maurice: Maurice[Guest] | Maurice[Card]
) -> Forecast | None:
    """None if no deal of this level begins with these cards."""
    if len(revealed) > level.rounds + 1:
        return None
    if any(doubt(level, revealed[:at], card.guest) for at, card in enumerate(revealed)):
        return None
    odds = odds_from(level, revealed, maurice)
    occupied = [room for room, guest in enumerate(maurice.rooms, 1) if guest]
    stabs = {room: odds.mean - odds_from(level, revealed, maurice.stab(room)[0]).mean for room in occupied}
    position = len(revealed)
    if position > level.rounds:
        return Forecast(odds, None, stabs)
    return Forecast(odds, Fraction(officer_is_due(level, revealed), pile_of(level, position).stop - position), stabs)
