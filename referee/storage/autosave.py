"""A game being played, kept on disk. A choice only counts once it is there, so what was shown is never lost."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from referee.errors import Problem, remedy_for
from referee.storage.folders import games_folder
from referee.storage.outside_saves import remember
from referee.storage.save_file import Overtaken, SaveFile
from referee.storage.whole_files import clear_drafts
from referee.table.table import Table
from referee.words import saving
from referee.words.lines import Kind, Line


class Kept(NamedTuple):
    """`changed` is false if the game stands where it did. Else it has the choice made here, or those made elsewhere."""

    changed: bool
    lines: tuple[Line, ...] = ()


class Autosave:
    def __init__(self, file: SaveFile) -> None:
        self.file = file
        self.failure: str | None = None  # the remedy, if the last choice could be written nowhere
        self._original: SaveFile | None = None

    @property
    def table(self) -> Table:
        return self.file.save.table

    def resume(self, brief: bool | None = None) -> list[Line]:
        """Takes the game up again, and tells how. A damaged file is left alone, and its game goes to a new one."""
        told = []
        if fault := self.file.save.fault:
            told.append(Line(saving.damaged(self.file.path, fault), Kind.ALARM))
            self.file = SaveFile.create(self.file.save, like=self.file.path)
            told += saving.recovered(self.file.view.round, self.file.path)
        folder = self.file.path.resolve().parent
        clear_drafts(folder)
        if folder != games_folder().resolve():
            told += self._meet_the_original()
        self.file.save = self.file.save._replace(table=self.table.resumed(brief))
        return told

    def note_its_place(self) -> bool:
        """Whether the game will be found without its file's name."""
        return remember(self.file.path)

    def keep(self, table: Table) -> Kept:
        """Raises Problem for a table that no save can hold."""
        try:
            self.file.write(table)
        except Overtaken:
            return self._overtaken(table)
        except OSError as error:
            return self._in_a_new_file(table, saving.failed(self.file.path, error), remedy_for(error))
        self.failure = None
        self._follow_at_home()
        return Kept(True)

    def copy_to(self, path: Path) -> list[Line]:
        """A game that can be saved nowhere else goes on in its copy. Raises Problem."""
        if path.resolve() != self.file.path.resolve():
            copy = self.file.copied_to(path)
            if not self.failure:
                return saving.copied_to(path)
            self.file = copy
        return saving.saved_in(self.file.path)

    def _meet_the_original(self) -> list[Line]:
        """The game of the games folder will follow this copy if it is behind, and is told of if it is ahead."""
        told = []
        for original in self.file.originals():
            is_further = len(original.save.table.journal.moves) > len(self.table.journal.moves)
            if is_further and self.file.leads_to(original.save):
                told += saving.earlier_copy(original.view.round, original.path)
            elif original.leads_to(self.file.save) and not original.view.finished:
                self._original = original
        self._follow_at_home()
        return told

    def _follow_at_home(self) -> None:
        """A game that goes on from its copy on a memory stick must stay in the history once the stick is gone."""
        with suppress(OSError, Overtaken):
            if self._original and self._original.save.table.journal != self.table.journal:
                self._original.write(self.table)

    def _overtaken(self, table: Table) -> Kept:
        try:
            theirs = SaveFile.open(self.file.path)
        except Problem:
            theirs = None
        if theirs is None or theirs.save.fault or theirs.save.id != self.file.save.id:
            return self._in_a_new_file(table, saving.written_over(), "")
        only_saved_again = theirs.save.table.journal == self.table.journal  # by an editor
        self.file = theirs
        return self.keep(table) if only_saved_again else Kept(True, (saving.moved_on(),))

    def _in_a_new_file(self, table: Table, why: Line, remedy: str) -> Kept:
        try:
            self.file = SaveFile.create(self.file.save.with_table(table), like=self.file.path)
        except Problem as problem:
            self.failure = remedy or str(problem)
            return Kept(False, (why, saving.not_played(self.failure)))
        self.failure = None
        return Kept(True, (why, *saving.saved_in(self.file.path)))
