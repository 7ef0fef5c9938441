"""Writing a file so that a crash or a full disk leaves either what was there or all of the new one."""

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

from referee.errors import Problem, cause_of, remedy_for
from referee.locale import _
from referee.storage.retries import TO_REPLACE, retried

_TRIES = 20
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9]|conin\$|conout\$) *(\..*|:)?")
_swept: set[Path] = set()
watchers: list[Callable[[Path], None]] = []  # each is told of every file that is written or removed


def write_whole(path: Path, data: bytes) -> None:
    """A file that is there is replaced, and its mode stays. Raises OSError."""
    path = _real(path)

    def swap(draft: Path) -> Path:
        if sys.platform == "win32" and path.exists() and not os.access(path, os.W_OK):  # waiting would not help
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        retried(partial(os.replace, draft, path), TO_REPLACE)
        return path

    _through_a_draft(path.parent, data, path if path.exists() else None, swap)


def create_whole(first: Path, others: Iterable[str], data: bytes, like: Path | None = None) -> Path:
    """A new file: `first`, or else the first free one of other names. Raises FileExistsError if all are taken."""
    path, names = _real(first), iter(others)

    def claim(draft: Path) -> Path:
        nonlocal path
        while True:
            try:
                _give_name(draft, path)
                return path
            except FileExistsError:
                if (name := next(names, None)) is None:
                    raise
                path = path.with_name(name)

    return _through_a_draft(path.parent, data, like, claim)


def write_or_explain(path: Path, data: bytes, is_new: bool = False) -> None:
    """A file that `is_new` replaces none, even one that has come since the caller looked."""
    try:
        if is_new:
            create_whole(path, (), data)
        else:
            write_whole(path, data)
    except OSError as error:
        message = _("Cannot write {path}: {cause}.").format(path=path, cause=cause_of(error))
        raise Problem(f"{message} {remedy_for(error)}") from None


def remove(path: Path) -> None:
    """Raises OSError."""
    retried(path.unlink, TO_REPLACE)
    for watcher in watchers:
        watcher(path)


def clear_drafts(folder: Path) -> None:
    """Removes the drafts that a kill left. A writer that is still alive sees its own go, and makes another."""
    _swept.add(folder)
    with suppress(OSError):
        for name in filter(_is_a_draft, os.listdir(folder)):
            with suppress(OSError):
                os.unlink(folder / name)


def _draft_name(noise: str) -> str:
    """It ends with its own checksum, so that no file of the user's passes for a draft."""
    return f".maurice-{noise}{zlib.crc32(os.fsencode(noise)):08x}.tmp"


def _is_a_draft(name: str) -> bool:
    return name.startswith(".maurice-") and name == _draft_name(name.removeprefix(".maurice-")[:12])


def _real(path: Path) -> Path:
    """A link keeps pointing at its file, and a device is never swapped for one."""
    real = Path(os.path.realpath(path))
    is_reserved = sys.platform == "win32" and (_DEVICE.fullmatch(path.name) or ":" in path.name)
    if is_reserved or (os.path.exists(real) and not os.path.isfile(real)):
        raise OSError(errno.EISDIR if os.path.isdir(real) else errno.ENODEV, "not a file")
    return real


def _give_name(draft: Path, path: Path) -> None:
    """In one step, which fails if the name is taken."""
    if sys.platform == "win32":
        retried(partial(os.rename, draft, path), TO_REPLACE)
        return
    try:
        os.link(draft, path)
    except (FileExistsError, FileNotFoundError):
        raise
    except (OSError, AttributeError):  # a memory stick has no links, nor has a browser
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        os.replace(draft, path)


def _through_a_draft(folder: Path, data: bytes, like: Path | None, put: Callable[[Path], Path]) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise NotADirectoryError(errno.ENOTDIR, error.strerror) from None
    if folder not in _swept:
        clear_drafts(folder)
    for tries_left in reversed(range(_TRIES)):
        draft = folder / _draft_name(os.urandom(6).hex())
        try:
            _fill(draft, data, like)
            path = put(draft)
            break
        except FileNotFoundError:  # another Maurice has cleared it
            if not tries_left:
                raise
        finally:
            with suppress(OSError):
                os.unlink(draft)
    _flush(folder)
    for watcher in watchers:
        watcher(path)
    return path


def _fill(draft: Path, data: bytes, like: Path | None) -> None:
    is_private = like is not None and sys.platform not in ("win32", "emscripten")
    with open(draft, "xb", opener=partial(os.open, mode=0o600 if is_private else 0o666)) as file:
        if like and is_private:
            with suppress(OSError):  # A memory stick has no modes.
                shutil.copymode(like, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _flush(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        opened = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(opened)
        finally:
            os.close(opened)
