"""Levels at which Maurice averages a given score, as near to the published ones as can be."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from heapq import nsmallest
from itertools import product
from operator import mul
from typing import NamedTuple

from referee.lab.hauls import hauls
from referee.rules.cards import CIVILIANS, POLICE, VALUES, Guest
from referee.rules.errors import RuleError
from referee.rules.levels import LEVELS, Level
from referee.rules.maurice import Maurice

TOLERANCE = Fraction(1, 2)  # a mean this close rounds to the target
_MOST = tuple(len(CIVILIANS[value]) for value in VALUES)
_OFFICER_WORTH = Fraction(sum(card.value for card in POLICE), len(POLICE))


class Proposal(NamedTuple):
    level: Level
    mean: Fraction
    base: Level  # the nearest published level, whose burials it keeps
    changes: int  # the cards to add to that level's, or take from them


def tune(target: float | Fraction, count: int = 5) -> list[Proposal]:
    """Levels whose mean is within half a franc of the target, fewest changes first. If there is none, the closest."""
    goal = Fraction(target)
    found: list[Proposal] = []
    for fewest, police, travelers in sorted(_sizes()):
        if len(found) == count and fewest > found[-1].changes:
            break
        found += _proposals(police, travelers, goal, TOLERANCE)
        found = nsmallest(count, found, key=lambda proposal: _merit(proposal, goal))
    if found:
        return found
    sizes = [size[1:] for size in _sizes()]
    miss = min(abs(_mean(police, n, francs) - goal) for police, n in sizes for francs in _values_by_francs(n))
    closest = [proposal for size in sizes for proposal in _proposals(*size, goal, miss)]
    return nsmallest(count, closest, key=lambda proposal: _merit(proposal, goal))


def _merit(proposal: Proposal, goal: Fraction) -> tuple[int, int, Fraction, int, tuple[int, ...]]:
    """Of equal changes, those that keep the game's length come first: it decides what the player can earn."""
    level = proposal.level
    stretch = abs(level.rounds - proposal.base.rounds)
    return proposal.changes, stretch, abs(proposal.mean - goal), level.police, level.values


def _sizes() -> Iterator[tuple[int, int, int]]:
    """Each legal number of police and of travelers, after the fewest changes that could lead to it."""
    for police, travelers in product(range(len(POLICE) + 1), range(1, sum(_MOST) + 1)):
        if _any_level(police, travelers):
            fewest = min(abs(police - base.police) + abs(travelers - base.travelers) for base in LEVELS.values())
            yield fewest, police, travelers


def _any_level(police: int, travelers: int) -> Level | None:
    values = [max(0, min(most, travelers - sum(_MOST[:at]))) for at, most in enumerate(_MOST)]
    try:
        return Level("custom", police, tuple(values), 0)
    except RuleError:
        return None


def _proposals(police: int, travelers: int, goal: Fraction, tolerance: Fraction) -> Iterator[Proposal]:
    for francs, choices in _values_by_francs(travelers).items():
        mean = _mean(police, travelers, francs)
        if abs(mean - goal) <= tolerance:
            for values in choices:
                base = min(LEVELS.values(), key=lambda base: _changes(base, police, values))
                changes = _changes(base, police, values)
                yield Proposal(base.customised(police, values) if changes else base, mean, base, changes)


def _changes(base: Level, police: int, values: tuple[int, ...]) -> int:
    return abs(police - base.police) + sum(abs(new - old) for new, old in zip(values, base.values, strict=True))


@cache
def _values_by_francs(travelers: int) -> dict[int, list[tuple[int, ...]]]:
    """Each way to choose so many travelers, by what they are worth in all: the mean depends on nothing more."""
    choices: dict[int, list[tuple[int, ...]]] = {}
    for dearer in product(*(range(most + 1) for most in _MOST[1:])):
        if 0 <= travelers - sum(dearer) <= _MOST[0]:
            values = (travelers - sum(dearer), *dearer)
            choices.setdefault(sum(map(mul, values, VALUES)), []).append(values)
    return choices


def _mean(police: int, travelers: int, francs: int) -> Fraction:
    share, from_officers = _sales(police, travelers)
    return share * francs + from_officers


@cache
def _sales(police: int, travelers: int) -> tuple[Fraction, Fraction]:
    """Gives, on average, the share of his travelers that Maurice sells, and the francs that he gets for officers."""
    level = _any_level(police, travelers)
    assert level
    seatings = hauls(level, (), Maurice[Guest]())
    sold = sum(haul.travelers * ways for haul, ways in seatings.items())
    officers = sum(haul.officers * ways for haul, ways in seatings.items())
    return Fraction(sold, seatings.total() * travelers), _OFFICER_WORTH * officers / seatings.total()


@cache
def highest_mean() -> Fraction:
    """The most that Maurice averages at any legal level: always with as many travelers as his police leave room for."""
    fullest = {police: travelers for _, police, travelers in _sizes()}
    return max(_mean(police, n, max(_values_by_francs(n))) for police, n in fullest.items())
