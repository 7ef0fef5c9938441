"""Comparing players' names, and making two that are alike differ."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count

from referee import limits
from referee.words.text import fold

UNKNOWN = "?"  # The name of a friend whose games an earlier release imported without one.


@lru_cache(maxsize=1000)
def _without_accents(name: str) -> str:
    return fold(name) or name


@lru_cache(maxsize=1000)
def name_key(name: str) -> str:
    """Return a name in the form that is compared: without capitals or hyphens, but with its accents."""
    return fold(name, keeps_accents=True) or name


def is_same_name(one: str | None, other: str | None) -> bool:
    """Check whether two names are one: "zoe" is "Zoé", since people leave accents out, but "Zoë" is not."""
    if not (one and other):
        return False
    return name_key(one) in (name_key(other), _without_accents(other)) or name_key(other) == _without_accents(one)


def is_unknown(name: str | None) -> bool:
    """Check whether a name is the placeholder for a friend whose games were imported without one."""
    return name is not None and name.partition(" (")[0] == UNKNOWN


def numbered_name(name: str, number: int) -> str:
    """Return "Paul" for the first player of that name, "Paul (2)" for the second, and so on."""
    suffix = f" ({number})" if number > 1 else ""
    return name[: limits.PLAYER - len(suffix)].strip() + suffix


class NameSet:
    """A set of players' names, each in the spelling in which it was first added."""

    def __init__(self, names: Iterable[str | None] = ()) -> None:
        self._spellings: dict[str, list[str]] = {}
        for name in filter(None, names):
            self.add(name)

    def find(self, name: str) -> str | None:
        """Return the set's spelling of a name, or None if it is not there."""
        return next(
            (known for known in self._spellings.get(_without_accents(name), ()) if is_same_name(known, name)), None
        )

    def add(self, name: str) -> str:
        """Add a name unless it is there, and return its spelling in the set."""
        if known := self.find(name):
            return known
        self._spellings.setdefault(_without_accents(name), []).append(name)
        return name

    def unused(self, name: str) -> str:
        """Return the name, with a number after it if it is taken."""
        candidates = (numbered_name(name, number) for number in count(1))
        return next(candidate for candidate in candidates if not self.find(candidate))
