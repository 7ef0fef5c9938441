"""Finding the levels at which Maurice averages a given score, as near to the published ones as possible."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from heapq import nsmallest
from itertools import product
from operator import mul
from typing import NamedTuple

from referee.lab.tunnels import final_tunnels
from referee.rules.cards import CIVILIANS, POLICE, VALUES, Guest
from referee.rules.errors import RuleError
from referee.rules.levels import LEVELS, Level
from referee.rules.maurice import Maurice

TOLERANCE = Fraction(1, 2)  # a mean this close rounds to the target
_COPIES_BY_VALUE = tuple(len(CIVILIANS[value]) for value in VALUES)
_OFFICER_WORTH = Fraction(sum(card.value for card in POLICE), len(POLICE))


class LevelProposal(NamedTuple):
    """A level that `tune` proposes, with Maurice's mean score at it."""

    level: Level
    mean: Fraction
    base: Level  # the nearest published level, whose burials it keeps
    changes: int  # the cards to add to that level's, or take from them


def tune(target: float | Fraction, count: int = 5) -> list[LevelProposal]:
    """Return levels at which Maurice's mean is within half a franc of the target, fewest changes first.

    If there is none, return the closest.
    """
    goal = Fraction(target)
    found: list[LevelProposal] = []
    for fewest, police, travelers in sorted(_sizes()):
        if len(found) == count and fewest > found[-1].changes:
            break
        found += _proposals(police, travelers, goal, TOLERANCE)
        found = nsmallest(count, found, key=lambda proposal: _sort_key(proposal, goal))
    if found:
        return found
    sizes = [size[1:] for size in _sizes()]
    miss = min(abs(_mean(police, n, francs) - goal) for police, n in sizes for francs in _values_by_francs(n))
    closest = [proposal for size in sizes for proposal in _proposals(*size, goal, miss)]
    return nsmallest(count, closest, key=lambda proposal: _sort_key(proposal, goal))


def _sort_key(proposal: LevelProposal, goal: Fraction) -> tuple[int, int, Fraction, int, tuple[int, ...]]:
    """Return a proposal's sort key, the best being lowest.

    For equal changes, those that keep the game's length come first: it decides what the player can earn.
    """
    level = proposal.level
    stretch = abs(level.rounds - proposal.base.rounds)
    return proposal.changes, stretch, abs(proposal.mean - goal), level.police, level.values


def _sizes() -> Iterator[tuple[int, int, int]]:
    """Yield (fewest changes from a published level, police, travelers) for each legal size of Maurice's deck."""
    for police, travelers in product(range(len(POLICE) + 1), range(1, sum(_COPIES_BY_VALUE) + 1)):
        if _any_level(police, travelers):
            fewest = min(abs(police - base.police) + abs(travelers - base.travelers) for base in LEVELS.values())
            yield fewest, police, travelers


def _any_level(police: int, travelers: int) -> Level | None:
    """Return some level with so many police and travelers, or None if there is no legal one."""
    values = [max(0, min(most, travelers - sum(_COPIES_BY_VALUE[:at]))) for at, most in enumerate(_COPIES_BY_VALUE)]
    try:
        return Level("custom", police, tuple(values), 0)
    except RuleError:
        return None


def _proposals(police: int, travelers: int, goal: Fraction, tolerance: Fraction) -> Iterator[LevelProposal]:
    """Yield the levels with so many police and travelers whose mean is within `tolerance` of the goal."""
    for francs, choices in _values_by_francs(travelers).items():
        mean = _mean(police, travelers, francs)
        if abs(mean - goal) <= tolerance:
            for values in choices:
                base = min(LEVELS.values(), key=lambda base: _changes(base, police, values))
                changes = _changes(base, police, values)
                yield LevelProposal(base.customised(police, values) if changes else base, mean, base, changes)


def _changes(base: Level, police: int, values: tuple[int, ...]) -> int:
    """Count the cards to add to a level, or take from it, to get these police and values."""
    return abs(police - base.police) + sum(abs(new - old) for new, old in zip(values, base.values, strict=True))


@cache
def _values_by_francs(travelers: int) -> dict[int, list[tuple[int, ...]]]:
    """Return each way to choose so many travelers, by their total value: the mean depends on nothing more."""
    choices: dict[int, list[tuple[int, ...]]] = {}
    for richer in product(*(range(most + 1) for most in _COPIES_BY_VALUE[1:])):
        if 0 <= travelers - sum(richer) <= _COPIES_BY_VALUE[0]:
            values = (travelers - sum(richer), *richer)
            choices.setdefault(sum(map(mul, values, VALUES)), []).append(values)
    return choices


def _mean(police: int, travelers: int, francs: int) -> Fraction:
    """Return Maurice's mean score with so many police, and so many travelers worth `francs` in all."""
    share, from_officers = _sales(police, travelers)
    return share * francs + from_officers


@cache
def _sales(police: int, travelers: int) -> tuple[Fraction, Fraction]:
    """Return the mean share of his travelers that Maurice sells, and the mean francs that he gets for officers."""
    level = _any_level(police, travelers)
    assert level
    tunnels = final_tunnels(level, (), Maurice[Guest]())
    sold = sum(tunnel.travelers * ways for tunnel, ways in tunnels.items())
    officers = sum(tunnel.officers * ways for tunnel, ways in tunnels.items())
    return Fraction(sold, tunnels.total() * travelers), _OFFICER_WORTH * officers / tunnels.total()


@cache
def highest_mean() -> Fraction:
    """Return the most that Maurice averages at any legal level.

    That level always has as many travelers as its police leave room for.
    """
    fullest = {police: travelers for _, police, travelers in _sizes()}
    return max(_mean(police, n, max(_values_by_francs(n))) for police, n in fullest.items())
