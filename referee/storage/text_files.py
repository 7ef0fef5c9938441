"""Reading a text file, whichever editor saved it."""

import codecs
import errno
import os
import stat
from pathlib import Path

from referee import limits
from referee.errors import Problem, cause_of
from referee.locale import _
from referee.storage.retries import TO_READ, retried

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, if the text begins so."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and len(data) > 3 and data[:4].count(0) == 2 and data[0:1] + data[2:3] != b"\0\0":
        encoding = "utf-16-le"
    elif encoding is None and len(data) > 3 and data[:4].count(0) == 2:
        encoding = "utf-16-be"
    return encoding


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows' own code page, with any line ends."""
    encoding = wide_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        text = data.decode(encoding or "cp1252", errors="replace")
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def unreadable(path: Path | str, error: OSError) -> Problem:
    return Problem(_("Cannot read {path}: {cause}. Check its name.").format(path=path, cause=cause_of(error)))


def read_bytes(path: Path | str) -> bytes:
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):  # which Windows would only deny
            raise IsADirectoryError(errno.EISDIR, "")
        if not stat.S_ISREG(status.st_mode):  # a pipe or a console would be waited on for ever
            raise Problem(_("{path} is not a file. Check its name.").format(path=path))
        with retried(lambda: open(path, "rb"), TO_READ) as file:
            data = file.read(limits.FILE + 1 if status.st_size > limits.FILE else -1)
    except OSError as error:
        raise unreadable(path, error) from None
    if len(data) > limits.FILE:
        message = _("{path} is far too large to be one of Maurice's files, which hold {n} MB at most. Check its name.")
        raise Problem(message.format(path=path, n=limits.FILE // 10**6))
    return data
