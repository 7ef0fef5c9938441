"""The ladder of ten numbered levels, easiest first. A level's number and its figures never change."""

from typing import NamedTuple

from referee.rules.levels import EASY, EXPERT, NORMAL, Level


class LadderLevel(NamedTuple):
    """One of the ten levels of the ladder, with its number.

    `id` names it in a link and in a file's name. In JSON its level is called `custom`, unless it is a published one.
    """

    number: int
    id: str
    level: Level


_LEVELS = {
    "stablehand": EASY.customised(values=(8, 6, 3, 2)),
    "easy": EASY,
    "porter": EASY.customised(values=(5, 5, 5, 4)),
    "chambermaid": EASY.customised(values=(4, 5, 6, 4)),
    "cook": EASY.customised(values=(3, 5, 6, 5)),
    "cellarman": NORMAL.customised(values=(6, 5, 4, 4)),
    "watchman": NORMAL.customised(values=(5, 5, 5, 4)),
    "normal": NORMAL,
    "gravedigger": NORMAL.customised(values=(3, 6, 5, 5)),
    "expert": EXPERT,
}
LADDER_LEVELS = tuple(LadderLevel(number, id, level) for number, (id, level) in enumerate(_LEVELS.items(), 1))
_BY_COLUMNS = {ladder_level.level.columns: ladder_level for ladder_level in LADDER_LEVELS}


def matching_ladder_level(level: Level) -> LadderLevel | None:
    """Return the ladder's level that has the same figures as this one, whatever its name, or None."""
    return _BY_COLUMNS.get(level.columns)


def ladder_level_of(level: Level) -> LadderLevel | None:
    """Return the ladder's entry for exactly this level, or None if it is off the ladder or named by a player."""
    ladder_level = matching_ladder_level(level)
    return ladder_level if ladder_level and ladder_level.level == level else None


def is_named_by_player(level: Level) -> bool:
    """Return whether a level bears a name that a player gave it."""
    return level.name != "custom" and not ladder_level_of(level)
