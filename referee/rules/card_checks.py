"""The checks of whether a card can be Maurice's next, given the level and the cards revealed so far."""

from collections.abc import Sequence

from referee.rules.cards import POLICE, VALUES, Card, Guest
from referee.rules.errors import RuleError
from referee.rules.levels import Level


def pile_positions(level: Level, position: int) -> range:
    """Return the positions, among Maurice's cards, of the pile that includes `position`.

    Position 0, room 1's card, stands alone.
    """
    start = 0
    for size in (1, *level.pile_sizes):
        if position < start + size:
            break
        start += size
    return range(start, start + size)


def card_conflict(level: Level, revealed: Sequence[Guest | Card], card: Guest) -> RuleError | None:
    """Return why a card cannot be Maurice's next after those revealed, or None if it can be."""
    position = len(revealed)
    pile = pile_positions(level, position)
    officer_seen = any(seen.is_police for seen in revealed[pile.start :])
    copies_seen = sum(seen.value == card.value and seen.is_police == card.is_police for seen in revealed)
    if card.is_police:
        if not level.police:
            return RuleError("doubt-no-police")
        if position == 0:
            return RuleError("doubt-police-first")
        if officer_seen:
            return RuleError("doubt-second-officer", first=pile.start, last=pile[-1])
        if copies_seen >= (most := sum(officer.value == card.value for officer in POLICE)):
            return RuleError("doubt-police-value", value=card.value, most=most)
    elif level.police and position and position == pile[-1] and not officer_seen:
        return RuleError("doubt-no-officer", first=pile.start, last=pile[-1])
    elif copies_seen >= (most := level.values[VALUES.index(card.value)]):
        return RuleError("doubt-value", value=card.value, most=most)
    return None


def card_conflicts(level: Level, cards: Sequence[Guest | Card]) -> dict[int, RuleError]:
    """Map the position of each of Maurice's cards that does not fit the level to the reason why."""
    return {
        position: reason
        for position, card in enumerate(cards)
        if (reason := card_conflict(level, cards[:position], card.guest))
    }
