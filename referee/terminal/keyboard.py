"""The reading of answers, line by line, from a keyboard, a pipe or a file."""

import codecs
import re
import signal
import sys
from collections.abc import Iterable, Iterator
from itertools import chain

from referee import limits
from referee.storage.text_files import decode_with_encoding
from referee.terminal.screen import TerminalScreen
from referee.typed.help import endless_line_error, unknown_code_page_error
from referee.words.text import printable

_LONGEST_PROMPT = 41  # columns. A longer question has a line of its own, which leaves room to type.
_PASTE_PAUSE = 0.05  # seconds, since a long paste comes in pieces
_LONGEST_LINE = 4 * (limits.ANSWER + 2)  # bytes. In any encoding, a line of so many is too long to be an answer.
# A Windows console (cp850) has its accented letters where Windows-1252 has signs, so these bytes could be either.
_AMBIGUOUS = re.compile(rb"[\x80-\xbf]")
_UNMARKED_UTF_16 = re.compile(rb"\0\w\0")


class Keyboard:
    """Standard input as a source of answers, with the screen on which their prompts are shown."""

    def __init__(self, screen: TerminalScreen) -> None:
        self.screen = screen
        self._is_terminal = bool(sys.stdin) and sys.stdin.isatty()
        self._lines = _piped_lines()

    @property
    def is_interactive(self) -> bool:
        """Whether a person is typing, and reading the screen."""
        return self._is_terminal and self.screen.file.isatty()

    def drop_pasted(self) -> None:
        """Discard input that is already waiting, after a line that was no answer.

        Each empty line of a paste would be an Enter, and would reveal a card.
        """
        if self.is_interactive:
            _flush_terminal_input()

    def ask(self, prompt: str) -> str:
        """Show a prompt, and return the next line of input. Raises EOFError at the end of input."""
        screen = self.screen
        if len(prompt) > min(_LONGEST_PROMPT, screen.width - 12):
            screen.say(prompt)
            prompt = ""
        prompt = f"{prompt} > ".lstrip()
        try:
            if self._is_terminal and screen.file is sys.stdout:
                encoding = sys.stdout.encoding
                return _read_terminal_line(prompt.encode(encoding, sys.stdout.errors or "replace").decode(encoding))
            screen.file.write(prompt)
            screen.file.flush()
            line = next(self._lines, None)
            if line is None:
                raise EOFError
        except (EOFError, KeyboardInterrupt):
            screen.line("")
            raise
        if not self._is_terminal:
            screen.line(printable(line[:80]))  # as a terminal would have echoed it
        return line


class _ResumedAfterSuspend(Exception):
    """Raised when the program is back from Ctrl-Z. Its argument is the line as it stood."""


def _read_terminal_line(prompt: str) -> str:
    """Read a line from a terminal, with line editing.

    After Ctrl-Z, the shell has written over the prompt, so the line is asked for again as it stood. A Python that is
    built on editline shows the prompt again, with an empty line.
    """
    try:
        import readline  # It gives input() line editing and history, but not every Python has it.
    except ImportError:
        return input(prompt)
    if sys.platform == "win32":
        return input(prompt)

    def ask_again(*_signal: object) -> None:
        raise _ResumedAfterSuspend(readline.get_line_buffer())

    so_far, usual = "", signal.signal(signal.SIGCONT, ask_again)
    readline.set_startup_hook(lambda: readline.insert_text(so_far))
    try:
        while True:
            try:
                return input(prompt)
            except _ResumedAfterSuspend as continued:
                so_far = continued.args[0]
                sys.stdout.write("\r")
    finally:
        signal.signal(signal.SIGCONT, usual)
        readline.set_startup_hook()


def _flush_terminal_input() -> None:
    """Discard what has been typed or pasted but not yet read. Each system has its own modules for this."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import select
        import termios

        termios.tcflush(sys.stdin, termios.TCIFLUSH)
        # A terminal that has hung up is always ready, and is no longer a terminal.
        while select.select([sys.stdin], [], [], _PASTE_PAUSE)[0] and sys.stdin.isatty():
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _piped_lines() -> Iterator[str]:
    """Yield each line of a pipe or a file at once, since its writer may be waiting for the next question.

    Each is decoded by itself, so that one line's encoding never decides another's. Raises UserFacingError at a line
    that cannot be read with certainty: the answers after it would go to the wrong questions.
    """
    for line in _split_lines(_stdin_chunks()):
        text, encoding = decode_with_encoding(line)
        is_ambiguous = (encoding != "utf_8" and _AMBIGUOUS.search(line)) or _UNMARKED_UTF_16.search(line)
        if is_ambiguous and len(line) < _LONGEST_LINE:
            raise unknown_code_page_error()
        yield text


def _stdin_chunks() -> Iterator[bytes]:
    """Yield the bytes of standard input as they come. UTF-16 with a byte-order mark is turned into UTF-8."""
    if not sys.stdin:
        return
    chunks = iter(lambda: sys.stdin.buffer.read1(1 << 16), b"")  # type: ignore[union-attr]
    first = next(chunks, b"")
    chunks = chain([first], chunks)
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # Its lines cannot be split as bytes.
        chunks = map(str.encode, codecs.iterdecode(chunks, "utf-16", "replace"))
    yield from chunks


def _split_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Split the input into lines. One that is too long is given at once, cut short, and the rest of it is dropped."""
    line, dropped, after_return = b"", 0, False
    for chunk in chunks:
        chunk, after_return = chunk.removeprefix(b"\n") if after_return else chunk, chunk.endswith(b"\r")
        for part, line_end in re.findall(rb"([^\r\n]*)(\r\n?|\n|\Z)", chunk):
            if dropped:
                dropped += len(part)
            elif len(line := line + part) >= _LONGEST_LINE or line_end:
                yield line[:_LONGEST_LINE]
                line, dropped = b"", len(line)
            if dropped > limits.ENDLESS_LINE:
                raise endless_line_error()
            if line_end:
                dropped = 0
    # A file may hold nothing but a byte-order mark, and cmd may end one with Ctrl-Z.
    if line.removeprefix(codecs.BOM_UTF8).removesuffix(b"\x1a"):
        yield line
