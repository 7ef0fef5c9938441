"""Finds and opens the saved games, by a key that can stand in a link and names no file."""

from contextlib import suppress
from typing import NamedTuple

from referee.errors import UserFacingError
from referee.history import (
    History,
    HistoryEntry,
    HistoryIndex,
    ImportReader,
    PlayersBySource,
    find_game,
    load_history,
    prepare_to_resume,
    short_hash,
)
from referee.locale import _
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.storage.autosave import Autosave
from referee.storage.save_file import SaveFile
from referee.words.lines import Line

_MOST_OPEN = 8


def key_of(game: SaveFile | HistoryEntry) -> str:
    """Return the short key that names a game in links and forms."""
    return short_hash(game.id if isinstance(game, HistoryEntry) else game.save.id)


def turn_of(file: SaveFile) -> str:
    """Return a token that changes with every save. A tap sends its screen's token, so a stale screen plays nothing."""
    return f"{file.save.played.isoformat()} {file.save.table.moves_played}"


class PendingImport(NamedTuple):
    """Files that have been read, and are imported once each has its player."""

    id: str
    reader: ImportReader
    answers: PlayersBySource


class GameStore:
    """The saved games. The last few stay open in memory, since replaying one at each tap would be felt."""

    def __init__(self) -> None:
        self._open: dict[str, Autosave] = {}
        self.index = HistoryIndex()
        self.pending_import: PendingImport | None = None

    def read_history(self) -> History:
        """Load the history as it now stands on disk."""
        return load_history(self.index)

    def add(self, file: SaveFile) -> Autosave:
        """Keep a new game open, and return it."""
        return self._keep_open(Autosave(file))

    def game(self, key: str, listed: HistoryEntry | None = None) -> tuple[Autosave, list[Line]]:
        """Open a game, and return it with any notices about its recovery.

        Pass the game's entry as `listed` if the history was just read, so that it is not read again.
        """
        cached = self._open.get(key)
        if cached and cached.file.is_current():
            return cached, []
        game = Autosave(prepare_to_resume(listed.open() if listed else self._file(key, cached)))
        notices = game.resume()
        return self._keep_open(game), notices

    def entry(self, name: str) -> HistoryEntry | None:
        """Return a game's entry in the history, or None: a game that is open may have left the history."""
        with suppress(UserFacingError):
            return find_entry(self.read_history(), name)
        return None

    def rules_of(self, key: str) -> Rules:
        """Return the rules of the game with that key, or the usual rules if there is no such game."""
        with suppress(UserFacingError):
            if key:
                return self.game(key)[0].file.view.rules
        return DEFAULT_RULES

    def close_all(self) -> None:
        """Close the open games. After a change of the history, another copy of one may be the one that counts."""
        self._open.clear()

    def _keep_open(self, game: Autosave) -> Autosave:
        self._open[key_of(game.file)] = game
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return game

    def _file(self, key: str, cached: Autosave | None) -> SaveFile:
        """Open a game's file, where it last was if it is still there, or else through the history."""
        with suppress(UserFacingError):
            if cached and key_of(file := SaveFile.open(cached.file.path)) == key:
                return file
        return find_entry(self.read_history(), key).open()


def find_entry(history: History, name: str) -> HistoryEntry:
    """Return the game with that key, or else with that number or seed. Raises UserFacingError if there is none."""
    if entry := next((game for game in reversed(history.games) if key_of(game) == name), None):
        return entry
    if found := find_game(name, history.games):
        return found.game
    raise UserFacingError(
        _("This game is not kept here. A game stays where it was played: export it there, and import it here.")
    )
