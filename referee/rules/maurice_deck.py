"""The cards of a printed deck for Maurice, whose common back hides his next guest. One set serves several levels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from referee.rules.cards import POLICE, VALUES, Guest
from referee.rules.levels import Level


class MauriceDeckCard(NamedTuple):
    """One card of Maurice's printed deck.

    `levels` are those that use this traveler. An officer has none, since officers are drawn at random.
    """

    guest: Guest
    copy: int
    levels: tuple[Level, ...] = ()


def maurice_deck_cards(levels: Sequence[Level]) -> list[MauriceDeckCard]:
    """List the cards to print so that Maurice's deck can be made at each of these levels."""
    travelers = [
        MauriceDeckCard(Guest(value, False), copy, tuple(level for level in levels if level.values[rank] >= copy))
        for rank, value in enumerate(VALUES)
        for copy in range(1, max(level.values[rank] for level in levels) + 1)
    ]
    return travelers + officer_cards(levels)


def officer_cards(levels: Sequence[Level]) -> list[MauriceDeckCard]:
    """List the officers to print: as few of each value as the levels need, and never more than the box has."""
    most = math.ceil(max(level.police for level in levels) / len(VALUES))
    return [
        MauriceDeckCard(Guest(value, True), copy)
        for value in VALUES
        for copy in range(1, min(most, sum(card.value == value for card in POLICE)) + 1)
    ]
