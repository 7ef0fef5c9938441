"""Answers from a pipe or a file, each decoded by itself, so that one line's encoding never decides another's."""

import codecs
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from referee import limits
from referee.storage.text_files import decode_with_encoding
from referee.typed.help import endless_line, unknown_code_page

_LONGEST = 4 * (limits.ANSWER + 2)  # bytes. In any encoding, a line of so many is too long to be an answer.
# A Windows console (cp850) has its accented letters where Windows-1252 has signs, so these bytes could be either.
_AMBIGUOUS = re.compile(rb"[\x80-\xbf]")
_UNMARKED_UTF_16 = re.compile(rb"\0\w\0")


def piped_lines() -> Iterator[str]:
    """Yield each line as soon as it has come, since a program at the other end may be waiting for the next question.

    Raises Problem at a line that cannot be read with certainty: the answers after it would go to the wrong questions.
    """
    for line in _lines(_chunks()):
        text, encoding = decode_with_encoding(line)
        is_ambiguous = (encoding != "utf_8" and _AMBIGUOUS.search(line)) or _UNMARKED_UTF_16.search(line)
        if is_ambiguous and len(line) < _LONGEST:
            raise unknown_code_page()
        yield text


def _chunks() -> Iterator[bytes]:
    if not sys.stdin:
        return
    chunks = iter(lambda: sys.stdin.buffer.read1(1 << 16), b"")  # type: ignore[union-attr]
    first = next(chunks, b"")
    chunks = chain([first], chunks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Its lines cannot be split as bytes.
        chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    yield from chunks


def _lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Split the input into lines. One that is too long is given at once, cut short, and the rest of it is dropped."""
    line, dropped, after_return = b"", 0, False
    for chunk in chunks:
        chunk, after_return = chunk.removeprefix(b"\n") if after_return else chunk, chunk.endswith(b"\r")
        for part, line_end in re.findall(rb"([^\r\n]*)(\r\n?|\n|\Z)", chunk):
            if dropped:
                dropped += len(part)
            elif len(line := line + part) >= _LONGEST or line_end:
                yield line[:_LONGEST]
                line, dropped = b"", len(line)
            if dropped > limits.ENDLESS_LINE:
                raise endless_line()
            if line_end:
                dropped = 0
    # A file may hold nothing but a byte-order mark, and cmd may end one with Ctrl-Z.
    if line.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a"):
        yield line
