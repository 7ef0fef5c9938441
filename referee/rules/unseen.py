"""What the level and the cards revealed so far tell of Maurice's next card."""

from collections.abc import Sequence

from referee.rules.cards import POLICE, VALUES, Card, Guest
from referee.rules.errors import RuleError
from referee.rules.levels import Level


def pile_of(level: Level, position: int) -> range:
    """The positions in Maurice's order of the pile that holds one of them. Position 0, room 1's card, stands alone."""
    start = 0
    for size in (1, *level.pile_sizes):
        if position < start + size:
            break
        start += size
    return range(start, start + size)


def doubt(level: Level, revealed: Sequence[Guest | Card], card: Guest) -> RuleError | None:
    """Why this card cannot be Maurice's next, after those revealed; None if it can."""
    position = len(revealed)
    pile = pile_of(level, position)
    officer_seen = any(seen.is_police for seen in revealed[pile.start :])
    like_it = sum(seen.value == card.value and seen.is_police == card.is_police for seen in revealed)
    if card.is_police:
        if not level.police:
            return RuleError("doubt-no-police")
        if position == 0:
            return RuleError("doubt-police-first")
        if officer_seen:
            return RuleError("doubt-second-officer", first=pile.start, last=pile[-1])
        if like_it >= (most := sum(officer.value == card.value for officer in POLICE)):
            return RuleError("doubt-police-value", value=card.value, most=most)
    elif level.police and position and position == pile[-1] and not officer_seen:
        return RuleError("doubt-no-officer", first=pile.start, last=pile[-1])
    elif like_it >= (most := level.values[VALUES.index(card.value)]):
        return RuleError("doubt-value", value=card.value, most=most)
    return None


def doubts(level: Level, cards: Sequence[Guest | Card]) -> dict[int, RuleError]:
    """Return why each of Maurice's cards that does not fit the level cannot be there, by its position."""
    return {at: reason for at, card in enumerate(cards) if (reason := doubt(level, cards[:at], card.guest))}
