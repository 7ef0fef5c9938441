"""Command lines to copy: the one that gives a friend the same game, and any word made safe for a shell."""

import os
import re
import shlex

from referee.rules.levels import LEVELS, Level
from referee.rules.setup import AnyView, Mode, Setup
from referee.words.board import values
from referee.words.text import printable


def share_line(setup: Setup, view: AnyView) -> str:
    if setup.seed is None:
        return f'maurice trace --order "{values(view.revealed)}"'
    words = ["maurice play", *["--full"] * (setup.mode is Mode.FULL), level_flags(setup.level)]
    words += [f"--house-rule {rule}" for rule in sorted(setup.house_rules)]
    return " ".join([*words, f"--seed {quoted(setup.seed)}"])


def level_flags(level: Level) -> str:
    if LEVELS.get(level.name) == level:
        return f"--difficulty {level.name}"
    return f"--police {level.police} --values {','.join(map(str, level.values))} --burials {level.burials}"


def quoted(text: str) -> str:
    """One word for a shell: for every shell when that can be done, else for bash and zsh."""
    if re.fullmatch(r"[\w./:+-]+", text) or (os.name == "nt" and re.fullmatch(r"[\w.\\:-]+", text)):
        return text
    if printable(text) != text:
        return "$'" + "".join(f"\\x{byte:02x}" for byte in text.encode(errors="surrogateescape")) + "'"
    if os.name == "nt" and re.search(r'["$`]', text):  # only PowerShell can be given these safely
        return "'" + re.sub("['‘’]", r"\g<0>\g<0>", text) + "'"
    return shlex.quote(text) if os.name != "nt" and re.search(r'["$`!\\]', text) else f'"{text}"'
