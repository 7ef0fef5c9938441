"""A user's text in the name of a file."""

from collections.abc import Sequence
from zlib import crc32

from referee.rules.levels import LEVELS, Level
from referee.rules.rungs import rung_of
from referee.words.text import slug


def word(text: str) -> str:
    """A user's text in a file name. If any of it is lost, a checksum keeps two texts from sharing a file."""
    word = slug(text)
    return word if word == text else f"{word}-{_checksum(text)}".lstrip("-")


def level_word(level: Level) -> str:
    """A level of the user's has its figures too, since many go by one name. No seed's word has an underscore."""
    if rung := rung_of(level):
        return rung.id
    figures = "_".join(map(str, (level.police, *level.values, level.burials)))
    return f"{word(level.name.lower().replace(' ', '-'))}-{figures}"


def aid_name(levels: Sequence[Level]) -> str:
    if set(levels) <= set(LEVELS.values()):
        return "aid"
    words = "-".join(map(level_word, levels))
    return f"aid-{words}" if len(levels) == 1 else f"aid-custom-{_checksum(words)}"


def _checksum(text: str) -> str:
    return f"{crc32(text.encode('utf-8', 'replace')):08x}"
