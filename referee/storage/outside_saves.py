"""The list of the saves that are kept outside the games folder, so that `resume` and `history` find them."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from referee import limits
from referee.storage.atomic_files import write_or_explain
from referee.storage.folders import data_file_path, data_folder, games_folder

LIST = "elsewhere.txt"
_ABSOLUTE_PATH = re.compile(rb"(?m)^(/|\\\\|[A-Za-z]:[\\/])")


def remember_save(path: Path) -> bool:
    """Add a save's path to the list if need be, and return whether `resume` and `history` will find it.

    A failure raises nothing, since a game can be played without being listed.
    """
    with suppress(OSError):
        path = path.resolve()
        if path.parent == games_folder().resolve() or str(path) in remembered_saves():
            return True
        data_folder().mkdir(parents=True, exist_ok=True)
        cut_short = _read_list()[-1:] not in (b"", b"\n")  # A full disk can cut the last line short.
        with _list_path().open("ab") as file:
            file.write((b"\n" if cut_short else b"") + os.fsencode(path) + b"\n")
        return str(path) in remembered_saves()
    return False


def remembered_saves() -> list[str]:
    """Return the listed paths of the saves that are outside the games folder."""
    paths = []
    for line in _read_list().removeprefix(codecs.BOM_UTF8).splitlines():
        with suppress(ValueError):
            paths.append(os.fsdecode(line.strip()))
    return list(dict.fromkeys(filter(None, paths)))


def forget_if_gone(name: str) -> bool:
    """Drop a path from the list if its save cannot be reached, and return whether it was dropped.

    Raises UserFacingError.
    """
    paths, spellings = remembered_saves(), (name, os.path.realpath(name))
    if os.path.exists(name) or set(paths).isdisjoint(spellings):
        return False
    write_or_explain(_list_path(), b"".join(os.fsencode(listed) + b"\n" for listed in paths if listed not in spellings))
    return True


def _list_path() -> Path:
    return data_file_path(LIST, lambda data: bool(_ABSOLUTE_PATH.search(data.removeprefix(codecs.BOM_UTF8))))


def _read_list() -> bytes:
    """Return the contents of the list's file, or nothing if it cannot be read."""
    with suppress(OSError), _list_path().open("rb") as file:
        return file.read(limits.LIST)
    return b""
