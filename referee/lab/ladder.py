"""Levels from gentle to expert, with what the strong bot did at each. tools/ladder.py measures them."""

import tomllib
from collections import Counter
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from referee.lab.summary import win_interval
from referee.rules.figures import STARTING_FRANCS
from referee.rules.levels import LEVELS, NORMAL, Level


class Rung(NamedTuple):
    """`counts` are totals over the bot's games, as tools/habits.py names them."""

    number: int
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
def ladder() -> tuple[Rung, ...]:
    """The gentlest first."""
    measured = tomllib.loads((files(__package__) / "ladder.toml").read_text(encoding="utf-8"))["rungs"]
    published = {_columns(level): level for level in LEVELS.values()}
    levels = (Level("custom", rung["police"], rung["values"], rung["burials"]) for rung in measured)
    return tuple(
        Rung(number, published.get(_columns(level), level), Counter(rung["counts"]))
        for number, (level, rung) in enumerate(zip(levels, measured, strict=True), 1)
    )


def rung_of(level: Level) -> Rung | None:
    return next((rung for rung in ladder() if _columns(rung.level) == _columns(level)), None)


def nearest_rungs(win_rate: float, count: int) -> list[Rung]:
    return sorted(ladder(), key=lambda rung: abs(rung.win_rate - win_rate))[:count]


def normal_rung() -> Rung:
    return next(rung for rung in ladder() if rung.level is NORMAL)


def pace() -> float:
    """The francs that the bot gains in a round, over a whole game: its stabbed corpses and its end bonuses too."""
    rung = normal_rung()
    return (rung.counts["francs"] - STARTING_FRANCS * rung.games) / rung.counts["rounds"]


def _columns(level: Level) -> tuple[int, tuple[int, ...], int]:
    return level.police, level.values, level.burials
