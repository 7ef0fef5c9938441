"""Answers from a pipe or a file, in whichever encoding a shell gives them."""

import codecs
import re
import sys
from collections.abc import Iterator
from itertools import chain

from referee import limits
from referee.typed.help import endless_line

_KEPT = limits.ANSWER + 1  # This much of a line is enough for it to be refused as too long.
# A Windows console writes cp850. Of our libraries only chardet tells it from cp1252, and it is too heavy for the site.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "cp850")


def piped_lines() -> Iterator[str]:
    """A line is given as soon as it has come, since a program at the other end may be waiting for the next question.

    One that is too long is given at once, cut short, and the rest of it is dropped.
    """
    line, dropped, after_return = "", 0, False
    for text in _texts():
        text, after_return = text.removeprefix("\n") if after_return else text, text.endswith("\r")
        for part, line_end in re.findall(r"([^\r\n]*)(\r\n?|\n|\Z)", text):
            if dropped:
                dropped += len(part)
            elif len(line := line + part) > _KEPT or line_end:
                yield _answer(line)
                line, dropped = "", len(line)
            if dropped > limits.ENDLESS_LINE:
                raise endless_line()
            if line_end:
                dropped = 0
    if _answer(line):
        yield _answer(line)


def _texts() -> Iterator[str]:
    """What comes first decides the encoding of all that follows."""
    if not sys.stdin:
        return
    import chardet  # A player at a keyboard would wait for it, and has no use for it.

    chunks = iter(lambda: sys.stdin.buffer.read1(1 << 16), b"")  # type: ignore[union-attr]
    if first := next(chunks, b""):
        encoding = chardet.detect(first, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
        yield from codecs.iterdecode(chain([first], chunks), encoding or "utf-8", "replace")


def _answer(line: str) -> str:
    """Files that were joined have a byte-order mark each, and cmd may end one with Ctrl-Z."""
    return line.lstrip("\ufeff").removesuffix("\x1a")[:_KEPT]
