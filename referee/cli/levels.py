"""The levels that a command's options name."""

import os
from pathlib import Path
from typing import Any

from referee.errors import BadArgumentError
from referee.links.fields import COLUMNS, LEVEL
from referee.locale import _
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level
from referee.storage.level_file import read_level
from referee.storage.own_levels import own_levels
from referee.terminal.program import program
from referee.words.names import ladder_level_words, level_words
from referee.words.text import did_you_mean, fold, printable


def find_level(text: str | Level) -> Level:
    """Return the level that a user names. Raises BadArgumentError if there is none.

    It tries the published levels by any of their names, then a file, then the ladder, then the user's own levels.
    """
    if isinstance(text, Level):  # A link gave it.
        return text
    if level := level_words().get(fold(text)):
        return level
    path = Path(os.path.expanduser(text.strip()))
    if text.strip() and (path.suffix.lower() == ".toml" or os.path.isfile(path)):
        return read_level(path)
    if level := ladder_level_words().get(fold(text)):
        return level
    known = own_levels()
    if own_level := known.find_by_name(text):
        return own_level.level
    message = _(
        "There is no level “{name}”. Choose easy, normal or expert, a number from 1 to {most}, a level that “{program} "
        "tune” lists, or the path of a level's TOML file."
    ).format(name=printable(text), most=len(LADDER_LEVELS), program=program())
    names = [*ladder_level_words(), *(level.name for level in known.levels)]
    raise BadArgumentError(" ".join([message + did_you_mean(text, names), *known.troubles]))


def chosen_levels(params: dict[str, Any]) -> tuple[Level, ...]:
    """Return the levels that the options name, each with --police, --values and --burials applied."""
    if not names_a_level(params):
        return ()
    names = (params["difficulty"],) if isinstance(params["difficulty"], str | Level) else params["difficulty"] or ()
    levels = [*map(find_level, names)] or [NORMAL]
    return tuple(dict.fromkeys(level.customised(*(params[column] for column in COLUMNS)) for level in levels))


def names_a_level(params: dict[str, Any]) -> bool:
    """Return whether any option that chooses a level was given."""
    return any(params.get(name) not in (None, ()) for name in LEVEL)
