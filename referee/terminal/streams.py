"""Standard streams that never fail on a character, and that end quietly when their reader has gone."""

import codecs
import errno
import io
import os
import stat
import sys
import unicodedata
from contextlib import suppress

_ASCII_SUBSTITUTES = {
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


def _substitute_ascii(error: UnicodeError) -> tuple[str, int]:
    """Replace the characters that a console lacks with the nearest ASCII. This is a codec's error handler."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    plain = (
        _ASCII_SUBSTITUTES.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() or "?"
        for c in lacking
    )
    return "".join(plain), error.end


def prepare_streams() -> None:
    """Set up the standard streams so that no character makes them fail."""
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
    codecs.register_error("maurice-nearest", _substitute_ascii)
    for stream, errors in ((sys.stdout, "maurice-nearest"), (sys.stderr, "maurice-nearest"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def is_broken_pipe(error: OSError) -> bool:
    """Return whether an error means that the output's reader has gone. Windows calls that an invalid argument."""
    return error.errno == errno.EPIPE or (
        sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    )


def abandon_output() -> None:
    """Send standard output to the null device, or Python would try it again as it exits, and complain."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def write_utf8(text: str, always_marked: bool, may_be_marked: bool) -> None:
    """Write text to standard output as UTF-8, whatever the system's code page.

    Excel needs a byte-order mark to read accents, and a script may trip on one. So unless it is `always_marked`, only a
    file with accents gets one. Without `may_be_marked`, nothing does.
    """
    if sys.stdout.isatty():
        sys.stdout.write(text)
        return
    is_a_file = sys.platform == "win32"  # PowerShell's > is a pipe
    with suppress(OSError, ValueError):
        is_a_file = is_a_file or stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    is_marked = may_be_marked and (always_marked or (is_a_file and not text.isascii()))
    sys.stdout.buffer.write(text.encode("utf-8-sig" if is_marked else "utf-8"))
