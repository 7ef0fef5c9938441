"""What the history knows of a saved game without opening it."""

from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Reason, Result
from referee.rules.setup import Mode, Setup
from referee.storage.save_file import SaveFile
from referee.storage.save_format import Save


class Entry(NamedTuple):
    """`money` is the player's, if it was counted, and `maurice` his score."""

    file: str
    id: str
    started: datetime
    played: datetime
    setup: Setup
    round: int
    finished: bool
    result: Result | None
    money: int | None
    maurice: int
    buried: int
    fault: str | None = None

    @staticmethod
    def of(save: Save, file: str = "") -> "Entry":
        setup, view = save.table.journal.setup, save.table.journal.view
        standing = (view.round, view.finished, view.result, view.counted and view.counted.total, view.maurice.score)
        return Entry(file, save.id, save.started, save.played, setup, *standing, view.buried, save.fault)

    def open(self) -> SaveFile:
        return SaveFile.open(Path(self.file))

    def row(self) -> list[Any]:
        """For JSON, without its file. A damaged game has none, since its fault is said in the player's language."""
        mode, level, seed, rules, tutorial = self.setup
        setup = [mode, level.name, level.police, level.values, level.burials, seed, sorted(rules), tutorial]
        return [self.id, self.started.isoformat(), self.played.isoformat(), setup, *self[5:-1]]

    @staticmethod
    def from_row(file: str, row: list[Any]) -> "Entry":
        id, started, played, (mode, name, police, values, burials, seed, rules, tutorial), *standing = row
        round, finished, result, *figures = standing
        setup = Setup(Mode(mode), _level(name, police, tuple(values), burials), seed, _rules(*rules), tutorial)
        moments = datetime.fromisoformat(started), datetime.fromisoformat(played)
        return Entry(file, id, *moments, setup, round, finished, result and _result(*result), *figures)


# A thousand games share a few of each.
_level = cache(Level)


@cache
def _rules(*names: str) -> frozenset[HouseRule]:
    return frozenset(map(HouseRule, names))


@cache
def _result(outcome: str, reason: str) -> Result:
    return Result(Outcome(outcome), Reason(reason))
