"""The strong bot's results at each level of the ladder. tools/ladder.py measures them."""

import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.lab.summary import win_interval
from referee.rules.constants import STARTING_FRANCS
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level


class LevelResults(NamedTuple):
    """The strong bot's results at one level. `counts` are totals over its games, as tools/ladder.py names them."""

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
        """The 95% confidence interval of the win rate."""
        return win_interval(self.wins, self.games)

    def counts_by(self, kind: str) -> Counter[str]:
        """Return the counts whose name is `kind` and one more word, by that word: `built` gives them by annex."""
        names = ((name.rpartition(" "), count) for name, count in self.counts.items())
        return Counter({last: count for (first, _space, last), count in names if first == kind})


@cache
def ladder() -> tuple[LevelResults, ...]:
    """Return the bot's results at the ten levels, easiest first."""
    rows = tomllib.loads(Path(__file__).with_name("ladder.toml").read_text(encoding="utf-8"))["levels"]
    counts = {(row["police"], tuple(row["values"]), row["burials"]): Counter(row["counts"]) for row in rows}
    return tuple(LevelResults(each.level, counts[each.level.columns]) for each in LADDER_LEVELS)


def results_at(level: Level) -> LevelResults | None:
    """Return the bot's results at a level, or None if it is not on the ladder."""
    return next((results for results in ladder() if results.level.columns == level.columns), None)


def results_nearest_to(win_rate: float, count: int) -> list[LevelResults]:
    """Return the results of the `count` levels at which the bot's win rate is nearest to this one."""
    return sorted(ladder(), key=lambda results: abs(results.win_rate - win_rate))[:count]


def results_at_normal() -> LevelResults:
    """Return the bot's results at normal."""
    return next(results for results in ladder() if results.level is NORMAL)


def pace() -> float:
    """Return the francs that the bot earns in an average round at normal, counting stabbed corpses and end bonuses."""
    results = results_at_normal()
    return (results.counts["francs"] - STARTING_FRANCS * results.games) / results.counts["rounds"]
