"""The method for putting real cards in the order of a seed's deal without seeing them.

The sorted pack is dealt face down into nine piles twice, which can reach any order.
"""

from typing import NamedTuple

from referee.rules.cards import TRAVELERS, Card
from referee.rules.deals import Deal
from referee.rules.levels import Level

SORTED_PACK = TRAVELERS  # the pack, face down, from the top
PILES = 9
GROUP = 5  # numbers that the eye takes in at once
ROW = 2 * GROUP
ROWS = len(SORTED_PACK) // ROW
STEPS = ("sort", *("deal",) * ROWS, "gather", *("deal",) * ROWS, "gather")

DealingPass = tuple[int, ...]  # for each top card in turn, its pile


class StackingPlan(NamedTuple):
    """The instructions for stacking a deal: the pile to which each card goes, in each of two passes."""

    level: Level
    passes: tuple[DealingPass, DealingPass]


def maurice_pile_count(level: Level) -> int:
    """Return how many piles hold only Maurice's cards after the second pass, so that nobody has to count them off."""
    return _piles_for(level.rounds + 1)


def plan_stacking(deal: Deal) -> StackingPlan:
    """Work out the two passes that turn the sorted pack into a deal.

    Dealing turns a pile over. So a card's second pile is its share of the final pack, and its first pile gives its
    place within that share, the highest number on top.
    """
    shares = [*_shares(deal.order), *_shares((*deal.player, *deal.removed))]
    first: dict[Card, int] = {}
    skipped = 0  # A short share skips some piles, each in turn, which keeps the piles even.
    for share in shares:
        left_out = {(skipped + nth) % PILES + 1 for nth in range(PILES - len(share))}
        skipped += len(left_out)
        first.update(zip(share, (pile for pile in range(PILES, 0, -1) if pile not in left_out), strict=True))
    second = {card: pile for pile, share in enumerate(shares, 1) for card in share}
    gathered = sorted(SORTED_PACK, key=lambda card: (first[card], -card.index))
    return StackingPlan(
        deal.level, (tuple(first[card] for card in SORTED_PACK), tuple(second[card] for card in gathered))
    )


def pile_counts(piles: DealingPass) -> tuple[int, ...]:
    """Return the number of cards in each pile after a pass."""
    return tuple(map(piles.count, range(1, PILES + 1)))


def rows_of(piles: DealingPass) -> list[tuple[DealingPass, DealingPass]]:
    """Split the pile numbers of a pass into rows to display, each of two groups."""
    return [(piles[start : start + GROUP], piles[start + GROUP : start + ROW]) for start in range(0, len(piles), ROW)]


def _piles_for(cards: int) -> int:
    """Return the number of piles needed to hold this many cards, at nine cards at most in each."""
    return -(-cards // PILES)


def _shares(cards: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    """Split cards, in order, into the fewest nearly equal runs of nine cards at most."""
    count = _piles_for(len(cards))
    return [cards[len(cards) * nth // count : len(cards) * (nth + 1) // count] for nth in range(count)]
