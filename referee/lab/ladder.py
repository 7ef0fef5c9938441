"""What the strong bot did at each rung of the ladder. tools/ladder.py measures it."""

import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.lab.summary import win_interval
from referee.rules.constants import STARTING_FRANCS
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level


class Measured(NamedTuple):
    """`counts` are totals over the bot's games, as tools/habits.py names them."""

    level: Level
    counts: Counter[str]

    @property
    def games(self) -> int:
        return self.counts["games"]

    @property
    def wins(self) -> int:
        return self.counts["win by money"]

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def win_interval(self) -> tuple[float, float]:
        return win_interval(self.wins, self.games)

    def by(self, kind: str) -> Counter[str]:
        """The counts whose name is `kind` and one more word, by that word."""
        names = ((name.rpartition(" "), count) for name, count in self.counts.items())
        return Counter({last: count for (first, _space, last), count in names if first == kind})


@cache
def ladder() -> tuple[Measured, ...]:
    """The gentlest first."""
    measured = tomllib.loads(Path(__file__).with_name("ladder.toml").read_text(encoding="utf-8"))["rungs"]
    counts = {(rung["police"], tuple(rung["values"]), rung["burials"]): Counter(rung["counts"]) for rung in measured}
    return tuple(Measured(rung.level, counts[rung.level.columns]) for rung in LADDER_LEVELS)


def measured_at(level: Level) -> Measured | None:
    return next((rung for rung in ladder() if rung.level.columns == level.columns), None)


def nearest_rungs(win_rate: float, count: int) -> list[Measured]:
    return sorted(ladder(), key=lambda rung: abs(rung.win_rate - win_rate))[:count]


def normal_rung() -> Measured:
    return next(rung for rung in ladder() if rung.level is NORMAL)


def pace() -> float:
    """The francs that the bot gains in a round, over a whole game: its stabbed corpses and its end bonuses too."""
    rung = normal_rung()
    return (rung.counts["francs"] - STARTING_FRANCS * rung.games) / rung.counts["rounds"]
