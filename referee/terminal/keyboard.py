"""Answers, line by line, from a keyboard, a pipe or a file."""

import sys

from referee.terminal.piped import piped_lines
from referee.terminal.screen import Screen
from referee.terminal.typing_in import drop_typed_ahead, typed_line
from referee.words.text import printable

_LONGEST_PROMPT = 41  # columns. A longer question has a line of its own, which leaves room to type.


class Keyboard:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._typed = bool(sys.stdin) and sys.stdin.isatty()
        self._lines = piped_lines()

    @property
    def is_at_hand(self) -> bool:
        """Whether a person is typing, and reading the screen."""
        return self._typed and self.screen.file.isatty()

    def drop_pasted(self) -> None:
        """This is called after a line that was no answer.

        Each empty line of a paste would be an Enter, and would reveal a card.
        """
        if self.is_at_hand:
            drop_typed_ahead()

    def ask(self, prompt: str) -> str:
        """Raises EOFError at the end of input."""
        screen = self.screen
        if len(prompt) > min(_LONGEST_PROMPT, screen.width - 12):
            screen.say(prompt)
            prompt = ""
        prompt = f"{prompt} > ".lstrip()
        try:
            if self._typed and screen.file is sys.stdout:
                encoding = sys.stdout.encoding
                return typed_line(prompt.encode(encoding, sys.stdout.errors or "replace").decode(encoding))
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
