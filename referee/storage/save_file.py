"""One game's save file on disk, which is only overwritten if it still has the bytes last read or written."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path

from referee.errors import BadArgumentError, UserFacingError, cause_of, remedy_for
from referee.locale import _
from referee.rules.errors import IllegalMove
from referee.rules.setup import AnyView, Setup
from referee.storage import save_format, text_files
from referee.storage.atomic_files import create_atomically, write_atomically
from referee.storage.folders import games_folder
from referee.storage.locks import locked
from referee.storage.retries import TO_READ, call_with_retries
from referee.storage.save_format import InvalidSaveError, Save
from referee.table.table import Table
from referee.words.saving import recover_first_text, save_failed_line
from referee.words.text import slug


class SaveConflictError(Exception):
    """Another program has written to the save since it was last read."""


class SaveFile:
    """A saved game, with its path and the bytes that the file was last known to hold."""

    def __init__(self, path: Path, save: Save, on_disk: bytes) -> None:
        self.path = path
        self.save = save
        self._on_disk = on_disk

    @property
    def view(self) -> AnyView:
        return self.save.table.journal.view

    @property
    def setup(self) -> Setup:
        return self.save.table.journal.setup

    @staticmethod
    def open(path: Path) -> "SaveFile":
        """Read a save from disk.

        A damaged one opens, with its `fault`. Raises UserFacingError if nothing can be read.
        """
        return SaveFile.of(path, text_files.read_bytes(path))

    @staticmethod
    def of(path: Path, data: bytes) -> "SaveFile":
        """Open a save from bytes that were already read from `path`. Raises UserFacingError if they hold no game."""
        try:
            return SaveFile(path, save_format.decode(text_files.decode(data)), data)
        except InvalidSaveError as reason:
            raise UserFacingError(f"{path} {reason}") from None

    @staticmethod
    def create(save: Save, path: Path | None = None, like: Path | None = None) -> "SaveFile":
        """Write a save to a new file, marked as played now. It replaces no other file.

        The file goes in the games folder unless `path` is given, and takes the permissions of `like`.
        """
        return SaveFile.create_keeping_dates(save._replace(fault=None, played=datetime.now().astimezone()), path, like)

    @staticmethod
    def create_keeping_dates(save: Save, path: Path | None = None, like: Path | None = None) -> "SaveFile":
        """Write a save to a new file as `create` does, but keep its dates."""
        data = save_format.encode(save)
        try:
            path = (
                _create_at(path, data, like)
                if path
                else create_by_name(save_file_stem(save.started, save.table.journal.setup), data, like)
            )
        except OSError as error:
            raise save_error(path or games_folder(), error) from None
        return SaveFile(path, save, data)

    def copied_to(self, path: Path) -> "SaveFile":
        """Copy this save to a path, replacing only an earlier copy of this game that has no move of its own."""
        try:
            with suppress(UserFacingError, SaveConflictError):
                if (earlier := SaveFile.open(path)).is_continued_by(self.save):
                    earlier.write(self.save.table)
                    return earlier
        except OSError as error:
            raise save_error(path, error) from None
        return SaveFile.create_keeping_dates(self.save, path, like=self.path)

    def is_continued_by(self, save: Save) -> bool:
        """Return whether `save` is this same game and has all its moves, even if only as moves to redo."""
        ours, theirs = self.save.table.journal, save.table.journal
        is_the_same = (self.save.id, ours.setup) == (save.id, theirs.setup) and not self.save.fault
        return is_the_same and ours.moves == (theirs.moves + theirs.undone)[: len(ours.moves)]

    def originals(self) -> Iterator["SaveFile"]:
        """Yield the files of the games folder that hold this same game."""
        for path in games_folder().glob(f"{save_file_stem(self.save.started, self.setup._replace(player=None))}*.json"):
            with suppress(UserFacingError):
                if (other := SaveFile.open(path)).save.id == self.save.id:
                    yield other

    def is_current(self) -> bool:
        """Return whether the file on disk is unchanged since it was last read or written here."""
        with suppress(OSError):
            return self._is_unchanged()
        return False

    def _is_unchanged(self) -> bool:
        with call_with_retries(lambda: self.path.open("rb"), TO_READ) as file:
            return file.read(len(self._on_disk) + 1) == self._on_disk

    def abandon(self) -> None:
        """Mark the game as abandoned, which it stays until its next move. Raises UserFacingError or RuleError."""
        if self.view.finished:
            raise IllegalMove("already-over")
        if self.save.fault:
            raise UserFacingError(recover_first_text(self.path, self.save.fault))
        try:
            self.write(self.save.table, abandoned=True)
        except SaveConflictError:
            raise UserFacingError(_("This game has moved on in another window, so it was not abandoned.")) from None
        except OSError as error:
            raise UserFacingError(f"{save_failed_line(self.path, error).text} {remedy_for(error)}") from None

    def write(self, table: Table, abandoned: bool = False) -> None:
        """Overwrite the save with a new state of the game, unless another program has changed the file.

        Raises OSError, UserFacingError or Overtaken, and then the file and `save` are as they were.
        """
        save = self.save.with_table(table, abandoned)
        data = save_format.encode(save)
        with locked(self.path):
            with suppress(FileNotFoundError):
                if not self._is_unchanged():
                    raise SaveConflictError
            write_atomically(self.path, data)
        self.save, self._on_disk = save, data


def save_file_stem(started: datetime, setup: Setup) -> str:
    """Return the name for a game's file, without the extension."""
    words = (slug(text or "") for text in (setup.level.name, setup.seed, setup.player))
    return "-".join([f"{started:%Y-%m-%d}", *filter(None, words)])


def create_by_name(name: str, data: bytes, like: Path | None = None) -> Path:
    """Create a JSON file in the games folder, adding a number if the name is taken. Raises OSError."""
    folder, others = games_folder(), (f"{name}-{number}.json" for number in count(2))
    first = next(path for each in chain([f"{name}.json"], others) if not os.path.lexists(path := folder / each))
    return folder / create_atomically(first, others, data, like).name


def _create_at(path: Path, data: bytes, like: Path | None) -> Path:
    """Create a save at exactly this path. An empty file is replaced: asking for a temporary name leaves one."""
    try:
        create_atomically(path, (), data, like)
    except FileExistsError:
        with locked(path):
            if path.stat().st_size:
                raise _file_exists_error(path) from None
            write_atomically(path, data)
    except IsADirectoryError:
        raise _file_exists_error(path) from None
    return path


def save_error(path: Path, error: OSError) -> UserFacingError:
    """Return the error to show when a save cannot be written, with its cause and its remedy."""
    message = _("Cannot save to {path}: {cause}.").format(path=path, cause=cause_of(error))
    return UserFacingError(f"{message} {remedy_for(error)}")


def _file_exists_error(path: Path) -> BadArgumentError:
    message = _("{path} already exists, and is left as it is. Use resume to go on with it, or choose another name.")
    return BadArgumentError(message.format(path=path))
