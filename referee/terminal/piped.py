"""Answers from a pipe or a file, in whichever encoding a shell gives them."""

import codecs
import re
import sys
from collections.abc import Iterator
from itertools import chain

from referee import limits
from referee.storage.text_files import decode, wide_encoding
from referee.typed.help import endless_line

_KEPT = 4 * limits.ANSWER + 4  # bytes of a line: enough to be refused as too long
_CONSOLES = re.compile(b"[\x81-\x83\x87-\x8b\x90]")  # accents in a Windows console's code page, and in no other


def piped_lines() -> Iterator[str]:
    """A line is given as soon as it has come, since a program at the other end may be waiting for the next question.

    One that is too long is given at once, cut short, and the rest of it is dropped.
    """
    line, dropped, after_return = b"", 0, False
    for chunk in _chunks():
        chunk, after_return = chunk.removeprefix(b"\n" * after_return), chunk.endswith(b"\r")
        for piece in chunk.splitlines(keepends=True):
            has_ended = piece.endswith((b"\n", b"\r"))
            if dropped:
                dropped += len(piece)
            elif len(line := line + piece) > _KEPT or has_ended:
                yield _text(line.rstrip(b"\r\n")[:_KEPT])
                line, dropped = b"", len(line)
            if dropped > limits.ENDLESS_LINE:
                raise endless_line()
            dropped *= not has_ended
    if line.removesuffix(b"\x1a"):
        yield _text(line)


def _chunks() -> Iterator[bytes]:
    """What PowerShell writes as UTF-16 is turned into UTF-8."""
    if not sys.stdin:
        return
    chunks = iter(lambda: sys.stdin.buffer.read1(1 << 16), b"")  # type: ignore[union-attr]
    first = next(chunks, b"")
    if encoding := wide_encoding(first):
        yield from map(str.encode, codecs.iterdecode(chain([first], chunks), encoding, "replace"))
    elif first:
        yield from chain([first], chunks)


def _text(line: bytes) -> str:
    try:
        return line.decode().lstrip("\ufeff").removesuffix("\x1a")
    except UnicodeDecodeError:
        return line.decode("cp850") if _CONSOLES.search(line) else decode(line)
