"""Turns seeds and level names into parts of file names."""

from collections.abc import Sequence
from zlib import crc32

from referee.rules.ladder_levels import ladder_level_of
from referee.rules.levels import LEVELS, Level
from referee.words.text import slug


def name_part(text: str) -> str:
    """Return a user's text made safe for a file name.

    If any of it is lost, a checksum keeps two texts from sharing a file.
    """
    word = slug(text)
    return word if word == text else f"{word}-{_checksum(text)}".lstrip("-")


def level_name_part(level: Level) -> str:
    """Return the part of a file name that stands for a level.

    A custom level has its figures too, since many go by one name. They are joined by underscores, which no seed's part
    has.
    """
    if ladder_level := ladder_level_of(level):
        return ladder_level.id
    figures = "_".join(map(str, (level.police, *level.values, level.burials)))
    return f"{name_part(level.name.lower().replace(' ', '-'))}-{figures}"


def aid_name(levels: Sequence[Level]) -> str:
    """Return the name, without its extension, of the file of aid cards for these levels."""
    if set(levels) <= set(LEVELS.values()):
        return "aid"
    words = "-".join(map(level_name_part, levels))
    return f"aid-{words}" if len(levels) == 1 else f"aid-custom-{_checksum(words)}"


def _checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'replace')):08x}"
