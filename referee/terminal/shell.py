"""Command lines to copy: the one that gives a friend the same game, and any word made safe for a shell."""

import os
import re
import shlex
import unicodedata

from referee.links import Pairs, level_options, play_options
from referee.rules.levels import Level
from referee.rules.setup import Setup
from referee.terminal.program import program
from referee.words.text import printable


def share_line(setup: Setup) -> str:
    return f"{program()} play {_typed(play_options(setup))}"


def level_flags(level: Level) -> str:
    return _typed(level_options(level))


def _typed(options: Pairs) -> str:
    return " ".join(option(name, value) if value else f"--{name}" for name, value in options)


def option(name: str, value: str) -> str:
    """A value that begins with a dash is joined to its option, or it could pass for another."""
    is_dashed = unicodedata.category(value[0]) == "Pd" or value[0] == "−"
    return f"--{name}{'=' if is_dashed else ' '}{quoted(value)}"


def quoted(text: str) -> str:
    """One word for a shell: for every shell when that can be done, else for bash and zsh."""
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
