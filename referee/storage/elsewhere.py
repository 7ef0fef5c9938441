"""The list of the saves that are kept outside the games folder, so that `resume` and `history` find them."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

from referee import limits
from referee.storage.folders import data_folder, games_folder

LIST = "elsewhere.txt"


def remember(path: Path) -> bool:
    """Whether the save will be found. A game can do without."""
    with suppress(OSError):
        path = path.resolve()
        if path.parent == games_folder().resolve() or str(path) in remembered():
            return True
        data_folder().mkdir(parents=True, exist_ok=True)
        cut_short = _read()[-1:] not in (b"", b"\n")  # by a full disk
        with (data_folder() / LIST).open("ab") as file:
            file.write(b"\n" * cut_short + os.fsencode(path) + b"\n")
        return str(path) in remembered()
    return False


def remembered() -> list[str]:
    places = []
    for line in _read().removeprefix(codecs.BOM_UTF8).splitlines():
        with suppress(ValueError):
            places.append(os.fsdecode(line))
    return list(dict.fromkeys(filter(None, places)))


def _read() -> bytes:
    with suppress(OSError), (data_folder() / LIST).open("rb") as file:
        return file.read(limits.LIST)
    return b""
