"""The exact odds of Maurice's final score."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from referee.lab.tunnels import TunnelContents, final_tunnels
from referee.rules.cards import POLICE, VALUES, Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice

_OFFICERS = Counter(card.value for card in POLICE)


class Odds(NamedTuple):
    """The distribution of Maurice's final score: `scores` gives the chance of each possible one, from the lowest."""

    scores: dict[int, Fraction]

    @property
    def mean(self) -> Fraction:
        return sum((score * chance for score, chance in self.scores.items()), Fraction())

    def percentile(self, p: int) -> int:
        """Return the lowest score that Maurice stays at or under in at least p% of games."""
        so_far = Fraction()
        for score, chance in self.scores.items():
            so_far += chance
            if p >= 0 and so_far * 100 >= p:
                return score
        raise ValueError(f"a percentile runs from 0 to 100, not {p}")

    def chance_to_beat(self, money: int) -> Fraction:
        """Return the chance that this sum is more than Maurice's score. A tie does not beat him."""
        return sum((chance for score, chance in self.scores.items() if score < money), Fraction())


def score_odds(level: Level) -> Odds:
    """Return the odds of Maurice's final score at a level, when nobody is stabbed."""
    return odds_from(level, (), Maurice[Guest]())


def odds_from(level: Level, revealed: Sequence[Guest | Card], maurice: Maurice[Guest] | Maurice[Card]) -> Odds:
    """Return the odds of Maurice's final score from a position on, when nobody else is stabbed."""
    travelers, officers = unseen_values(level, revealed)
    return odds_of_tunnels(final_tunnels(level, revealed, maurice), travelers, officers)


def unseen_values(level: Level, revealed: Sequence[Guest | Card]) -> tuple[Counter[int], Counter[int]]:
    """Count, by value, the travelers still in Maurice's deck, and the officers that could be."""
    travelers, officers = Counter(dict(zip(VALUES, level.values, strict=True))), _OFFICERS.copy()
    for card in revealed:
        (officers if card.is_police else travelers)[card.value] -= 1
    return travelers, officers


def odds_of_tunnels(
    tunnels: Counter[TunnelContents], travelers: Mapping[int, int], officers: Mapping[int, int] = _OFFICERS
) -> Odds:
    """Return the odds of the score, when each tunnel's unseen cards are drawn from these travelers and officers."""
    traveler_draws, officer_draws = _ways_to_draw(travelers), _ways_to_draw(officers)
    scores: dict[int, Fraction] = defaultdict(Fraction)
    for tunnel, ways in tunnels.items():
        sums: dict[int, int] = defaultdict(int)
        for officer_francs, officer_ways in officer_draws[tunnel.officers].items():
            for francs, traveler_ways in traveler_draws[tunnel.travelers].items():
                sums[tunnel.francs + officer_francs + francs] += officer_ways * traveler_ways
        out_of = tunnels.total() * sum(sums.values())
        for score, draws in sums.items():
            scores[score] += Fraction(ways * draws, out_of)
    return Odds(dict(sorted(scores.items())))


def _ways_to_draw(cards: Mapping[int, int]) -> list[dict[int, int]]:
    """Return, for each number of cards drawn, the ways to draw each sum. `cards` counts the cards by value."""
    draws = [{0: 1}]
    for value, copies in cards.items():
        more: list[dict[int, int]] = [defaultdict(int) for _ in range(len(draws) + copies)]
        for taken in range(copies + 1):
            choices = comb(copies, taken)
            for drawn, sums in enumerate(draws, taken):
                for francs, ways in sums.items():
                    more[drawn][francs + taken * value] += ways * choices
        draws = more
    return draws
