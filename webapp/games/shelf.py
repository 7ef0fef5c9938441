"""The games of the data folder, by a key that can stand in a link and names no file."""

from contextlib import suppress
from typing import NamedTuple

from referee.errors import UserFacingError
from referee.history import (
    Answers,
    Entry,
    History,
    Index,
    SourceReader,
    find_game,
    load_history,
    ready_to_play,
    short_hash,
)
from referee.locale import _
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.storage.autosave import Autosave
from referee.storage.save_file import SaveFile
from referee.words.lines import Line

_MOST_OPEN = 8


def key_of(game: SaveFile | Entry) -> str:
    return short_hash(game.id if isinstance(game, Entry) else game.save.id)


def turn_of(file: SaveFile) -> str:
    """It changes with every write. A tap carries the one of its screen, so that a stale screen plays nothing."""
    return f"{file.save.played.isoformat()} {file.save.table.moves_played}"


class PendingImport(NamedTuple):
    """Files that have been read, and are imported once each has its player."""

    id: str
    reader: SourceReader
    answers: Answers


class Shelf:
    """It keeps the last games open, since replaying one at each tap would be felt."""

    def __init__(self) -> None:
        self._open: dict[str, Autosave] = {}
        self.index = Index()
        self.pending_import: PendingImport | None = None

    def listed(self) -> History:
        return load_history(self.index)

    def opened(self, file: SaveFile) -> Autosave:
        return self._kept(Autosave(file))

    def game(self, key: str, listed: Entry | None = None) -> tuple[Autosave, list[Line]]:
        """With what must be told, if it had to be recovered. `listed` is its entry, if that was just read."""
        known = self._open.get(key)
        if known and known.file.is_current():
            return known, []
        game = Autosave(ready_to_play(listed.open() if listed else self._file(key, known)))
        told = game.resume()
        return self._kept(game), told

    def entry(self, name: str) -> Entry | None:
        """A game that is open may have left the history."""
        with suppress(UserFacingError):
            return found_in(self.listed(), name)
        return None

    def rules_of(self, key: str) -> Rules:
        """The usual ones, unless the key is that of a game that is kept here."""
        with suppress(UserFacingError):
            if key:
                return self.game(key)[0].file.view.rules
        return DEFAULT_RULES

    def forget(self) -> None:
        """After a change of the history, another copy of an open game may be the one that counts."""
        self._open.clear()

    def _kept(self, game: Autosave) -> Autosave:
        self._open[key_of(game.file)] = game
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return game

    def _file(self, key: str, known: Autosave | None) -> SaveFile:
        with suppress(UserFacingError):
            if known and key_of(file := SaveFile.open(known.file.path)) == key:
                return file
        return found_in(self.listed(), key).open()


def found_in(history: History, name: str) -> Entry:
    """A game is named by its key, or else by its number or its seed."""
    if entry := next((game for game in reversed(history.games) if key_of(game) == name), None):
        return entry
    if found := find_game(name, history.games):
        return found.game
    raise UserFacingError(
        _("This game is not kept here. A game stays where it was played: export it there, and import it here.")
    )
