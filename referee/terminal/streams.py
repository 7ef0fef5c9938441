"""Standard streams that never fail on a character."""

import codecs
import io
import sys
import unicodedata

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
    codecs.register_error("maurice-nearest", _nearest)
    for stream, errors in ((sys.stdout, "maurice-nearest"), (sys.stderr, "maurice-nearest"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
