"""Reading the games in what people send: saves, exports, folders, and ZIP files of any of those."""

import os
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from referee import limits
from referee.errors import UserFacingError, cause_of
from referee.history import legacy, owner
from referee.history.copies import merge_all
from referee.history.entries import HistoryEntry
from referee.history.names import is_same_name, name_key
from referee.locale import _
from referee.rules.levels import Level
from referee.seeds import parse_player_name
from referee.storage import own_levels, text_files
from referee.storage.level_file import read_level
from referee.storage.save_file import SaveFile
from referee.words.transfer import holds_no_game_text, too_many_games_text

Location = tuple[str, ...]  # The folders and the ZIP files that lead to a file, the outermost first.
_Folder = tuple[int, Location]  # The number tells apart ZIP files of one name, and is 0 outside any.
_NAMED_BY_MAURICE = re.compile(r"games|maurice|(maurice-.*)?[0-9]{4}-[0-9]{2}-[0-9]{2}.*")


class ImportSource(NamedTuple):
    """The games that one person sent: an export, or the saves of one folder that bear one name."""

    place: Location
    sender: str | None  # the name in the export, or on the saves
    games: list[HistoryEntry]  # the oldest first
    is_export: bool = False  # It comes from a whole history, which says who its owner is.
    is_owners: bool = True  # False for the games of a guest or a friend of that owner's

    def is_senders(self, game: HistoryEntry) -> bool:
        """Check whether a game was played by the sender, which it was if it bears their name or none."""
        return game.player is None or is_same_name(game.player, self.sender)

    @property
    def senders_games(self) -> list[HistoryEntry]:
        return list(filter(self.is_senders, self.games))

    @property
    def title(self) -> str:
        """The path or the file name by which the player knows it."""
        return "/".join(self.place) or PurePath(self.games[0].file).name

    @property
    def folder_name(self) -> str | None:
        """The name of its innermost folder or file, leaving aside those that Maurice names."""
        return next(
            (
                name
                for name in map(player_name_from_file, reversed(self.place))
                if not _NAMED_BY_MAURICE.fullmatch(name)
            ),
            None,
        )


def player_name_from_file(file_name: str) -> str:
    """Return the name of a file or a folder as a player's name."""
    return parse_player_name(re.sub(r"(?i)\.(zip|json)$", "", file_name)[: limits.PLAYER]) or "games"


class ImportReader:
    """A collector of the games and levels in any number of files.

    Its methods raise UserFacingError once those files together are past the limits.
    """

    def __init__(self) -> None:
        self.refusals: list[str] = []  # a message for each file that cannot be used
        self.levels: list[Level] = []
        self._saves: dict[_Folder, list[HistoryEntry]] = {}
        self._owners: dict[_Folder, owner.Owner] = {}
        self._logs: dict[_Folder, legacy.LegacyLog] = {}
        self._zip_count = self._save_count = self._byte_count = 0
        self._skipped = False  # A ZIP file held something that is none of Maurice's.

    def read_path(self, path: Path, place: Location = ()) -> None:
        """Read a file, or all that is under a folder, which is then taken to be at `place`."""
        if os.path.isfile(path):
            self._load(path, _place_of_a_lone_file(path.name))
            return
        for file in _files_under(path):
            self._load(file, (*place, *file.relative_to(path).parts))
        if path.name == "games":  # The files that say whose it is are beside it.
            for file in filter(os.path.isfile, (path.parent / owner.FILE, path.parent / legacy.LOG)):
                self._load(file, (*place, file.name))

    def read_upload(self, name: str, data: bytes | None) -> None:
        """Read a file that the page has sent. `data` is None if it was too large to send."""
        self._read(name[:80], data, _place_of_a_lone_file(name), (0,))

    def _load(self, file: Path, place: Location) -> None:
        """Read one file from the disk, or note why it is refused."""
        try:
            data = file.read_bytes() if file.stat().st_size <= limits.IMPORT else None
        except OSError as error:
            self.refusals.append(str(text_files.read_error(file, error)))
        else:
            self._read(str(file), data, place, (0,))

    def _read(self, path: str, data: bytes | None, place: Location, zips: tuple[int, ...]) -> None:
        """Collect what a file holds, or note why it is refused. `data` is None if it is too large.

        `place` ends with the file's own name, and `zips` has the numbers of the ZIP files around it.
        """
        if data is not None and data.startswith(b"PK"):
            self._unzip(path, data, place, zips)
        elif data is None or len(data) > limits.FILE:
            message = _(
                "{name} is too large: an export has {size} MB at most, and a save {save} MB. Choose one of those."
            )
            self.refusals.append(message.format(name=path, size=limits.IMPORT // 10**6, save=limits.FILE // 10**6))
        else:
            try:
                self._parse(path, data, place[-1].lower(), (zips[-1], place[:-1]))
            except UserFacingError as error:
                self.refusals.append(str(error))
            self._check_limits()

    def _parse(self, path: str, data: bytes, name: str, folder: _Folder) -> None:
        """Collect one file as a log, an owner's file, a level or a save, according to its name."""
        if name == legacy.LOG:
            if legacy.is_a_log(data):
                self._logs[folder] = legacy.LegacyLog(data, path)
        elif name == owner.FILE and owner.is_an_owner_file(data):
            self._owners[folder] = owner.Owner.decode(data, path)
        elif name.endswith(".toml"):
            self._byte_count += len(data)
            self.levels.append(read_level(Path(path), data))
        else:
            save = SaveFile.of(Path(path), data).save
            if save.fault:
                raise UserFacingError(
                    _("{name} is damaged: {fault}. Export the game again.").format(name=path, fault=save.fault)
                )
            self._save_count += 1
            self._byte_count += len(data)
            self._saves.setdefault(folder, []).append(HistoryEntry.of(save, path, data)._replace(data=data))

    def _check_limits(self) -> None:
        if self._save_count > limits.SAVES or self._byte_count > limits.UNPACKED:
            raise UserFacingError(too_many_games_text())

    def _unzip(self, path: str, data: bytes, place: Location, zips: tuple[int, ...]) -> None:
        """Read each file of a ZIP file that may be Maurice's, or note why the whole is refused."""
        self._zip_count += 1
        zips = (*zips, self._zip_count)
        try:
            with _open_zip(data) as archive:
                members = [member for member in archive.infolist() if _may_be_ours(_path_parts(member))]
                self._skipped |= len(members) < len(archive.infolist())
                size = sum(member.file_size for member in members)
                if len(members) > limits.SAVES + limits.LEVELS + 1 or size > limits.UNPACKED + limits.FILE:
                    self.refusals.append(_("{name} is too large.").format(name=path) + " " + too_many_games_text())
                elif len(zips) > limits.NESTED + 1:
                    self.refusals.append(_("{name} lies within too many ZIP files. Unpack them.").format(name=path))
                elif not members:
                    self.refusals.append(holds_no_game_text(path))
                else:
                    for member in members:
                        inner = _unpack_member(archive, member)
                        self._byte_count += len(inner) if inner.startswith(b"PK") else 0
                        self._check_limits()
                        self._read(
                            f"{path}/{'/'.join(_path_parts(member))[-80:]}", inner, (*place, *_path_parts(member)), zips
                        )
        except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
            self.refusals.append(_("{name} is a damaged or locked ZIP file. Export the games again.").format(name=path))

    def is_one_export(self) -> bool:
        """Check whether all that was read is a single export, to which nobody has added other files."""
        has_an_owner = bool(self._owners or self._logs)
        return has_an_owner and self._zip_count == 1 and len(self._saves) <= 1 and not (self.refusals or self._skipped)

    def sources(self) -> list[ImportSource]:
        """Return the games that were read, grouped by who sent them."""
        sources = []
        for (zip_number, place), saves in self._saves.items():
            # In a data folder, the saves are one level further down than in an export.
            folder = (zip_number, place)
            if place[-1:] == ("games",) and folder not in self._owners and folder not in self._logs:
                folder = (zip_number, place[:-1])
            log = self._logs.get(folder)
            games = merge_all(legacy.upgrade_entries(saves, log))
            if found := self._owners.get(folder) or (log and log.owner):
                export = ImportSource(place, found.name, games, is_export=True)
                if found.name or export.senders_games:
                    sources.append(export)
                else:  # Its owner has no name and no game, so each of its players is asked about.
                    sources += (each._replace(is_owners=False) for each in _split_by_name(place, games))
            elif place[-1:] and place[-1].lower().endswith(".zip") and (first := legacy.owner_of_a_first_export(saves)):
                sources.append(ImportSource(place, first, games, is_export=True))
            else:
                sources += _split_by_name(place, games)
        return sources


def _place_of_a_lone_file(name: str) -> Location:
    """Return the location of a file that was given by itself.

    A save that someone has named gets a folder of its own. Those that Maurice named are taken together.
    """
    stands_alone = name.lower().endswith(".json") and not _NAMED_BY_MAURICE.fullmatch(player_name_from_file(name))
    return (name, name) if stands_alone else (name,)


def _split_by_name(place: Location, games: list[HistoryEntry]) -> list[ImportSource]:
    """Return a source for each name on the saves: the nameless ones first, and then the most games first."""
    by_name: dict[str, list[HistoryEntry]] = {}
    for game in games:
        by_name.setdefault(name_key(game.player or ""), []).append(game)
    groups = sorted(by_name.values(), key=lambda group: (group[0].player is not None, -len(group)))
    return [ImportSource(place, group[0].player, group) for group in groups]


def _open_zip(data: bytes) -> ZipFile:
    """Open a ZIP file. Where it does not state its names' encoding, a Mac has used UTF-8, and Windows its console's."""
    try:
        return ZipFile(BytesIO(data), metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return ZipFile(BytesIO(data), metadata_encoding="cp850")


def _path_parts(member: ZipInfo) -> Location:
    return tuple(re.split(r"[/\\]", member.filename))  # PowerShell writes backslashes.


def _may_be_ours(parts: Location) -> bool:
    """Check by its path whether a file may be Maurice's. A Mac adds a hidden twin to each file that it packs."""
    name = parts[-1].lower()
    is_a_level = name.endswith(".toml") and own_levels.FOLDER in parts[-2:-1]
    return (name.endswith((".json", ".zip")) or name == legacy.LOG or is_a_level) and not name.startswith(".")


def _unpack_member(archive: ZipFile, member: ZipInfo) -> bytes:
    """Return the content of one file in a ZIP file, cut off just past its size limit."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack all at once, whatever their size.
        raise BadZipFile
    with archive.open(member) as file:
        return file.read((limits.IMPORT if member.filename.lower().endswith(".zip") else limits.FILE) + 1)


def _files_under(folder: Path) -> list[Path]:
    """Return the files under a folder that may be Maurice's. Raises UserFacingError if unreadable or too many."""
    try:
        os.listdir(folder)
    except OSError as error:
        if folder.suffix:
            raise text_files.read_error(folder, error) from None
        message = _("Cannot read the folder {path}: {cause}. Give the one that holds everyone's saves.")
        raise UserFacingError(message.format(path=folder, cause=cause_of(error))) from None
    paths = list(islice(_walk(folder), limits.FOLDER + 1))
    files = sorted(path for path in paths if _may_be_ours(path.parts) and os.path.isfile(path))
    if len(paths) > limits.FOLDER or len(files) > limits.SAVES:
        message = _("{path} holds too much: {saves} saves among {files} files at most. Give a smaller folder.")
        raise UserFacingError(message.format(path=folder, saves=limits.SAVES, files=limits.FOLDER))
    return files


def _walk(folder: Path) -> Iterator[Path]:
    """Yield every path under a folder, except the hidden ones."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in folders + files if not name.startswith("."))
