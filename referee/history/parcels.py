"""The games in what someone has sent: saves, exports, folders, and ZIP files of any of those."""

import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from itertools import islice
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from referee import limits
from referee.errors import Problem, cause_of
from referee.history import log
from referee.history.entries import Entry
from referee.history.log import Fact, Log, Matter
from referee.history.players import UNKNOWN, Players, made_up_key
from referee.locale import _
from referee.rules.levels import Level
from referee.storage import save_format, text_files
from referee.storage.level_file import read_level
from referee.storage.own_levels import FOLDER as LEVELS_FOLDER
from referee.storage.save_format import NotASave
from referee.words.transfer import holds_no_game, too_many_games

Place = tuple[str, ...]  # The folders and the ZIP files that lead to a file.


class Parcel(NamedTuple):
    """The saves of one place. Each has marks, whichever release wrote it."""

    place: Place
    games: list[Entry]
    sender: str  # the key of the history that they were exported from, if they were
    facts: list[Fact]


class Post:
    """Reads what it is given into parcels, within one set of limits. Past those, it raises Problem."""

    def __init__(self) -> None:
        self.refusals: list[str] = []
        self.levels: list[Level] = []
        self._games: dict[tuple[int, Place], list[Entry]] = {}  # The number tells apart ZIP files of one name.
        self._logs: dict[tuple[int, Place], Log] = {}
        self._zips = self._files = self._bytes = 0

    def read_path(self, path: Path, place: Place = ()) -> None:
        """A file, or all that is under a folder."""
        is_a_file = os.path.isfile(path)
        for file in [path] if is_a_file else _files_under(path):
            try:
                data = file.read_bytes() if file.stat().st_size <= limits.IMPORT else None
            except OSError as error:
                self.refusals.append(str(text_files.unreadable(file, error)))
            else:
                self.read(str(file), data, (file.name,) if is_a_file else (*place, *file.relative_to(path).parts))

    def read(self, name: str, data: bytes | None, place: Place, within: tuple[int, ...] = (0,)) -> None:
        """`data` is None for a file that was too large to read, and `place` ends with its own name."""
        if data is not None and data.startswith(b"PK"):
            self._unzip(name, data, place, within)
        elif data is None or len(data) > limits.FILE:
            message = _(
                "{name} is too large: an export has {size} MB at most, and a save {save} MB. Choose one of those."
            )
            self.refusals.append(message.format(name=name, size=limits.IMPORT // 10**6, save=limits.FILE // 10**6))
        elif place[-1].lower().endswith(".toml"):
            self._read_level(name, data)
        elif place[-1].lower() != log.FILE:
            self._read_save(name, data, (within[-1], place[:-1]))
        elif log.is_a_log(data):
            try:
                self._logs[within[-1], place[:-1]] = Log.of(data, name)
            except Problem as problem:
                self.refusals.append(str(problem))

    def _read_level(self, name: str, data: bytes) -> None:
        self._count(0, len(data))
        try:
            self.levels.append(read_level(Path(name), data))
        except Problem as problem:
            self.refusals.append(str(problem))

    def _read_save(self, name: str, data: bytes, where: tuple[int, Place]) -> None:
        try:
            save = save_format.decode(text_files.decode(data))
        except NotASave as reason:
            self.refusals.append(f"{name} {reason}")
            return
        if save.fault:
            message = _("{name} is damaged: {fault}. Export the game again.")
            self.refusals.append(message.format(name=name, fault=save.fault))
            return
        self._count(1, len(data))
        self._games.setdefault(where, []).append(Entry.of(save, name, data)._replace(data=data))

    def _count(self, files: int, size: int) -> None:
        self._files, self._bytes = self._files + files, self._bytes + size
        if self._files > limits.SAVES or self._bytes > limits.UNPACKED:
            raise Problem(too_many_games())

    def _unzip(self, name: str, data: bytes, place: Place, within: tuple[int, ...]) -> None:
        self._zips += 1
        within = (*within, self._zips)
        try:
            with ZipFile(BytesIO(data)) as archive:
                members = [member for member in archive.infolist() if _may_be_ours(member.filename.split("/"))]
                room = limits.UNPACKED + limits.FILE
                if (
                    len(members) > limits.SAVES + limits.LEVELS + 1
                    or sum(member.file_size for member in members) > room
                ):
                    self.refusals.append(_("{name} is too large.").format(name=name) + " " + too_many_games())
                elif len(within) > limits.NESTED + 1:
                    self.refusals.append(_("{name} lies within too many ZIP files. Unpack them.").format(name=name))
                elif not members:
                    self.refusals.append(holds_no_game(name))
                else:
                    for member in members:
                        inner, parts = _unpacked(archive, member), member.filename.split("/")
                        self._count(0, len(inner) if inner.startswith(b"PK") else 0)
                        self.read(f"{name}/{member.filename[-80:]}", inner, (*place, *parts), within)
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            self.refusals.append(_("{name} is a damaged or locked ZIP file. Export the games again.").format(name=name))

    def parcels(self) -> Iterator[Parcel]:
        for (zipped, place), games in self._games.items():
            found = self._logs.get((zipped, place))
            if found is None and place[-1:] == ("games",):  # It is a data folder.
                found = self._logs.get((zipped, place[:-1]))
            yield _parcel(place, games, found, is_zipped=bool(zipped))


def _parcel(place: Place, games: list[Entry], found: Log | None, is_zipped: bool) -> Parcel:
    """Games with no marks that come together are one history's, which is known again by its oldest game."""
    unmarked = [game for game in games if not game.marks.history]
    if found is None and not (is_zipped and unmarked):
        alone = [game._replace(marks=game.marks._replace(history=UNKNOWN, guest=True)) for game in unmarked]
        games = [*(game for game in games if game.marks.history), *alone]
        return Parcel(place, games, "", list(_sent(games, "")))
    found = found or Log()
    found = found._replace(key=found.key or made_up_key(min(games, key=attrgetter("started", "id"))))
    players = Players(found)
    games = [players.signed(game) for game in games]
    return Parcel(place, games, found.key, [*found.facts, *_sent(games, found.key)])


def _sent(games: Iterable[Entry], sender: str) -> Iterator[Fact]:
    return (Fact(0, "", sender or key, Matter.SENT, key) for key in {game.marks.history for game in games})


def _may_be_ours(parts: Sequence[str]) -> bool:
    """A file is judged by its folders and its name. A Mac adds a hidden twin to each file that it packs."""
    name = parts[-1].lower()
    is_a_level = name.endswith(".toml") and LEVELS_FOLDER in parts[-2:-1]
    return (name.endswith((".json", ".zip")) or name == log.FILE or is_a_level) and not name.startswith(".")


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack all at once, whatever their size.
        raise BadZipFile
    with archive.open(member) as file:
        return file.read((limits.IMPORT if member.filename.lower().endswith(".zip") else limits.FILE) + 1)


def _files_under(folder: Path) -> list[Path]:
    try:
        os.listdir(folder)
    except OSError as error:
        if folder.suffix:
            raise text_files.unreadable(folder, error) from None
        message = _("Cannot read the folder {path}: {cause}. Give the one that holds everyone's saves.")
        raise Problem(message.format(path=folder, cause=cause_of(error))) from None
    paths = list(islice(_walk(folder), limits.FOLDER + 1))
    files = sorted(path for path in paths if _may_be_ours(path.parts) and os.path.isfile(path))
    if len(paths) > limits.FOLDER or len(files) > limits.SAVES:
        message = _("{path} holds too much: {saves} saves among {files} files at most. Give a smaller folder.")
        raise Problem(message.format(path=folder, saves=limits.SAVES, files=limits.FOLDER))
    return files


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in folders + files if not name.startswith("."))
