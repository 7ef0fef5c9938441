"""Every saved game, and the records that they make."""

from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from referee.errors import Problem
from referee.rules.levels import Level
from referee.rules.scoring import Outcome
from referee.rules.setup import AnyView
from referee.storage.folders import games_folder
from referee.storage.save_file import SaveFile, remembered
from referee.storage.save_format import Save
from referee.words.history import exact_level
from referee.words.saving import damaged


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


def saved_games() -> tuple[list[SaveFile], list[Problem]]:
    """The games from the oldest, each once however many copies it has; and the files that cannot be read."""
    folder = games_folder()
    paths = [*(sorted(folder.iterdir()) if folder.is_dir() else []), *remembered()]
    files, problems = [], []
    for path in paths:
        try:
            if path.is_file() and path.stat().st_size and not (path.parent == folder and path.name.startswith(".")):
                files.append(SaveFile.open(path))
        except Problem as problem:
            problems.append(problem)
        except (OSError, ValueError):
            continue  # a remembered place that can no longer be reached
    latest = {file.save.id: file for file in sorted(files, key=lambda file: standing(file.save))}
    return sorted(latest.values(), key=lambda file: file.save.started), problems


def standing(save: Save) -> tuple[bool, datetime, bool]:
    """Of a game's copies, a finished one counts, so that opening an old copy never takes a result away."""
    return save.table.journal.view.finished, save.played, not save.fault


def troubles(games: list[SaveFile], problems: list[Problem]) -> list[str]:
    """What to tell of the files that are unreadable or damaged."""
    return [*map(str, problems), *(damaged(file.path, file.save.fault) for file in games if file.save.fault)]


def last_played(games: list[SaveFile]) -> SaveFile | None:
    return max(games, key=lambda file: file.save.played, default=None)


def latest_unfinished(games: list[SaveFile]) -> SaveFile | None:
    return last_played([file for file in games if not file.view.finished])


def records(games: list[SaveFile]) -> list[Record]:
    by_level: dict[Level, list[AnyView]] = {}
    for file in sorted(games, key=lambda file: file.save.played):
        if file.view.finished and not file.setup.tutorial:
            by_level.setdefault(file.setup.level, []).append(file.view)
    return [_record(level, ends) for level, ends in by_level.items()]


def _record(level: Level, ends: list[AnyView]) -> Record:
    outcomes = [end.result.outcome for end in ends if end.result]
    runs = [len(list(run)) if outcome is Outcome.WIN else 0 for outcome, run in groupby(outcomes)] or [0]
    best = max((end.counted.total for end in ends if end.counted), default=None)
    wins, draws, losses = (outcomes.count(outcome) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return Record(level, len(ends), wins, draws, losses, best, runs[-1], max(runs))
