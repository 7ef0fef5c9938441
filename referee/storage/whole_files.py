"""Writing a file so that a crash or a full disk leaves either the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path

from referee.errors import Problem, cause_of
from referee.locale import _


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the file, flush, then swap. Raises OSError."""
    path = Path(os.path.realpath(path))  # a link keeps pointing at its file
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".maurice-{os.getpid()}.tmp")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_or_explain(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        message = _("Cannot write {path}: {cause}. Choose another folder, or close the file if it is open.")
        raise Problem(message.format(path=path, cause=cause_of(error))) from None
