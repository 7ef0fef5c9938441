"""Reading a text file, whichever editor saved it."""

import codecs
import os
import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from referee.errors import Problem, WrongCall, cause_of
from referee.locale import _
from referee.words.text import printable

LARGEST = 1_000_000  # bytes: some fifty times the longest real game or layout
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows' own code page, with any line ends."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and len(data) > 3 and data[:4].count(0) == 2 and data[0:1] + data[2:3] != b"\0\0":
        encoding = "utf-16-le"
    elif encoding is None and len(data) > 3 and data[:4].count(0) == 2:
        encoding = "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISFIFO(os.stat(path).st_mode):  # opening one would wait for ever
            raise Problem(_("{path} is not a file. Check its name.").format(path=path))
        with open(path, "rb") as file:
            data = file.read(LARGEST + 1)
    except OSError as error:
        message = _("Cannot read {path}: {cause}. Check its name.")
        raise Problem(message.format(path=path, cause=cause_of(error))) from None
    if len(data) > LARGEST:
        raise Problem(_("{path} is far too large to be one of Maurice's files. Check its name.").format(path=path))
    return data


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file named in an option, so that any fault in it is a wrong call."""
    try:
        # Word processors and French keyboards slip these in, and they cannot be seen.
        text = decode(read_bytes(path)).replace("\u00a0", " ").replace("\u202f", " ")
    except Problem as problem:
        raise WrongCall(str(problem)) from None
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        sentences = [_("{path} is not valid TOML: {cause}.").format(path=path, cause=error)]
        if place := re.search(r"at line (\d+)", str(error)):
            line = text.split("\n")[int(place[1]) - 1].strip()[:80]
            sentences.append(_("Line {n} reads “{line}”.").format(n=place[1], line=printable(line)))
        sentences.append(_('Write each line as key = 12, or with quotes as key = "text" or key = "#a02828".'))
        raise WrongCall(" ".join(sentences)) from None
