"""Every saved game, and the records that they make."""

import os
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby
from operator import attrgetter
from stat import S_ISREG
from typing import NamedTuple

from referee.errors import Problem
from referee.rules.levels import Level
from referee.rules.scoring import Outcome
from referee.storage.elsewhere import remembered
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.index import Index
from referee.storage.whole_files import clear_drafts
from referee.words.history import exact_level
from referee.words.saving import damaged

_CLOCKS_APART = 600  # seconds, between ours and a network disk's
_LONG_AGO = datetime.fromtimestamp(0, UTC)
_CLUTTER = ("desktop.ini", "thumbs.db")


class Record(NamedTuple):
    """A game whose count was skipped is played, but neither won nor lost, and leaves a streak as it was."""

    level: Level
    played: int
    wins: int
    draws: int
    losses: int
    best_score: int | None
    streak: int
    best_streak: int

    @property
    def row(self) -> list[str]:
        """Under `words.history.record_header`."""
        best = "" if self.best_score is None else f"{self.best_score}F"
        return [exact_level(self.level), *map(str, self[1:5]), best, *map(str, self[6:])]


def saved_games(index: Index | None = None) -> tuple[list[Entry], list[Problem]]:
    """The games from the oldest, each once however many copies it has; and the files that cannot be read.

    A program that looks more than once keeps its `index`.
    """
    games: dict[str, Entry] = {}
    problems, now = [], time.time()
    for found, status in (index or Index()).entries(_files()):
        if isinstance(found, Problem):
            problems.append(found)
            continue
        entry = _believable(found, min(now + 2, max(status.st_mtime, status.st_ctime) + _CLOCKS_APART))
        if entry.id not in games or standing(entry) >= standing(games[entry.id]):
            games[entry.id] = entry
    return sorted(games.values(), key=attrgetter("started", "played")), problems


def _files() -> Iterator[tuple[str, os.stat_result]]:
    folder = games_folder()
    clear_drafts(folder)
    names = sorted(name for name in os.listdir(folder) if not name.startswith(".")) if folder.is_dir() else []
    inside = os.path.join(folder, "")
    for file in dict.fromkeys([*(inside + name for name in names), *remembered()]):
        try:
            status = os.stat(file)
        except (OSError, ValueError):  # a remembered place that can no longer be reached
            continue
        if S_ISREG(status.st_mode) and status.st_size and not file.lower().endswith(_CLUTTER):
            yield file, status


def _believable(entry: Entry, latest: float) -> Entry:
    """A game cannot have been played after its file was written. If a wrong clock says so, it counts as an old one."""
    if entry.played.timestamp() <= latest:
        return entry
    return entry._replace(played=entry.started if entry.started.timestamp() <= latest else _LONG_AGO)


def standing(entry: Entry) -> tuple[bool, datetime, bool]:
    """Of a game's copies, a finished one counts, so that opening an old copy never takes a result away."""
    return entry.finished, entry.played, not entry.fault


def troubles(games: list[Entry], problems: list[Problem]) -> list[str]:
    """What to tell of the files that are unreadable or damaged."""
    return [*map(str, problems), *(damaged(game.file, game.fault) for game in games if game.fault)]


def last_played(games: list[Entry]) -> Entry | None:
    return max(games, key=attrgetter("played"), default=None)


def latest_unfinished(games: list[Entry]) -> Entry | None:
    return last_played([game for game in games if not game.finished])


def records(games: list[Entry]) -> list[Record]:
    by_level: dict[Level, list[Entry]] = {}
    for game in sorted(games, key=attrgetter("played")):
        if game.finished and not game.setup.tutorial:
            by_level.setdefault(game.setup.level, []).append(game)
    return [_record(level, ends) for level, ends in by_level.items()]


def _record(level: Level, ends: list[Entry]) -> Record:
    outcomes = [end.result.outcome for end in ends if end.result]
    runs = [len(list(run)) if outcome is Outcome.WIN else 0 for outcome, run in groupby(outcomes)] or [0]
    best = max((end.money for end in ends if end.money is not None), default=None)
    wins, draws, losses = (outcomes.count(outcome) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return Record(level, len(ends), wins, draws, losses, best, runs[-1], max(runs))
