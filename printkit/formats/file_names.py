"""A user's text in the name of a file."""

from zlib import crc32

from referee.rules.levels import LEVELS, Level
from referee.words.text import slug


def word(text: str) -> str:
    """A user's text in a file name. Where much of it is lost, a checksum keeps two texts from sharing a file."""
    word = slug(text)
    if word.replace("-", " ") == text.lower().replace("-", " "):
        return word
    return f"{word}-{crc32(text.encode('utf-8', 'replace')):08x}".lstrip("-")


def level_word(level: Level) -> str:
    """A level of the user's that is named like a published one does not take that one's file."""
    return f"custom-{word(level.name)}" if LEVELS.get(slug(level.name), level) != level else word(level.name)
