"""The scores to aim for at a level."""

from statistics import median_low
from typing import NamedTuple

from referee.lab.ladder import pace, results_at
from referee.lab.stabbing import stabbed_odds
from referee.rules.constants import STARTING_FRANCS
from referee.rules.levels import Level

STABS = range(4)  # the numbers of stabs for which targets are given


class TargetScore(NamedTuple):
    """A score to aim for, with the number of stabs that it supposes."""

    stabs: int
    even: int  # beats Maurice half the time


def _target(level: Level, stabs: int) -> TargetScore:
    return TargetScore(stabs, stabbed_odds(level, stabs).percentile(50) + 1)


def targets(level: Level) -> list[TargetScore]:
    """Return the score that beats Maurice half the time, for each number of stabs from 0 to 3."""
    return [_target(level, stabs) for stabs in STABS]


def target_score(level: Level) -> TargetScore:
    """Return the score to aim for at a level.

    On the ladder, it supposes as many stabs as the bot's median win. At any other level, it supposes the fewest stabs
    that would bring the target within what the bot earns in that many rounds.
    """
    if (results := results_at(level)) and results.wins:
        return _target(level, min(median_low(map(int, results.counts_by("wins with").elements())), STABS[-1]))
    aims, francs = targets(level), round(STARTING_FRANCS + pace() * level.rounds)
    return next((target for target in aims if target.even <= francs), aims[-1])
