"""What the history knows of a saved game without opening it."""

from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from referee.links import for_a_friend
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Reason, Result
from referee.rules.setup import Mode, Setup
from referee.storage import save_format, text_files
from referee.storage.marks import Marks
from referee.storage.save_file import SaveFile
from referee.storage.save_format import Save
from referee.words import history as words


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:20]


class Player(NamedTuple):
    """`history` is the key that stands for all of one person's devices, and a guest played on one of them."""

    name: str | None = None
    history: str = ""
    is_guest: bool = False
    is_local: bool = True  # That history is mine.

    @property
    def is_me(self) -> bool:
        return self.is_local and not self.is_guest


class Entry(NamedTuple):
    """`money` is the player's, if it was counted, and `maurice` his score. The history gives all from `number` on."""

    file: str
    id: str
    started: datetime
    played: datetime
    ended: datetime | None
    setup: Setup
    marks: Marks
    result: Result | None
    round: int
    finished: bool
    money: int | None
    maurice: int
    buried: int
    abandoned: bool
    deal: str | None  # its seed, or the code of Maurice's deck
    brief: bool
    moves: int
    line: str  # the same in copies that have the same deal and the same moves
    digest: str  # of its file
    fault: str | None = None
    data: bytes = b""  # its file, if that is not on the disk
    number: int = 0
    forgotten: bool = False
    player: Player = Player()
    copies: tuple["Entry", ...] = ()  # every file of this game, if it has several
    rivals: tuple["Entry", ...] = ()  # the copies that have moves of their own
    is_settled: bool = True  # The player has chosen among them.

    @staticmethod
    def of(save: Save, file: str, data: bytes) -> "Entry":
        journal = save.table.journal
        setup, view = journal.setup, journal.view
        ended = save.started if setup.mode is Mode.RECORDED else save.ended
        standing = (view.result, view.round, view.finished, view.counted and view.counted.total, view.maurice.score)
        shared = for_a_friend(setup, view) if view.finished or setup.mode is not Mode.FOLLOW else None
        rest = (view.buried, save.abandoned, shared and (setup.seed or shared.deck), save.table.brief)
        line = digest_of(ascii([setup.seed, setup.maurice, save.marks.edits, *map(str, journal.moves)]).encode())
        copy = (len(journal.moves), line, digest_of(data), save.fault)
        return Entry(file, save.id, save.started, save.played, ended, setup, save.marks, *standing, *rest, *copy)

    @property
    def is_under_way(self) -> bool:
        return not (self.finished or self.abandoned or self.forgotten)

    @property
    def every_copy(self) -> tuple["Entry", ...]:
        return self.copies or (self,)

    @property
    def played_at(self) -> int:
        """The time is counted as the marks and the log count it."""
        return int(self.played.timestamp() * 10**6)

    @property
    def lacks_his_total(self) -> bool:
        """A game that is recorded as lost early needs none."""
        return self.setup.maurice == 0 and self.money is None

    @property
    def title(self) -> str:
        return words.numbered(self.number, self.setup)

    @property
    def standing(self) -> str:
        return words.standing(self.result, self.finished, self.round, self.abandoned)

    @property
    def as_a_copy(self) -> str:
        return words.copy_in_short(self.standing, self.money, self.maurice, self.moves, self.played)

    def open(self) -> SaveFile:
        return SaveFile.open(Path(self.file))

    def text(self) -> str:
        return text_files.decode(self.data or text_files.read_bytes(self.file))

    def marked(self, marks: Marks, player: str | None) -> "Entry":
        return self._replace(marks=marks, setup=self.setup._replace(player=player))

    def written_to(self, file: str, data: bytes) -> "Entry":
        return self._replace(file=file, digest=digest_of(data), data=b"")

    def save_data(self) -> bytes:
        """Its save, with the marks and the player that it has here. Of a damaged one, what can be recovered."""
        text = save_format.encode(save_format.decode(self.text())).decode() if self.fault else self.text()
        return save_format.marked(text, self.marks, self.setup.player)

    def row(self) -> list[Any]:
        """The row goes into JSON, without its file.

        A damaged game has none, since its fault is said in the player's language.
        """
        mode, level, seed, rules, *others = self.setup
        setup = [mode, level.name, level.police, level.values, level.burials, seed, sorted(rules), *others]
        moments = [moment and moment.isoformat() for moment in (self.started, self.played, self.ended)]
        return [self.id, moments, setup, *self[self._fields.index("marks") : self._fields.index("fault")]]

    @staticmethod
    def from_row(file: str, row: list[Any]) -> "Entry":
        id, moments, (mode, name, police, values, burials, seed, rules, *others), marks, result, *figures = row
        setup = Setup(Mode(mode), _level(name, police, tuple(values), burials), seed, _rules(*rules), *others)
        started, played, ended = (moment and datetime.fromisoformat(moment) for moment in moments)
        marks = _marks(*marks[:-1], tuple(marks[-1]))
        return Entry(file, id, started, played, ended, setup, marks, result and _result(*result), *figures)


# A thousand games share a few of each.
_level = cache(Level)
_marks = cache(Marks)


@cache
def _rules(*names: str) -> frozenset[HouseRule]:
    return frozenset(map(HouseRule, names))


@cache
def _result(outcome: str, reason: str) -> Result:
    return Result(Outcome(outcome), Reason(reason))
