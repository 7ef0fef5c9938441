"""The forecast of the rest of Maurice's game, from the cards revealed so far."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from referee.lab.odds import Odds, odds_from, unseen_values
from referee.lab.tunnels import officer_is_due
from referee.rules.card_checks import card_conflict, pile_positions
from referee.rules.cards import Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice


class MauriceForecast(NamedTuple):
    """The exact odds for the rest of Maurice's game, and what a stab would now cost him."""

    odds: Odds  # of his final score, if nobody else is stabbed
    police_next: Fraction | None  # the chance that his next card is police; None when he has no card left
    stabs: dict[int, Fraction]  # by occupied room, the francs that a stab there now takes off his mean


def forecast(
    level: Level, revealed: Sequence[Guest | Card], maurice: Maurice[Any], top: int | None = None
) -> MauriceForecast | None:
    """Forecast the rest of Maurice's game, or return None if no deal of this level begins with these cards.

    `top` is the value of his next card, if its back shows.
    """
    if len(revealed) > level.rounds + 1:
        return None
    if any(card_conflict(level, revealed[:at], card.guest) for at, card in enumerate(revealed)):
        return None
    position, police_next, next_cards = len(revealed), None, {}
    if position <= level.rounds:
        police_next = Fraction(officer_is_due(level, revealed), pile_positions(level, position).stop - position)
    if top and police_next is not None:
        if not (next_cards := _next_card_chances(top, level, revealed, police_next)):
            return None
        police_next = next_cards.get(Guest(top, is_police=True), Fraction())
    odds = _odds(level, revealed, maurice, next_cards)
    occupied = [room for room, guest in enumerate(maurice.rooms, 1) if guest]
    stabs = {room: odds.mean - _odds(level, revealed, maurice.stab(room)[0], next_cards).mean for room in occupied}
    return MauriceForecast(odds, police_next, stabs)


def _next_card_chances(
    top: int, level: Level, revealed: Sequence[Guest | Card], police: Fraction
) -> dict[Guest, Fraction]:
    """Return the chance of each card that a back worth `top` may hide. A back shows the value but not the type."""
    lots = zip((False, True), (1 - police, police), unseen_values(level, revealed), strict=True)
    chances = {
        Guest(top, is_police): chance * lot[top] / lot.total() for is_police, chance, lot in lots if chance and lot[top]
    }
    return {card: chance / sum(chances.values()) for card, chance in chances.items()}


def _odds(
    level: Level, revealed: Sequence[Guest | Card], maurice: Maurice[Any], next_cards: dict[Guest, Fraction]
) -> Odds:
    """Return the odds of Maurice's final score, given the chance of each next card if its back shows."""
    if not next_cards:
        return odds_from(level, revealed, maurice)
    scores: dict[int, Fraction] = defaultdict(Fraction)
    for card, chance in next_cards.items():
        for score, score_chance in odds_from(
            level, (*revealed, card), maurice.investigate()[0].welcome(card)[0]
        ).scores.items():
            scores[score] += chance * score_chance
    return Odds(dict(sorted(scores.items())))
