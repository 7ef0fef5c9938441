"""What the history knows of a saved game without replaying it."""

from datetime import datetime
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from referee.links.writing import shareable_setup
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Result, ResultReason
from referee.rules.setup import Mode, Setup
from referee.storage import save_format, text_files
from referee.storage.save_file import SaveFile
from referee.storage.save_format import HistoryLabels, Save
from referee.words import history as words


def digest_of(data: bytes) -> str:
    """Return a hash of a file's bytes, to tell whether it has changed."""
    return sha256(data).hexdigest()[:20]


def short_hash(text: str) -> str:
    """Return twelve digits that stand for a text, such as a game's id, in a link or in a file's name."""
    return digest_of(ascii(text).encode())[:12]


class HistoryEntry(NamedTuple):
    """A summary of one save. In a `History`, it is the copy that counts of its game."""

    file: str
    id: str
    started: datetime
    played: datetime
    ended: datetime | None
    setup: Setup
    labels: HistoryLabels
    result: Result | None
    round: int
    finished: bool
    money: int | None  # the player's, if the game was scored
    maurice: int  # Maurice's score
    buried: int
    abandoned: bool
    deal: str | None  # its seed, or the code of Maurice's deck
    brief: bool
    moves: int
    fingerprint: str  # the same in copies that have the same deal, rules and moves
    digest: str  # of the file's bytes
    fault: str | None = None  # what is wrong, if the file is damaged
    data: bytes = b""  # the save, if it is not to be read from `file`
    # The history fills these in.
    number: int = 0
    is_mine: bool = False
    is_later_try: bool = False  # at a deal of the day that its player had already begun
    copies: tuple["HistoryEntry", ...] = ()  # every undamaged file of this game, this one first, if there are several
    other_copies: tuple["HistoryEntry", ...] = ()  # those of them that have moves of their own

    @staticmethod
    def of(save: Save, file: str, data: bytes) -> "HistoryEntry":
        """Summarise a save. `data` is the content of its file."""
        journal = save.table.journal
        setup, view = journal.setup, journal.view
        ended = save.started if setup.mode is Mode.RECORDED else save.ended
        status = (
            view.result,
            view.round,
            view.finished,
            view.final_money and view.final_money.total,
            view.maurice.score,
        )
        shared = shareable_setup(setup, view) if view.finished or setup.mode is not Mode.FOLLOW else None
        rest = (view.buried, save.abandoned, shared and (setup.seed or shared.deck), save.table.brief)
        content = [setup.seed, setup.level.columns, sorted(setup.house_rules), setup.maurice, *map(str, journal.moves)]
        copy = (len(journal.moves), short_hash(ascii(content)), digest_of(data), save.fault)
        return HistoryEntry(file, save.id, save.started, save.played, ended, setup, save.labels, *status, *rest, *copy)

    @property
    def player(self) -> str | None:
        return self.setup.player

    @property
    def forgotten(self) -> bool:
        """Whether it is left out of the records."""
        return self.labels.forgotten

    @property
    def is_under_way(self) -> bool:
        return not (self.finished or self.abandoned or self.forgotten)

    @property
    def is_played_here(self) -> bool:
        """Whether it is the owner's or a guest's, rather than a game that a friend has sent."""
        return self.is_mine or not self.labels.received

    @property
    def every_copy(self) -> tuple["HistoryEntry", ...]:
        """Every undamaged file of this game, or this entry alone if there is only one."""
        return self.copies or (self,)

    @property
    def lacks_maurice_total(self) -> bool:
        """Whether it was recorded as lost early, with no total for Maurice."""
        return self.setup.maurice == 0 and self.money is None

    @property
    def title(self) -> str:
        return words.numbered_game_title(self.number, self.setup)

    @property
    def standing(self) -> str:
        """How the game ended or how far it has come, in words."""
        status = words.game_status_text(self.result, self.finished, self.round, self.abandoned)
        return words.mark_as_later_try(status) if self.is_later_try else status

    @property
    def copy_summary(self) -> str:
        """A line that tells this copy from the others of its game."""
        return words.copy_summary(self.standing, self.money, self.maurice, self.moves, self.played)

    def open(self) -> SaveFile:
        return SaveFile.open(Path(self.file))

    def text(self) -> str:
        """Return the text of its save file."""
        return text_files.decode(self.data or text_files.read_bytes(self.file))

    def with_player(self, player: str | None) -> "HistoryEntry":
        return self._replace(setup=self.setup._replace(player=player))

    def with_labels(self, **labels: Any) -> "HistoryEntry":
        return self._replace(labels=self.labels._replace(**labels))

    def save_data(self) -> bytes:
        """Return its save, with the player and the labels of this entry. A damaged one gives what can be recovered."""
        text = save_format.encode(save_format.decode(self.text())).decode() if self.fault else self.text()
        return save_format.relabelled(text, self.player, self.labels)

    def row(self) -> list[Any]:
        """Return the entry as JSON for the index, without its file's name."""
        mode, level, seed, rules, *others = self.setup
        setup = [mode, level.name, level.police, level.values, level.burials, seed, sorted(rules), *others]
        moments = [each and each.isoformat() for each in (self.started, self.played, self.ended, self.labels.changed)]
        figures = self[self._fields.index("result") : self._fields.index("fault")]
        return [self.id, moments, setup, self.labels[1:], *figures]

    @staticmethod
    def from_row(file: str, row: list[Any]) -> "HistoryEntry":
        """Rebuild an entry from its row in the index."""
        id, moments, (mode, name, police, values, burials, seed, rules, *others), flags, result, *figures = row
        setup = Setup(
            Mode(mode), _cached_level(name, police, tuple(values), burials), seed, _cached_house_rules(*rules), *others
        )
        started, played, ended, changed = (moment and datetime.fromisoformat(moment) for moment in moments)
        labels = HistoryLabels(changed, *flags)
        return HistoryEntry(
            file, id, started, played, ended, setup, labels, result and _cached_result(*result), *figures
        )


# These are cached, since a thousand games share a few levels, house rules and results.
_cached_level = cache(Level)


@cache
def _cached_house_rules(*names: str) -> frozenset[HouseRule]:
    return frozenset(map(HouseRule, names))


@cache
def _cached_result(outcome: str, reason: str) -> Result:
    return Result(Outcome(outcome), ResultReason(reason))
