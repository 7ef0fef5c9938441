"""The games of the data folder, by a key that can stand in a link and names no file."""

from contextlib import suppress
from hashlib import sha256

from referee.errors import Problem
from referee.locale import _
from referee.rules.setup import Setup
from referee.storage.autosave import Autosave
from referee.storage.history import saved_games
from referee.storage.save_file import SaveFile
from referee.table.table import Table
from referee.words.lines import Line

_MOST_OPEN = 8


def key_of(file: SaveFile) -> str:
    return sha256(ascii(file.save.id).encode()).hexdigest()[:12]


def turn_of(file: SaveFile) -> str:
    """It changes with every write. A tap carries the one of its screen, so that a stale screen plays nothing."""
    return f"{file.save.played.isoformat()} {len(file.save.table.journal.moves)}"


class Shelf:
    """It keeps the last games open, since replaying one at each tap would be felt."""

    def __init__(self) -> None:
        self._open: dict[str, Autosave] = {}

    def start(self, setup: Setup, brief: bool) -> Autosave:
        return self._kept(Autosave(SaveFile.start(Table.new(setup, brief), None)))

    def game(self, key: str, listed: SaveFile | None = None) -> tuple[Autosave, list[Line]]:
        """With what must be told, if it had to be recovered. `listed` is its file, if that was just read."""
        known = self._open.get(key)
        if known and known.file.is_current():
            return known, []
        game = Autosave(listed or _file(key, known))
        told = game.resume()
        return self._kept(game), told

    def forget(self) -> None:
        """After an import, another copy of an open game may be the one that counts."""
        self._open.clear()

    def _kept(self, game: Autosave) -> Autosave:
        self._open[key_of(game.file)] = game
        if len(self._open) > _MOST_OPEN:
            del self._open[next(iter(self._open))]
        return game


def _file(key: str, known: Autosave | None) -> SaveFile:
    with suppress(Problem):
        if known and key_of(file := SaveFile.open(known.file.path)) == key:
            return file
    for file in saved_games()[0]:
        if key_of(file) == key:
            return file
    raise Problem(
        _("This game is not kept here. A game stays where it was played: export it there, and import it here.")
    )
