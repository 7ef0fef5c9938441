"""The ladder: ten levels, from gentle to expert. A rung's number and its columns never change."""

from typing import NamedTuple

from referee.rules.levels import EASY, EXPERT, NORMAL, Level


class Rung(NamedTuple):
    """`id` names it in a link and in a file's name. Its level is called `custom` in JSON, unless it is published."""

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
RUNGS = tuple(Rung(number, id, level) for number, (id, level) in enumerate(_LEVELS.items(), 1))
_BY_COLUMNS = {rung.level.columns: rung for rung in RUNGS}


def rung_like(level: Level) -> Rung | None:
    """The one with these columns, whatever the level is called."""
    return _BY_COLUMNS.get(level.columns)


def rung_of(level: Level) -> Rung | None:
    """None for a level to which a player has given a name."""
    rung = rung_like(level)
    return rung if rung and rung.level == level else None


def is_own(level: Level) -> bool:
    """Whether a player has given it a name."""
    return level.name != "custom" and not rung_of(level)
