"""Loading the history: every saved game, each once, with its player."""

import os
import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from stat import S_ISREG

from referee.errors import UserFacingError
from referee.history.copies import merge_all
from referee.history.daily import with_later_tries_marked
from referee.history.entries import HistoryEntry
from referee.history.index import HistoryIndex
from referee.history.legacy import owner_without_a_log, read_log, upgrade_entries
from referee.history.names import NameSet, is_same_name
from referee.history.owner import Owner, read_owner
from referee.rules.ladder_levels import is_named_by_player
from referee.rules.setup import Mode, Setup
from referee.storage.atomic_files import clear_drafts
from referee.storage.folders import games_folders
from referee.storage.outside_saves import remembered_saves
from referee.storage.own_levels import own_levels
from referee.words.saving import damaged_save_text, unreachable_saves_text

_CLOCK_SKEW = 600  # seconds, between our clock and a network disk's
_LONG_AGO = datetime.fromtimestamp(0, UTC)
_CLUTTER = ("desktop.ini", "thumbs.db")


@dataclass(frozen=True)
class History:
    """The games of the data folder. "Me" and "my" mean its owner, whose games are those with their name or none."""

    games: list[HistoryEntry]  # numbered from the oldest
    problems: list[UserFacingError]  # with the files that cannot be read
    owner: Owner

    @property
    def troubles(self) -> list[str]:
        """The messages about files that are unreadable or damaged."""
        return [
            *map(str, self.problems),
            *(damaged_save_text(game.file, game.fault) for game in self.games if game.fault),
        ]

    @cached_property
    def my_games(self) -> list[HistoryEntry]:
        return [game for game in self.games if game.is_mine]

    @cached_property
    def other_players(self) -> dict[str, list[HistoryEntry]]:
        """Everyone else's games, by their player's name."""
        names, players = NameSet(), dict[str, list[HistoryEntry]]()
        for game in self.games:
            if game.player and not game.is_mine:
                players.setdefault(names.add(game.player), []).append(game)
        return players

    def is_me(self, name: str | None) -> bool:
        """Check whether a name is the owner's. None stands for the owner."""
        return name is None or is_same_name(name, self.owner.name)

    def games_of(self, name: str | None) -> list[HistoryEntry]:
        """Return a player's games, or the owner's for None."""
        if self.is_me(name):
            return self.my_games
        return next((games for known, games in self.other_players.items() if is_same_name(known, name)), [])

    def could_be_a_handover(self, new_name: str | None) -> bool:
        """Check whether a change of the owner's name must ask if it is a correction, or someone else taking over."""
        return bool(self.owner.name and self.my_games) and not is_same_name(self.owner.name, new_name)

    def games_of_another(self, name: str | None) -> list[HistoryEntry]:
        """Return the games of the player of that name, or none if that is the owner."""
        return [] if self.is_me(name) else self.games_of(name)

    def unused_name(self, name: str) -> str:
        """Return the name, with a number after it if a player here already has it."""
        return NameSet([self.owner.name, *self.other_players]).unused(name)

    def game(self, id: str) -> HistoryEntry | None:
        return next((game for game in self.games if game.id == id), None)

    def is_later_try(self, id: str) -> bool:
        """Check whether a game was played on a deal of the day that its player had already begun."""
        game = self.game(id)
        return game is not None and game.is_later_try

    @property
    def default_player(self) -> str | None:
        """Whose games to show first: None for the owner, or the most active guest if the owner has no name or game."""
        guests = [games for games in self.other_players.values() if games[-1].is_played_here]
        return None if self.my_games or self.owner.name or not guests else max(guests, key=len)[0].player


def load_history(index: HistoryIndex | None = None) -> History:
    """Read the data folder. A program that does so more than once keeps its `index`."""
    entries, errors = _read_saves(index or HistoryIndex())
    owner = log = None
    try:
        log = read_log()
        owner = read_owner() or (log and log.owner)
    except UserFacingError as error:
        errors.append(error)
    games = _with_current_level_names(merge_all(upgrade_entries(entries, log)))
    # With no file that names an owner, the games were copied here, or that file was lost.
    owner = owner or Owner(owner_without_a_log(entries) or _sole_player(games))
    games = [
        game._replace(number=number, is_mine=game.player is None or is_same_name(game.player, owner.name))
        for number, game in enumerate(games, 1)
    ]
    return History(with_later_tries_marked(games), errors, owner)


def _sole_player(games: list[HistoryEntry]) -> str | None:
    """Return the name that every game bears, friends' games aside, if there is one."""
    first, *others = [game.player for game in games if not game.labels.received] or [None]
    return first if all(is_same_name(first, other) for other in others) else None


def _with_current_level_names(games: list[HistoryEntry]) -> list[HistoryEntry]:
    """Return the games, with the new name of any level of the player's that has been renamed since."""
    named = [level for level in {game.setup.level for game in games} if is_named_by_player(level)]
    if not named:
        return games
    levels = own_levels()
    current = {level: levels.current_form_of(level) for level in named}
    return [
        game._replace(setup=game.setup._replace(level=level)) if (level := current.get(game.setup.level)) else game
        for game in games
    ]


def _read_saves(index: HistoryIndex) -> tuple[list[HistoryEntry], list[UserFacingError]]:
    """Return an entry for each save, and an error for each file that cannot be read or reached."""
    entries, errors, now = [], [], time.time()
    files, unreachable = _find_save_files()
    for found, status in index.entries(files):
        if isinstance(found, UserFacingError):
            errors.append(found)
        else:
            entries.append(
                _without_future_date(found, min(now + 2, max(status.st_mtime, status.st_ctime) + _CLOCK_SKEW))
            )
    if unreachable:
        errors.append(UserFacingError(unreachable_saves_text(unreachable)))
    return entries, errors


def _find_save_files() -> tuple[list[tuple[str, os.stat_result]], list[str]]:
    """Return the files that may be saves, and the remembered places that cannot be reached."""
    inside: list[str] = []
    for folder in games_folders():
        clear_drafts(folder)
        names = sorted(name for name in os.listdir(folder) if not name.startswith(".")) if folder.is_dir() else []
        inside += (os.path.join(folder, name) for name in names)
    files, unreachable, outside = [], [], dict.fromkeys(remembered_saves())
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


def _without_future_date(entry: HistoryEntry, latest: float) -> HistoryEntry:
    """Backdate a game that a wrong clock has dated after `latest`, so that it does not pass for the last played."""
    if entry.played.timestamp() <= latest:
        return entry
    return entry._replace(played=entry.started if entry.started.timestamp() <= latest else _LONG_AGO)


def last_played(games: Iterable[HistoryEntry]) -> HistoryEntry | None:
    """Return the game that was played last. A friend's game, or a forgotten one, only comes after the others."""
    return max(games, key=lambda game: (game.is_played_here and not game.forgotten, game.played), default=None)


def latest_unfinished(games: list[HistoryEntry]) -> HistoryEntry | None:
    """Return the owner's latest unfinished game, or else a guest's."""
    unfinished = [game for game in games if game.is_under_way and game.is_played_here]
    return last_played(game for game in unfinished if game.is_mine) or last_played(unfinished)


def last_settings(games: list[HistoryEntry]) -> tuple[Setup, bool] | None:
    """Return the level, the mode and the house rules of the last game played here, and whether it was brief."""
    here = (game for game in games if game.is_played_here and not (game.forgotten or game.setup.tutorial))
    last = last_played(game for game in here if game.setup.mode is not Mode.RECORDED)
    return last and (Setup(last.setup.mode, last.setup.level, None, last.setup.house_rules), last.brief)


def last_game_was_brief(games: list[HistoryEntry]) -> bool:
    """Check whether the last game played here had its reminders off."""
    settings = last_settings(games)
    return bool(settings and settings[1])
