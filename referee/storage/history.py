"""Every saved game, and the records that they make."""

import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import groupby
from operator import attrgetter
from stat import S_ISREG
from typing import NamedTuple

from referee.errors import Problem
from referee.rules.levels import Level
from referee.rules.scoring import Outcome
from referee.rules.setup import Mode, Setup
from referee.storage.elsewhere import remembered
from referee.storage.entries import Entry
from referee.storage.folders import games_folders
from referee.storage.index import Index
from referee.storage.log import Log, key_of, name_key, welcome
from referee.storage.save_format import Save
from referee.storage.whole_files import clear_drafts
from referee.words.names import exact_level
from referee.words.saving import damaged, out_of_reach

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
    """The games, numbered from the oldest, each once however many copies it has; and the files that cannot be read.

    A program that looks more than once keeps its `index`.
    """
    entries, problems, now = [], [], time.time()
    files, unreachable = _files()
    for found, status in (index or Index()).entries(files):
        if isinstance(found, Problem):
            problems.append(found)
        else:
            entries.append(_believable(found, min(now + 2, max(status.st_mtime, status.st_ctime) + _CLOCKS_APART)))
    if unreachable:
        problems.append(Problem(out_of_reach(unreachable)))
    try:
        log = Log.read()
    except Problem as problem:
        log, problems = Log(), [*problems, problem]
    forgotten, players = set(log.said("forget")), {None, *map(name_key, log.said("me") + log.said("guest"))}
    games = [
        game._replace(
            number=number,
            forgotten=bool(forgotten) and key_of(game.id) in forgotten,
            is_local=_key_of_player(game) in players,
        )
        for number, game in enumerate(each_once(entries), 1)
    ]
    return games, problems


def each_once(entries: Iterable[Entry]) -> list[Entry]:
    """From the oldest."""
    games: dict[str, Entry] = {}
    for entry in entries:
        if entry.id not in games or standing(entry) >= standing(games[entry.id]):
            games[entry.id] = entry
    return sorted(games.values(), key=attrgetter("started", "played"))


def _key_of_player(game: Entry) -> str | None:
    return game.setup.player and name_key(game.setup.player)


def _files() -> tuple[list[tuple[str, os.stat_result]], list[str]]:
    """Those that may be saves, and the remembered places that cannot be reached."""
    inside: list[str] = []
    for folder in games_folders():
        clear_drafts(folder)
        names = sorted(name for name in os.listdir(folder) if not name.startswith(".")) if folder.is_dir() else []
        inside += (os.path.join(folder, name) for name in names)
    files, unreachable, outside = [], [], dict.fromkeys(remembered())
    for file in dict.fromkeys([*inside, *outside]):
        try:
            status = os.stat(file)
        except (OSError, ValueError):
            if file in outside:
                unreachable.append(file)
            continue
        if S_ISREG(status.st_mode) and status.st_size and not file.lower().endswith(_CLUTTER):
            files.append((file, status))
    return files, unreachable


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
    """A friend's game, or a forgotten one, only comes after the others."""
    return max(games, key=lambda game: (game.is_local and not game.forgotten, game.played), default=None)


def latest_unfinished(games: list[Entry]) -> Entry | None:
    return last_played([game for game in games if game.is_under_way])


def last_settings(games: list[Entry]) -> tuple[Setup, bool] | None:
    """The level, the mode and the house rules of the player's last game, with no deal; and whether it was brief."""
    own = (game for game in games if game.is_local and not (game.forgotten or game.setup.tutorial))
    last = last_played([game for game in own if game.setup.mode is not Mode.RECORDED])
    return last and (Setup(last.setup.mode, last.setup.level, None, last.setup.house_rules), last.brief)


def owner() -> str | None:
    with suppress(Problem):  # `saved_games` tells of it
        return Log.read().owner
    return None


def note_player(save: Save, listed: Callable[[], list[Entry]]) -> bool:
    """For a game that begins here: whether its player has just become the owner of the records.

    A recorded game only names the owner if it is the first, since any later one may well be a friend's.
    """
    setup = save.table.journal.setup
    if not setup.player:
        return False
    with suppress(Problem, OSError):  # the game has the name, and can do without
        if setup.mode is not Mode.RECORDED or not any(game.is_local and game.id != save.id for game in listed()):
            return welcome(setup.player)
    return False


def games_of(games: list[Entry], player: str | None) -> list[Entry]:
    """Those with no name are the owner's."""
    key, own = (name and name_key(name) for name in (player, owner()))
    return [game for game in games if (_key_of_player(game) or own) == key]


def other_players(games: list[Entry], player: str | None) -> list[str]:
    names = {name_key(name): name for game in games if (name := game.setup.player)}
    return [name for key, name in names.items() if key != (player and name_key(player))]


def records(games: list[Entry], player: str | None) -> list[Record]:
    by_level: dict[Level, list[Entry]] = {}
    for game in sorted(games_of(games, player), key=attrgetter("played")):
        if game.finished and not (game.setup.tutorial or game.forgotten):
            by_level.setdefault(game.setup.level, []).append(game)
    return [_record(level, ends) for level, ends in by_level.items()]


def _record(level: Level, ends: list[Entry]) -> Record:
    outcomes = [end.result.outcome for end in ends if end.result]
    runs = [len(list(run)) if outcome is Outcome.WIN else 0 for outcome, run in groupby(outcomes)] or [0]
    best = max((end.money for end in ends if end.money is not None), default=None)
    wins, draws, losses = (outcomes.count(outcome) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return Record(level, len(ends), wins, draws, losses, best, runs[-1], max(runs))
