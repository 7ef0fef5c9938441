"""Stacking a seed's deal face down: the sorted pack is dealt twice into nine piles, which reaches any order."""

from typing import NamedTuple

from referee.rules.cards import TRAVELERS, Card
from referee.rules.deals import Deal
from referee.rules.levels import Level

START = TRAVELERS  # the pack, face down, from the top
PILES = 9
GROUP = 5  # numbers that the eye takes in at once
ROW = 2 * GROUP
ROWS = len(START) // ROW
STEPS = ("sort", *("deal",) * ROWS, "gather", *("deal",) * ROWS, "gather")

Pass = tuple[int, ...]  # for each top card in turn, its pile


class Stacking(NamedTuple):
    level: Level
    passes: tuple[Pass, Pass]


def his_piles(level: Level) -> int:
    """After the second pass, so many piles hold Maurice's cards and no other: nobody has to count them off."""
    return _piles_for(level.rounds + 1)


def stacking(deal: Deal) -> Stacking:
    """Dealing turns a pile over. So a card's second pile is its share of the final pack, and its first pile gives its
    place within that share, the highest number on top.
    """
    shares = [*_shares(deal.order), *_shares((*deal.player, *deal.removed))]
    first: dict[Card, int] = {}
    spared = 0  # a short share leaves piles out, each in turn, which keeps them even
    for share in shares:
        left_out = {(spared + nth) % PILES + 1 for nth in range(PILES - len(share))}
        spared += len(left_out)
        first.update(zip(share, (pile for pile in range(PILES, 0, -1) if pile not in left_out), strict=True))
    second = {card: pile for pile, share in enumerate(shares, 1) for card in share}
    gathered = sorted(START, key=lambda card: (first[card], -card.index))
    return Stacking(deal.level, (tuple(first[card] for card in START), tuple(second[card] for card in gathered)))


def pile_counts(piles: Pass) -> tuple[int, ...]:
    return tuple(map(piles.count, range(1, PILES + 1)))


def rows_of(piles: Pass) -> list[tuple[Pass, Pass]]:
    """Each is two groups."""
    return [(piles[at : at + GROUP], piles[at + GROUP : at + ROW]) for at in range(0, len(piles), ROW)]


def _piles_for(cards: int) -> int:
    return -(-cards // PILES)


def _shares(cards: tuple[Card, ...]) -> list[tuple[Card, ...]]:
    count = _piles_for(len(cards))
    return [cards[len(cards) * nth // count : len(cards) * (nth + 1) // count] for nth in range(count)]
