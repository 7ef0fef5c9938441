"""The lock that allows one writer at a time on a save, whatever its data folder.

No file may be left behind by a killed process or a finished game, which rules out a library's lock files.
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
_STALE_SECONDS = 60


class _LockHeldError(Exception):
    """Another writer holds the lock."""


@contextmanager
def locked(path: Path, wait: float | None = None) -> Iterator[None]:
    """Hold the lock on a file or a folder, waiting `wait` seconds at most for another writer to release it.

    Raises OSError if it never does. Where the system offers no lock, this goes on without one: writes are still atomic.
    """
    acquire = _lock_with_file if sys.platform == "win32" else _lock_with_flock
    lock = None if sys.platform == "emscripten" else _wait_for_lock(acquire, Path(os.path.realpath(path)), wait or WAIT)
    try:
        yield
    finally:
        if lock is not None:
            os.close(lock)


def _wait_for_lock(acquire: Callable[[Path], int], path: Path, wait: float) -> int | None:
    """Retry a lock until it is free, and return its file descriptor, or None if locking is not possible here."""
    start = time.monotonic()
    while (waited := time.monotonic() - start) < wait:
        try:
            return acquire(path)
        except _LockHeldError:
            pass
        except (OSError, ImportError) as error:
            # Windows also denies a lock that is being deleted.
            if not (sys.platform == "win32" and isinstance(error, PermissionError) and waited < 0.5):
                return None
        time.sleep(0.002)
    raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))


def _lock_with_flock(path: Path) -> int:
    """Lock the file or folder itself with `flock`, and return the descriptor that holds the lock."""
    if sys.platform == "win32":
        raise ImportError("Windows has no fcntl")
    import fcntl

    can_write = os.access(path, os.W_OK) and not path.is_dir()
    file = os.open(path, os.O_RDWR if can_write else os.O_RDONLY)  # A network disk only locks for writers.
    try:
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            if os.path.samestat(os.fstat(file), os.stat(path)):  # Otherwise the last holder replaced the file.
                return file
        raise _LockHeldError
    except BaseException:
        os.close(file)
        raise


def _lock_with_file(path: Path) -> int:
    """Lock a path on Windows by creating a temporary file beside it, and return that file's descriptor.

    Windows cannot replace an open file, but it deletes a temporary one as soon as its process ends.
    """
    lock = path.with_name(f".maurice-{zlib.crc32(os.fsencode(path.name.casefold())):08x}.lock")
    try:
        return os.open(lock, os.O_CREAT | os.O_EXCL | os.O_RDWR | getattr(os, "O_TEMPORARY", 0))
    except FileExistsError:
        with suppress(OSError):
            status = lock.stat()
            if abs(time.time() - status.st_mtime) > _STALE_SECONDS and not status.st_size:  # The power failed.
                lock.unlink()
        raise _LockHeldError from None
