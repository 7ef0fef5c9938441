"""What the history has been told, here or on another device: names, which histories are one person's, and so on.

Each fact has an author and a time, and of two on one matter the later holds. So logs merge alike in any order.
"""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee import limits
from referee.errors import Problem
from referee.locale import _
from referee.seeds import given_player
from referee.storage import text_files
from referee.storage.folders import own_file
from referee.storage.locks import locked
from referee.storage.marks import KEY, now_after
from referee.storage.whole_files import write_or_explain
from referee.words.saving import from_a_newer_version
from referee.words.text import fold

FILE = "log.txt"
FORMAT = 2
YES, NO = "yes", "no"
OWNER = "-"  # The subject of the fact that names the owner.
_OURS = re.compile(r"(?im)^[^\S\n]*(me(\s|$)|guest\s|(forget|key|said)[^\S\n]+~?[0-9a-f]{12}\b)")


class Matter(StrEnum):
    ME = "me"  # The value is the author's name.
    MINE = "mine"  # It says whether the subject, another history, is the author's too.
    NAME = "name"  # It is what the author calls the owner of that history.
    GUEST = "guest"  # The value is the name of someone else who plays on the author's device.
    FORGET = "forget"  # It says whether the subject, a game whose save cannot say so, is left out.
    SENT = "sent"  # Games of that history came in the author's file.


_SAID = re.compile(rf"({KEY}) ([0-9]{{1,17}}) ({'|'.join(Matter)}) ({KEY}|{OWNER})(?: (.*))?")


class Fact(NamedTuple):
    """Its fields are in the order in which they settle which of two facts holds."""

    at: int
    value: str
    author: str
    matter: Matter
    subject: str

    @property
    def line(self) -> str:
        return f"said {self.author} {self.at} {self.matter} {self.subject} {self.value}".rstrip()


Statement = tuple[Matter, str, str]  # with its subject and its value


def key_of(id: str) -> str:
    """A game's id, or any text, fit for a line or a link."""
    return sha256(ascii(id).encode()).hexdigest()[:12]


class Log(NamedTuple):
    """One fact a line, so that a damaged line costs no other."""

    key: str = ""  # of this history, from its first game on
    exported: int = 0  # when, on this device
    said: tuple[Fact, ...] = ()
    other_lines: tuple[str, ...] = ()  # those of format 1, and those that are not understood

    @staticmethod
    def read() -> "Log":
        """Raises Problem."""
        path = _path()
        return Log.of(text_files.read_bytes(path), str(path)) if os.path.isfile(path) else Log()

    @staticmethod
    def of(data: bytes, name: str) -> "Log":
        """Raises Problem."""
        key, exported, said, others = "", 0, [], []
        for line in filter(None, (" ".join(line.split()) for line in text_files.decode(data).split("\n"))):
            word, _space, rest = line.partition(" ")
            is_number = re.fullmatch("[0-9]{1,17}", rest)
            if word == "format" and is_number:
                if int(rest) > FORMAT:
                    raise Problem(f"{name} {from_a_newer_version()}")
            elif word == "key" and re.fullmatch(KEY, rest):
                key = rest
            elif word == "exported" and is_number:
                exported = int(rest)
            elif word == "said" and (fact := _SAID.fullmatch(rest)):
                said.append(Fact(int(fact[2]), _name(fact[5] or ""), fact[1], Matter(fact[3]), fact[4]))
            else:
                others.append(line)
        return Log(key, exported, tuple(said), tuple(others))

    @property
    def facts(self) -> list[Fact]:
        """They include those of format 1, which had no author and no time."""
        first: dict[tuple[Matter, str], str] = {}
        for word, _space, rest in (line.partition(" ") for line in self.other_lines):
            match word.lower():
                case Matter.ME:
                    first[Matter.ME, OWNER] = _name(rest)
                case Matter.GUEST:
                    first[Matter.GUEST, key_of(fold(rest))] = _name(rest)
                case Matter.FORGET if re.fullmatch(KEY, rest):
                    first[Matter.FORGET, rest] = YES
        return [*(Fact(0, value, self.key, *about) for about, value in first.items()), *self.said]

    def hearing(self, facts: Iterable[Fact]) -> "Log":
        latest = {fact[2:]: fact for fact in sorted([*self.said, *facts])}
        return self._replace(said=tuple(sorted(latest.values())))

    def saying(self, told: Iterable[Statement], after: int = 0) -> "Log":
        now = now_after(after, *(fact.at for fact in self.said))
        return self.hearing(Fact(now, value, self.key, matter, subject) for matter, subject, value in told)

    def under_a_new_key(self) -> "Log":
        """Facts of format 1 are given their author, who is no longer this history."""
        unknown = tuple(line for line in self.other_lines if not Log(other_lines=(line,)).facts)
        return Log(_new_key(), self.exported, (), unknown).hearing(self.facts)

    @property
    def data(self) -> bytes:
        own = [f"format {FORMAT}", f"key {self.key}", *([f"exported {self.exported}"] if self.exported else [])]
        lines = [*self.other_lines, *own, *(fact.line for fact in self.said)]
        return "".join(f"{line}\n" for line in lines).encode(errors="replace")


def _new_key() -> str:
    return os.urandom(6).hex()


def _name(text: str) -> str:
    return given_player(text[: limits.PLAYER]) or ""


def is_a_log(data: bytes) -> bool:
    return bool(_OURS.search(text_files.decode(data)))


def _path() -> Path:
    try:
        return own_file(FILE, is_a_log)
    except OSError as error:
        raise text_files.unreadable(error.filename, error) from None


def change(changed: Callable[[Log], Log]) -> Log:
    """The history gets its key at the first change. Raises Problem."""
    if not os.path.exists(path := _path()):
        with suppress(Problem):  # Two first games at once must agree on the key.
            write_or_explain(path, Log(_new_key()).data, is_new=True)
    with locked(path := _path()):
        before = Log.read()
        log = changed(before._replace(key=before.key or _new_key()))
        if len(data := log.data) > limits.FILE:
            message = _("{path} would be over {n} MB, which is more than Maurice reads. Nothing was changed.")
            raise Problem(message.format(path=path, n=limits.FILE // 10**6))
        if log != before:
            write_or_explain(path, data)
    return log


def say(*told: Statement) -> Log:
    return change(lambda log: log.saying(told))


def with_a_key() -> Log:
    """Where the log cannot be written, it has none, and a game can do without."""
    log = Log()
    with suppress(Problem, OSError):
        log = Log.read()
        return log if log.key else say()
    return log
