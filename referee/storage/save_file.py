"""One game's file on disk. It only ever replaces the very bytes that it last read or wrote."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from referee.errors import Problem, WrongCall, cause_of
from referee.locale import _
from referee.rules.setup import AnyView, Setup
from referee.storage import save_format, text_files
from referee.storage.folders import data_folder, games_folder
from referee.storage.save_format import NotASave, Save
from referee.storage.whole_files import write_whole
from referee.table.table import Table
from referee.words.text import slug

ELSEWHERE = "elsewhere.txt"  # lists the saves that are not in the games folder


class Overtaken(Exception):
    """Something else has written to the file."""


class SaveFile:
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
        """Raises Problem if nothing can be read. A damaged save opens, with its `fault`."""
        data = text_files.read_bytes(path)
        try:
            return SaveFile(path, save_format.decode(text_files.decode(data)), data)
        except NotASave as reason:
            raise Problem(f"{path} {reason}") from None

    @staticmethod
    def start(table: Table, path: Path | None) -> "SaveFile":
        now = datetime.now().astimezone()
        return SaveFile.create(Save(table, os.urandom(8).hex(), now, now), path)

    @staticmethod
    def create(save: Save, path: Path | None = None) -> "SaveFile":
        """A new file, in the games folder by default. It never takes the place of another."""
        return SaveFile.take_in(save._replace(fault=None, played=datetime.now().astimezone()), path)

    @staticmethod
    def take_in(save: Save, path: Path | None = None) -> "SaveFile":
        """Like `create`, for a game that was played elsewhere: it keeps its dates."""
        data = save_format.encode(save)
        try:
            path = _claim(path) if path else _claim_by_name(save)
            _fill(path, data)
        except OSError as error:
            message = _("Cannot save to {path}: {cause}. Choose another place for the save.")
            raise Problem(message.format(path=path or games_folder(), cause=cause_of(error))) from None
        remember(path)
        return SaveFile(path, save, data)

    def moved_to(self, path: Path) -> "SaveFile":
        """A file that the player named stays as a copy; one that we named would only be resumed by mistake."""
        moved = SaveFile.create(self.save, path)
        with suppress(OSError), _one_writer():
            if self.path.resolve().parent == games_folder().resolve() and self.path.read_bytes() == self._on_disk:
                self.path.unlink()
        return moved

    def is_current(self) -> bool:
        """Whether the file still holds what we know of it."""
        with suppress(OSError):
            return self._is_unchanged()
        return False

    def _is_unchanged(self) -> bool:
        with self.path.open("rb") as file:
            return file.read(len(self._on_disk) + 1) == self._on_disk

    def write(self, table: Table) -> None:
        """Raises OSError or Overtaken, and then the file and `save` are as they were."""
        save = self.save._replace(table=table, played=datetime.now().astimezone())
        data = save_format.encode(save)
        with _one_writer():
            with suppress(FileNotFoundError):
                if not self._is_unchanged():
                    raise Overtaken
            write_whole(self.path, data)
        self.save, self._on_disk = save, data


def _claim(path: Path) -> Path:
    """An empty file may be taken: it is what a temporary name, or a kill at the very start, leaves."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.open("xb").close()
    except (FileExistsError, PermissionError):
        if not path.exists():
            raise
        if not path.is_file() or path.stat().st_size:
            message = _(
                "{path} already exists, and is left as it is. Use resume to go on with it, or choose another name."
            )
            raise WrongCall(message.format(path=path)) from None
    return path


def name_of(save: Save) -> str:
    """For its file, without the ending."""
    setup = save.table.journal.setup
    return "-".join(filter(None, [f"{save.started:%Y-%m-%d}", slug(setup.level.name), slug(setup.seed or "")]))


def _claim_by_name(save: Save) -> Path:
    name, folder = name_of(save), games_folder()
    folder.mkdir(parents=True, exist_ok=True)
    path, number = folder / f"{name}.json", 1
    while True:
        with suppress(FileExistsError):
            path.open("xb").close()
            return path
        number += 1
        path = folder / f"{name}-{number}.json"


def _fill(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError:
        with suppress(OSError):
            path.unlink()  # still the empty file that claimed the name
        raise


def remember(path: Path) -> None:
    """Let `resume` and `history` find a save kept outside the games folder. A game can do without."""
    with suppress(OSError):
        path = path.resolve()
        if path.parent != games_folder().resolve() and path not in remembered():
            data_folder().mkdir(parents=True, exist_ok=True)
            with (data_folder() / ELSEWHERE).open("ab") as index:
                index.write(os.fsencode(path) + b"\n")


def remembered() -> list[Path]:
    try:
        return [Path(os.fsdecode(line)) for line in (data_folder() / ELSEWHERE).read_bytes().splitlines() if line]
    except OSError:
        return []


@contextmanager
def _one_writer() -> Iterator[None]:
    """Keeps another terminal from writing between our look at the file and our write."""
    if sys.platform == "emscripten":  # in a browser, each tab has a folder of its own
        yield
        return
    from filelock import FileLock  # slow to import, and not needed before the first answer

    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):  # with no lock to be had, the write is still atomic
            stack.enter_context(FileLock(data_folder() / "saves.lock", timeout=5, poll_interval=0.005))
        yield
