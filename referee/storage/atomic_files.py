"""Atomic writing of files, so that a crash or a full disk leaves either the old contents or all of the new.

The data first goes to a temporary file in the same folder, called a draft, which is then renamed.
"""

import errno
import os
import re
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from referee.errors import UserFacingError, cause_of, remedy_for
from referee.locale import _
from referee.storage.retries import TO_REPLACE, call_with_retries

_TRIES = 20
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9]|conin\$|conout\$) *(\..*|:)?")
_cleared_folders: set[Path] = set()
watchers: list[Callable[[Path], None]] = []  # Each is called with every path that is written or removed.


def write_atomically(path: Path, data: bytes) -> None:
    """Write a file atomically. An existing file is replaced, and keeps its mode. Raises OSError."""
    path = _resolve_target(path)

    def swap(draft: Path) -> Path:
        """Put the draft in the place of the target file."""
        if sys.platform == "win32" and path.exists() and not os.access(path, os.W_OK):  # Waiting would not help.
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        call_with_retries(partial(os.replace, draft, path), TO_REPLACE)
        return path

    _write_via_draft(path.parent, data, path if path.exists() else None, swap)


def create_atomically(first: Path, others: Iterable[str], data: bytes, like: Path | None = None) -> Path:
    """Create a file atomically at `first`, or else under the first free name of `others`, and return its path.

    It takes the permissions of `like`. Raises FileExistsError if every name is taken.
    """
    path, names = _resolve_target(first), iter(others)

    def claim(draft: Path) -> Path:
        """Give the draft the first name that is free, and return its path."""
        nonlocal path
        while True:
            try:
                _rename_exclusively(draft, path)
                return path
            except FileExistsError:
                if (name := next(names, None)) is None:
                    raise
                path = path.with_name(name)

    return _write_via_draft(path.parent, data, like, claim)


def write_or_explain(path: Path, data: bytes, is_new: bool = False) -> None:
    """Write a file atomically, and on failure raise UserFacingError with the cause and the remedy.

    With `is_new`, no file is replaced, even one that has appeared since the caller looked.
    """
    try:
        if is_new:
            create_atomically(path, (), data)
        else:
            write_atomically(path, data)
    except OSError as error:
        message = _("Cannot write {path}: {cause}.").format(path=path, cause=cause_of(error))
        raise UserFacingError(f"{message} {remedy_for(error)}") from None


def remove(path: Path) -> None:
    """Delete a file and notify the watchers. Raises OSError."""
    call_with_retries(path.unlink, TO_REPLACE)
    for watcher in watchers:
        watcher(path)


def clear_drafts(folder: Path) -> None:
    """Delete the drafts that killed processes left in a folder. A live writer that loses its draft makes another."""
    _cleared_folders.add(folder)
    with suppress(OSError):
        for name in filter(_is_a_draft, os.listdir(folder)):
            with suppress(OSError):
                os.unlink(folder / name)


def _draft_name(noise: str) -> str:
    """Return a name for a draft. It ends with its own checksum, so that no file of the user's passes for one."""
    return f".maurice-{noise}{zlib.crc32(os.fsencode(noise)):08x}.tmp"


def _is_a_draft(name: str) -> bool:
    return name.startswith(".maurice-") and name == _draft_name(name.removeprefix(".maurice-")[:12])


def _resolve_target(path: Path) -> Path:
    """Resolve symbolic links, so that a write keeps them. Raises OSError for a device or a folder."""
    real = Path(os.path.realpath(path))
    is_reserved = sys.platform == "win32" and (_DEVICE.fullmatch(path.name) or ":" in path.name)
    if is_reserved or (os.path.exists(real) and not os.path.isfile(real)):
        raise OSError(errno.EISDIR if os.path.isdir(real) else errno.ENODEV, "not a file")
    return real


def _rename_exclusively(draft: Path, path: Path) -> None:
    """Rename a draft atomically, failing if the name is taken."""
    if sys.platform == "win32":
        call_with_retries(partial(os.rename, draft, path), TO_REPLACE)
        return
    try:
        os.link(draft, path)
    except (FileExistsError, FileNotFoundError):
        raise
    except (OSError, AttributeError):  # Neither a memory stick nor a browser has hard links.
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        os.replace(draft, path)


def _write_via_draft(folder: Path, data: bytes, like: Path | None, put: Callable[[Path], Path]) -> Path:
    """Write data to a draft in a folder, call `put` to give it its final name, and return that path."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise NotADirectoryError(errno.ENOTDIR, error.strerror) from None
    if folder not in _cleared_folders:
        clear_drafts(folder)
    for tries_left in reversed(range(_TRIES)):
        draft = folder / _draft_name(os.urandom(6).hex())
        try:
            _write_draft(draft, data, like)
            path = put(draft)
            break
        except FileNotFoundError:  # Another process of Maurice's has deleted the draft.
            if not tries_left:
                raise
        finally:
            with suppress(OSError):
                os.unlink(draft)
    _sync_folder(folder)
    for watcher in watchers:
        watcher(path)
    return path


def _write_draft(draft: Path, data: bytes, like: Path | None) -> None:
    """Create a draft with this data and the permissions of `like`, and flush it to the disk."""
    is_private = like is not None and sys.platform not in ("win32", "emscripten")
    with open(draft, "xb", opener=partial(os.open, mode=0o600 if is_private else 0o666)) as file:
        if like and is_private:
            with suppress(OSError):  # A memory stick has no modes.
                shutil.copymode(like, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Flush a folder's list of files to the disk, where the system allows it."""
    with suppress(OSError):  # Windows cannot open a folder, and has no need to.
        opened = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(opened)
        finally:
            os.close(opened)
