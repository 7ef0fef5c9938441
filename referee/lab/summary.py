"""The statistics of many games. They are counts, so they stay the same size however many games are played."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt

from referee.rules.scoring import Outcome, Result, ResultReason
from referee.rules.view import View

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations


@dataclass(frozen=True)
class Summary:
    """The statistics of a bot's games.

    `player`, `maurice` and `margin` count games by their francs when they ended, early or not.
    """

    results: Counter[Result] = field(default_factory=Counter)
    player: Counter[int] = field(default_factory=Counter)
    maurice: Counter[int] = field(default_factory=Counter)
    margin: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    stabs: Counter[int] = field(default_factory=Counter)

    def record(self, view: View) -> None:
        """Add a finished game to the counts."""
        assert view.result
        money, maurice = view.money_if_scored.total, view.maurice.score
        self.results[view.result] += 1
        self.player[money] += 1
        self.maurice[maurice] += 1
        self.margin[money - maurice] += 1
        self.rounds[view.round] += 1
        self.stabs[len(view.maurice.stabbed)] += 1

    def __add__(self, other: "Summary") -> "Summary":
        return Summary(*(getattr(self, each.name) + getattr(other, each.name) for each in fields(self)))

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def wins(self) -> int:
        return self.results[Result(Outcome.WIN, ResultReason.MONEY)]

    @property
    def draws(self) -> int:
        return self.results[Result(Outcome.DRAW, ResultReason.MONEY)]

    @property
    def losses(self) -> dict[ResultReason, int]:
        return {reason: self.results[Result(Outcome.LOSS, reason)] for reason in ResultReason}

    @property
    def win_interval(self) -> tuple[float, float]:
        """The 95% confidence interval of the win rate."""
        return win_interval(self.wins, self.games)


def win_interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for the chance to win, which stays sound near 0 and 1."""
    if not games:
        return 0.0, 1.0
    centre, half_width = wins + _Z**2 / 2, _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = (centre - half_width) / (games + _Z**2), (centre + half_width) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0


def mean(counts: Counter[int]) -> float | None:
    """Return the mean of values that are counted by how often they came, or None if there are none."""
    return sum(value * n for value, n in counts.items()) / counts.total() if counts else None


def mean_error(counts: Counter[int]) -> float | None:
    """Return the 95% margin of error of the mean, or None for fewer than two games.

    The sums are integers, so their order cannot change it.
    """
    games = counts.total()
    if games < 2:
        return None
    total, squares = (sum(value**power * n for value, n in counts.items()) for power in (1, 2))
    return _Z * sqrt((games * squares - total**2) / (games - 1)) / games
