"""Each save's entry, so that no game is replayed twice. It is only a cache, checked against the files at each look."""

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
from referee.history.entries import Entry, digest_of
from referee.storage import text_files
from referee.storage.atomic_files import write_atomically
from referee.storage.folders import data_file_path
from referee.storage.save_file import SaveFile

FILE = "history.index"
_LAYOUT = 5  # of its rows
_LARGEST = 100_000_000  # bytes, or some 300,000 games
_SETTLED = 3  # seconds, after which a change cannot leave a file's time as it was, even on a memory stick


class _Known(NamedTuple):
    stamp: list[int] | None  # None while the file is too fresh to be known by it
    entry: Entry


class Index:
    def __init__(self) -> None:
        self._known: dict[str, _Known] | None = None

    def entries(
        self, files: Iterable[tuple[str, os.stat_result]]
    ) -> list[tuple[Entry | UserFacingError, os.stat_result]]:
        before = self._known = dict(_read()) if self._known is None else self._known
        now: dict[str, _Known] = {}
        found: list[tuple[Entry | UserFacingError, os.stat_result]] = []
        settled, has_changed = time.time() - _SETTLED, False
        for file, status in files:
            stamp, known = [status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino], before.get(file)
            if known is None or known.stamp != stamp:
                try:
                    is_settled = max(status.st_mtime, status.st_ctime) < settled
                    known = _looked_at(file, stamp if is_settled else None, known)
                except UserFacingError as problem:
                    found.append((problem, status))
                    continue
                has_changed = has_changed or (not known.entry.fault and known != before.get(file))
            found.append((known.entry, status))
            if not known.entry.fault:
                now[file] = known
        if has_changed or len(now) != len(before):
            _write(now)
        self._known = now
        return found


def _looked_at(file: str, stamp: list[int] | None, known: _Known | None) -> _Known:
    data = text_files.read_bytes(file)
    if known and known.entry.digest == digest_of(data):
        return _Known(stamp, known.entry)
    return _Known(stamp, Entry.of(SaveFile.of(Path(file), data).save, file, data))


def _seal(rows: bytes) -> bytes:
    """It no longer fits once the index is damaged, or was written by another version of Maurice."""
    return sha256(f"{_LAYOUT} {__version__}".encode() + rows).hexdigest().encode()


def is_an_index(data: bytes) -> bool:
    return bool(re.match(rb"[0-9a-f]{64}\r?\n\[", data))


def _read() -> Iterator[tuple[str, _Known]]:
    with suppress(OSError), open(data_file_path(FILE, is_an_index), "rb") as index:
        seal, rows = index.readline(100).strip(), index.read(min(os.fstat(index.fileno()).st_size, _LARGEST))
        if seal == _seal(rows):
            for file, stamp, row in json.loads(rows):
                yield file, _Known(stamp, Entry.from_row(file, row))


def _write(known: dict[str, _Known]) -> None:
    rows = [[file, stamp, entry.row()] for file, (stamp, entry) in known.items()]
    data = json.dumps(rows, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomically(data_file_path(FILE, is_an_index), _seal(data) + b"\n" + data)
