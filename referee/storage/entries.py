"""What the history knows of a saved game without opening it."""

from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from referee.links import for_a_friend
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Reason, Result
from referee.rules.setup import Mode, Setup
from referee.storage.save_file import SaveFile
from referee.storage.save_format import Save
from referee.words import history as words


class Entry(NamedTuple):
    """`money` is the player's, if it was counted, and `maurice` his score. The history gives the last three."""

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
    abandoned: bool
    deal: str | None  # its seed, or the code of Maurice's deck
    brief: bool
    fault: str | None = None
    number: int = 0
    forgotten: bool = False
    is_local: bool = True  # it has no player's name, or one that has played here

    @staticmethod
    def of(save: Save, file: str = "") -> "Entry":
        setup, view = save.table.journal.setup, save.table.journal.view
        standing = (view.round, view.finished, view.result, view.counted and view.counted.total, view.maurice.score)
        shared = for_a_friend(setup, view) if view.finished or setup.mode is not Mode.FOLLOW else None
        rest = (view.buried, save.abandoned, shared and (setup.seed or shared.deck), save.table.brief, save.fault)
        return Entry(file, save.id, save.started, save.played, setup, *standing, *rest)

    @property
    def is_under_way(self) -> bool:
        return not (self.finished or self.abandoned or self.forgotten)

    @property
    def title(self) -> str:
        return words.numbered(self.number, self.setup)

    @property
    def standing(self) -> str:
        return words.standing(self.result, self.finished, self.round, self.abandoned)

    def open(self) -> SaveFile:
        return SaveFile.open(Path(self.file))

    def row(self) -> list[Any]:
        """For JSON, without its file. A damaged game has none, since its fault is said in the player's language."""
        mode, level, seed, rules, *others = self.setup
        setup = [mode, level.name, level.police, level.values, level.burials, seed, sorted(rules), *others]
        return [self.id, self.started.isoformat(), self.played.isoformat(), setup, *self[5:-4]]

    @staticmethod
    def from_row(file: str, row: list[Any]) -> "Entry":
        id, started, played, (mode, name, police, values, burials, seed, rules, *others), *standing = row
        round, finished, result, *figures = standing
        setup = Setup(Mode(mode), _level(name, police, tuple(values), burials), seed, _rules(*rules), *others)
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
