"""The saving of a game after each choice. A choice only counts once it is on disk, so nothing shown is ever lost."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from referee.errors import UserFacingError, remedy_for
from referee.storage.atomic_files import clear_drafts
from referee.storage.folders import games_folder
from referee.storage.outside_saves import remember_save
from referee.storage.save_file import SaveConflictError, SaveFile
from referee.table.table import Table
from referee.words import saving
from referee.words.lines import Line, LineStyle


class SaveOutcome(NamedTuple):
    """The outcome of saving a choice, with the lines to show the player.

    `changed` is false if the game stands where it did. Otherwise it has this choice, or those made in another window.
    """

    changed: bool
    lines: tuple[Line, ...] = ()


class Autosave:
    """The saver of one game's file during play, which recovers when the file changes or cannot be written."""

    def __init__(self, file: SaveFile) -> None:
        self.file = file
        self.failure: str | None = None  # the remedy, if the last choice could be written nowhere
        self._original: SaveFile | None = None

    @property
    def table(self) -> Table:
        return self.file.save.table

    def resume(self, brief: bool | None = None) -> list[Line]:
        """Prepare a saved game for further play, and return any notices for the player.

        A damaged file is left alone, and its game goes to a new one.
        """
        notices = []
        if fault := self.file.save.fault:
            notices.append(Line(saving.damaged_save_text(self.file.path, fault), LineStyle.ALARM))
            self.file = SaveFile.create(self.file.save, like=self.file.path)
            notices += saving.recovered_lines(self.file.view.round, self.file.path)
        folder = self.file.path.resolve().parent
        clear_drafts(folder)
        if folder != games_folder().resolve():
            notices += self._compare_with_originals()
        self.file.save = self.file.save._replace(table=self.table.resumed(brief))
        return notices

    def remember_path(self) -> bool:
        """Record the save's path, and return whether the game can now be found without naming its file."""
        return remember_save(self.file.path)

    def save_table(self, table: Table) -> SaveOutcome:
        """Save a new state of the game, in a new file if need be. Raises UserFacingError if no save can hold it."""
        try:
            self.file.write(table)
        except SaveConflictError:
            return self._resolve_conflict(table)
        except OSError as error:
            return self._save_in_new_file(table, saving.save_failed_line(self.file.path, error), remedy_for(error))
        self.failure = None
        self._update_original()
        return SaveOutcome(True)

    def copy_to(self, path: Path) -> list[Line]:
        """Copy the save to a path, and return the lines that say so. Raises UserFacingError.

        A game that can be saved nowhere else continues in the copy.
        """
        if path.resolve() != self.file.path.resolve():
            copy = self.file.copied_to(path)
            if not self.failure:
                return saving.copied_to_lines(path)
            self.file = copy
        return saving.saved_in_lines(self.file.path)

    def _compare_with_originals(self) -> list[Line]:
        """Compare this save with the same game's files in the games folder, and return any notices.

        One that is behind is kept up to date from now on. One that is ahead is reported to the player.
        """
        notices = []
        for original in self.file.originals():
            is_further = len(original.save.table.journal.moves) > len(self.table.journal.moves)
            if is_further and self.file.is_continued_by(original.save):
                notices += saving.earlier_copy_warning(original.view.round, original.path)
            elif original.is_continued_by(self.file.save) and not original.view.finished:
                self._original = original
        self._update_original()
        return notices

    def _update_original(self) -> None:
        """Write the current state to the same game's file in the games folder, if it has one.

        A game that continues from its copy on a memory stick must stay in the history once the stick is gone.
        """
        with suppress(OSError, SaveConflictError):
            if self._original and self._original.save.table.journal != self.table.journal:
                self._original.write(self.table)

    def _resolve_conflict(self, table: Table) -> SaveOutcome:
        """Handle a save that another program has changed: adopt its moves, or else move to a new file."""
        try:
            on_disk = SaveFile.open(self.file.path)
        except UserFacingError:
            on_disk = None
        if on_disk is None or on_disk.save.fault or on_disk.save.id != self.file.save.id:
            return self._save_in_new_file(table, saving.overwritten_warning(), "")
        only_saved_again = on_disk.save.table.journal == self.table.journal  # An editor may have done so.
        self.file = on_disk
        return self.save_table(table) if only_saved_again else SaveOutcome(True, (saving.moved_on_warning(),))

    def _save_in_new_file(self, table: Table, why: Line, remedy: str) -> SaveOutcome:
        """Save the game in a new file of the games folder, or report that the choice was not played."""
        try:
            self.file = SaveFile.create(self.file.save.with_table(table), like=self.file.path)
        except UserFacingError as error:
            self.failure = remedy or str(error)
            return SaveOutcome(False, (why, saving.not_played_warning(self.failure)))
        self.failure = None
        return SaveOutcome(True, (why, *saving.saved_in_lines(self.file.path)))
