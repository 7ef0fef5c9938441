"""Standard streams that never fail on a character, and that end quietly when their reader has gone."""

import codecs
import errno
import io
import os
import stat
import sys
import unicodedata
from contextlib import suppress

_PLAIN = {
    "“": '"',
    "”": '"',
    "«": '"',
    "»": '"',
    "’": "'",
    "–": "-",
    "—": "-",
    "·": "-",
    "×": "x",
    "…": "...",
    "œ": "oe",
}


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """On a console that lacks a character, show its plain relative."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    plain = (
        _PLAIN.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() or "?" for c in lacking
    )
    return "".join(plain), error.end


def prepare_streams() -> None:
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    codecs.register_error("maurice-nearest", _nearest)
    for stream, errors in ((sys.stdout, "maurice-nearest"), (sys.stderr, "maurice-nearest"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def is_broken_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument."""
    return error.errno == errno.EPIPE or (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )


def abandon_output() -> None:
    """Python would otherwise try the output again as it leaves, and complain."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_utf8(text: str, always_marked: bool, may_be_marked: bool) -> None:
    """It writes UTF-8, whatever the system's code page.

    Excel needs a byte-order mark to read accents, and a script may trip on one.
    """
    if sys.stdout.isatty():
        sys.stdout.write(text)
        return
    is_a_file = sys.platform == "win32"  # PowerShell's > is a pipe
    with suppress(OSError, ValueError):
        is_a_file = is_a_file or stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    is_marked = may_be_marked and (always_marked or (is_a_file and not text.isascii()))
    sys.stdout.buffer.write(text.encode("utf-8-sig" if is_marked else "utf-8"))
