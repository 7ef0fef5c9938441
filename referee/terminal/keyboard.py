"""Answers, line by line, from a keyboard, a pipe or a file."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from referee.storage.text_files import LARGEST, decode
from referee.terminal.screen import Screen
from referee.words.text import printable


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._typed = bool(sys.stdin) and sys.stdin.isatty()
        self._lines = _piped_lines()
        if self._typed:
            with suppress(ImportError):
                import readline  # noqa: F401 - importing it gives input() line editing and history

    def ask(self, prompt: str) -> str:
        """Raises EOFError at the end of input."""
        screen = self.screen
        if len(prompt) > screen.width - 12:  # leave room to type
            screen.say(prompt)
            prompt = ""
        prompt = f"{prompt} > ".lstrip()
        try:
            if self._typed and screen.file is sys.stdout:
                encoding = sys.stdout.encoding
                return input(prompt.encode(encoding, sys.stdout.errors or "replace").decode(encoding))
            screen.file.write(prompt)
            screen.file.flush()
            line = next(self._lines, None)
            if line is None:
                raise EOFError
        except (EOFError, KeyboardInterrupt):
            screen.line("")
            raise
        if not self._typed:
            screen.line(printable(line[:80]))  # as a terminal would have echoed it
        return line


def _piped_lines() -> Iterator[str]:
    """Never reads ahead of the question, since a program at the other end may be waiting for it."""
    while sys.stdin and (data := sys.stdin.buffer.readline(LARGEST)):
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # a file that PowerShell wrote
            data += sys.stdin.buffer.read(LARGEST)
        yield from decode(data).removesuffix("\n").split("\n")
