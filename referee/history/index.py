"""A cache of each save's entry, so that no game is replayed twice. It is checked against the files at each use."""

import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee import __version__
from referee.errors import UserFacingError
from referee.history.entries import HistoryEntry, digest_of
from referee.storage import text_files
from referee.storage.atomic_files import write_atomically
from referee.storage.folders import data_file_path
from referee.storage.save_file import SaveFile

FILE = "history.index"
_LAYOUT = 5  # the version of the rows' format
_LARGEST = 100_000_000  # bytes, or some 300,000 games
_SETTLED = 3  # seconds, after which a change cannot leave a file's time as it was, even on a memory stick


class _CachedEntry(NamedTuple):
    stamp: list[int] | None  # the file's size, times and inode; None while it is too recent for those to be trusted
    entry: HistoryEntry


class HistoryIndex:
    """The entries of the saves, kept in memory and in the data folder."""

    def __init__(self) -> None:
        self._known: dict[str, _CachedEntry] | None = None

    def entries(
        self, files: Iterable[tuple[str, os.stat_result]]
    ) -> list[tuple[HistoryEntry | UserFacingError, os.stat_result]]:
        """Return each file's entry, or the error in reading it, with its status. Only changed files are read."""
        before = self._known = dict(_read_index()) if self._known is None else self._known
        after: dict[str, _CachedEntry] = {}
        found: list[tuple[HistoryEntry | UserFacingError, os.stat_result]] = []
        settled, has_changed = time.time() - _SETTLED, False
        for file, status in files:
            stamp, cached = [status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino], before.get(file)
            if cached is None or cached.stamp != stamp:
                try:
                    is_settled = max(status.st_mtime, status.st_ctime) < settled
                    cached = _read_entry(file, stamp if is_settled else None, cached)
                except UserFacingError as error:
                    found.append((error, status))
                    continue
                has_changed = has_changed or (not cached.entry.fault and cached != before.get(file))
            found.append((cached.entry, status))
            if not cached.entry.fault:
                after[file] = cached
        if has_changed or len(after) != len(before):
            _write_index(after)
        self._known = after
        return found


def _read_entry(file: str, stamp: list[int] | None, cached: _CachedEntry | None) -> _CachedEntry:
    """Read a save, and replay it unless its bytes are those of the cached entry."""
    data = text_files.read_bytes(file)
    if cached and cached.entry.digest == digest_of(data):
        return _CachedEntry(stamp, cached.entry)
    return _CachedEntry(stamp, HistoryEntry.of(SaveFile.of(Path(file), data).save, file, data))


def _checksum(rows: bytes) -> bytes:
    """Return a checksum that no longer fits if the index is damaged, or was written by another version of Maurice."""
    return sha256(f"{_LAYOUT} {__version__}".encode() + rows).hexdigest().encode()


def is_an_index(data: bytes) -> bool:
    """Check whether a file's content looks like an index, rather than someone else's file of that name."""
    return bool(re.match(rb"[0-9a-f]{64}\r?\n\[", data))


def _read_index() -> Iterator[tuple[str, _CachedEntry]]:
    """Yield each file's cached entry from the index file, or nothing if that is missing or its checksum is wrong."""
    with suppress(OSError), open(data_file_path(FILE, is_an_index), "rb") as index:
        checksum, rows = index.readline(100).strip(), index.read(min(os.fstat(index.fileno()).st_size, _LARGEST))
        if checksum == _checksum(rows):
            for file, stamp, row in json.loads(rows):
                yield file, _CachedEntry(stamp, HistoryEntry.from_row(file, row))


def _write_index(cached: dict[str, _CachedEntry]) -> None:
    """Write the index file if possible. It is only a cache, so a failure is ignored."""
    rows = [[file, stamp, entry.row()] for file, (stamp, entry) in cached.items()]
    data = json.dumps(rows, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomically(data_file_path(FILE, is_an_index), _checksum(data) + b"\n" + data)
