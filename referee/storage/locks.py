"""One writer at a time for a save, whatever its data folder. Neither a kill nor a game's end leaves a file behind,
which rules out the lock files of a library.
"""

import errno
import os
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

WAIT = 10.0  # seconds; a write takes a few thousandths
_STALE = 60


class _Held(Exception):
    """Another writer holds the lock."""


@contextmanager
def locked(path: Path, wait: float | None = None) -> Iterator[None]:
    """Hold the lock on a file or a folder, waiting `wait` seconds at most for another writer to let go.

    Raises OSError if it never does. Where no lock is to be had, a write is still whole.
    """
    take = _beside if sys.platform == "win32" else _itself
    lock = None if sys.platform == "emscripten" else _awaited(take, Path(os.path.realpath(path)), wait or WAIT)
    try:
        yield
    finally:
        if lock is not None:
            os.close(lock)


def _awaited(take: Callable[[Path], int], path: Path, wait: float) -> int | None:
    start = time.monotonic()
    while (waited := time.monotonic() - start) < wait:
        try:
            return take(path)
        except _Held:
            pass
        except (OSError, ImportError) as error:
            # Windows also denies a lock that is being deleted.
            if not (sys.platform == "win32" and isinstance(error, PermissionError) and waited < 0.5):
                return None
        time.sleep(0.002)
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))


def _itself(path: Path) -> int:
    if sys.platform == "win32":
        raise ImportError("Windows has no fcntl")
    import fcntl

    can_write = os.access(path, os.W_OK) and not path.is_dir()
    file = os.open(path, os.O_RDWR if can_write else os.O_RDONLY)  # a network disk wants the first
    try:
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.path.samestat(os.fstat(file), os.stat(path)):  # else the last holder has replaced it
                return file
        raise _Held
    except BaseException:
        os.close(file)
        raise


def _beside(path: Path) -> int:
    """Windows cannot replace an open file, but it deletes a temporary one as soon as its process ends."""
    lock = path.with_name(f".maurice-{zlib.crc32(os.fsencode(path.name.casefold())):08x}.lock")
    try:
        return os.open(lock, os.O_CREAT | os.O_EXCL | os.O_RDWR | getattr(os, "O_TEMPORARY", 0))
    except FileExistsError:
        with suppress(OSError):
            status = lock.stat()
            if abs(time.time() - status.st_mtime) > _STALE and not status.st_size:  # The power failed.
                lock.unlink()
        raise _Held from None
