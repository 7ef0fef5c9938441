"""Command lines for the user to copy, and the quoting of their words for a shell."""

import os
import re
import shlex
import unicodedata

from referee.links.writing import Pairs, level_options, play_options
from referee.rules.levels import Level
from referee.rules.setup import Setup
from referee.terminal.program import program
from referee.words.text import printable


def share_line(setup: Setup) -> str:
    """Return the `play` command line that gives a friend the same game."""
    return f"{program()} play {_format_options(play_options(setup))}"


def level_flags(level: Level) -> str:
    """Return the command-line options that choose a level."""
    return _format_options(level_options(level))


def _format_options(options: Pairs) -> str:
    """Return options as they are typed on a command line. One with no value is a flag."""
    return " ".join(format_option(name, value) if value else f"--{name}" for name, value in options)


def format_option(name: str, value: str) -> str:
    """Return `--name value`, quoted for a shell. A value that begins with a dash is joined with `=`.

    It could otherwise pass for another option.
    """
    is_dashed = unicodedata.category(value[0]) == "Pd" or value[0] == "−"
    return f"--{name}{'=' if is_dashed else ' '}{quoted(value)}"


def quoted(text: str) -> str:
    """Quote a text as one word: for every shell when that can be done, else for bash and zsh."""
    if (
        re.fullmatch(r"[\w./:+-]+", text)
        or (os.name != "nt" and re.fullmatch("[0-9,]+", text))
        or (os.name == "nt" and re.fullmatch(r"[\w.\\:-]+", text))
    ):
        return text
    if printable(text) != text:
        return "$'" + "".join(f"\\x{byte:02x}" for byte in text.encode(errors="surrogateescape")) + "'"
    if os.name == "nt" and re.search(r'["$`]', text):  # only PowerShell can be given these safely
        return "'" + re.sub("['‘’]", r"\g<0>\g<0>", text) + "'"
    return shlex.quote(text) if os.name != "nt" and re.search(r'["$`!\\]', text) else f'"{text}"'
