"""The list of the saves that are kept outside the games folder, so that `resume` and `history` find them."""

import codecs
import os
import re
from contextlib import suppress
from pathlib import Path

from referee import limits
from referee.storage.folders import data_folder, games_folder, own_file
from referee.storage.whole_files import write_or_explain

LIST = "elsewhere.txt"
_PLACE = re.compile(rb"(?m)^(/|\\\\|[A-Za-z]:[\\/])")


def remember(path: Path) -> bool:
    """Whether the save will be found. A game can do without."""
    with suppress(OSError):
        path = path.resolve()
        if path.parent == games_folder().resolve() or str(path) in remembered():
            return True
        data_folder().mkdir(parents=True, exist_ok=True)
        cut_short = _read()[-1:] not in (b"", b"\n")  # by a full disk
        with _list().open("ab") as file:
            file.write((b"\n" if cut_short else b"") + os.fsencode(path) + b"\n")
        return str(path) in remembered()
    return False


def remembered() -> list[str]:
    places = []
    for line in _read().removeprefix(codecs.BOM_UTF8).splitlines():
        with suppress(ValueError):
            places.append(os.fsdecode(line.strip()))
    return list(dict.fromkeys(filter(None, places)))


def forget_if_gone(name: str) -> bool:
    """Whether `name` was the place of a save that cannot be reached. Raises Problem."""
    places, spellings = remembered(), (name, os.path.realpath(name))
    if os.path.exists(name) or set(places).isdisjoint(spellings):
        return False
    write_or_explain(_list(), b"".join(os.fsencode(place) + b"\n" for place in places if place not in spellings))
    return True


def _list() -> Path:
    return own_file(LIST, lambda data: bool(_PLACE.search(data.removeprefix(codecs.BOM_UTF8))))


def _read() -> bytes:
    with suppress(OSError), _list().open("rb") as file:
        return file.read(limits.LIST)
    return b""
