"""What the history is told by its owner: their name, who else plays here, and which games to leave out."""

import os
import re
from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee.storage import text_files
from referee.storage.folders import own_file
from referee.storage.locks import locked
from referee.storage.whole_files import write_or_explain
from referee.words.text import fold

FILE = "log.txt"
_FACT = re.compile(r"(?im)^[^\S\n]*(me(\s|$)|guest\s|forget[^\S\n]+[0-9a-f]{12}\b)")


def _path() -> Path:
    try:
        return own_file(FILE, lambda data: bool(_FACT.search(text_files.decode(data))))
    except OSError as error:
        raise text_files.unreadable(error.filename, error) from None


def key_of(id: str) -> str:
    """A game's id, fit for a line or a link."""
    return sha256(ascii(id).encode()).hexdigest()[:12]


@lru_cache(maxsize=1000)
def name_key(player: str) -> str:
    """The same for `Zoé` and `zoe`."""
    return fold(player) or player


class Log(NamedTuple):
    """One fact a line, so that a damaged line costs no other. Lines that are not understood are kept."""

    lines: tuple[str, ...] = ()

    @staticmethod
    def read() -> "Log":
        """Raises Problem."""
        path = _path()
        text = text_files.decode(text_files.read_bytes(path)) if os.path.isfile(path) else ""
        return Log(tuple(filter(None, (" ".join(line.split()) for line in text.split("\n")))))

    def said(self, kind: str) -> list[str]:
        return [text for word, _space, text in (line.partition(" ") for line in self.lines) if word.lower() == kind]

    @property
    def owner(self) -> str | None:
        return next(reversed(self.said("me")), "") or None

    def without(self, kind: str, text: str | None = None) -> "Log":
        """With a `text`, the other lines of that kind stay."""
        return Log(
            tuple(line for line in self.lines if not ((said := Log((line,)).said(kind)) and text in (None, *said)))
        )


def set_owner(player: str | None) -> None:
    _change(lambda log: (*log.without("me").lines, f"me {player or ''}"))


def welcome(player: str) -> bool:
    """The first to give a name owns the records: whether that has just happened."""
    log = Log.read()
    if not log.said("me"):
        set_owner(player)
        return True
    if name_key(player) not in map(name_key, log.said("me") + log.said("guest")):
        _change(lambda log: (*log.lines, f"guest {player}"))
    return False


def set_forgotten(id: str, forgotten: bool) -> None:
    _change(lambda log: log.without("forget", key_of(id)).lines + (f"forget {key_of(id)}",) * forgotten)


def _change(changed: Callable[[Log], tuple[str, ...]]) -> None:
    with locked(path := _path()):
        write_or_explain(path, "".join(f"{line}\n" for line in changed(Log.read())).encode(errors="replace"))
