"""Every saved game, each once, with its player."""

import os
import time
from collections.abc import Iterable
from datetime import UTC, datetime
from operator import attrgetter
from stat import S_ISREG
from typing import NamedTuple

from referee.errors import Problem
from referee.history.copies import one_game
from referee.history.entries import Entry
from referee.history.index import Index
from referee.history.log import Log
from referee.history.players import Players
from referee.rules.setup import Mode, Setup
from referee.storage.folders import games_folders
from referee.storage.outside_saves import remembered
from referee.storage.whole_files import clear_drafts
from referee.words.saving import damaged, out_of_reach

_CLOCKS_APART = 600  # seconds, between ours and a network disk's
_LONG_AGO = datetime.fromtimestamp(0, UTC)
_CLUTTER = ("desktop.ini", "thumbs.db")


class History(NamedTuple):
    games: list[Entry]  # numbered from the oldest
    problems: list[Problem]  # with the files that cannot be read
    players: Players

    @property
    def troubles(self) -> list[str]:
        """What to tell of the files that are unreadable or damaged."""
        return [*map(str, self.problems), *(damaged(game.file, game.fault) for game in self.games if game.fault)]

    def game(self, id: str) -> Entry | None:
        return next((game for game in self.games if game.id == id), None)


def saved_games(index: Index | None = None) -> History:
    """A program that looks more than once keeps its `index`."""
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
    players = Players(log, entries)
    return History(each_once(entries, players), problems, players)


def each_once(entries: Iterable[Entry], players: Players) -> list[Entry]:
    """From the oldest, however many copies each has."""
    copies: dict[str, list[Entry]] = {}
    for entry in entries:
        copies.setdefault(entry.id, []).append(entry)
    games = sorted((one_game(each, players) for each in copies.values()), key=attrgetter("started", "played", "id"))
    return [
        game._replace(number=number, forgotten=players.is_forgotten(game), player=players.of(game))
        for number, game in enumerate(games, 1)
    ]


def _files() -> tuple[list[tuple[str, os.stat_result]], list[str]]:
    """Gives the files that may be saves, and the remembered places that cannot be reached."""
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


def last_played(games: list[Entry]) -> Entry | None:
    """A friend's game, or a forgotten one, only comes after the others."""
    return max(games, key=lambda game: (game.player.is_local and not game.forgotten, game.played), default=None)


def latest_unfinished(games: list[Entry]) -> Entry | None:
    """Mine, or a guest's. One that came from someone else is never offered."""
    return last_played([game for game in games if game.is_under_way and game.player.is_local])


def last_settings(games: list[Entry]) -> tuple[Setup, bool] | None:
    """The level, the mode and the house rules of the player's last game, with no deal; and whether it was brief."""
    own = (game for game in games if game.player.is_local and not (game.forgotten or game.setup.tutorial))
    last = last_played([game for game in own if game.setup.mode is not Mode.RECORDED])
    return last and (Setup(last.setup.mode, last.setup.level, None, last.setup.house_rules), last.brief)


def last_game_was_brief(games: list[Entry]) -> bool:
    settings = last_settings(games)
    return bool(settings and settings[1])
