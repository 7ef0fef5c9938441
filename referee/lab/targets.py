"""The sums to aim for at a level, and where a player stands on the way."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from referee.lab.forecast import Forecast
from referee.lab.ladder import measured_at, pace
from referee.lab.odds import unseen_values
from referee.lab.stabbing import stabbed_odds
from referee.rules.cards import Card, Guest
from referee.rules.figures import ROOMS, STARTING_FRANCS
from referee.rules.levels import Level

STABS = range(4)  # for which targets are given
_ROUNDS_A_STAB = 3  # four bribes, the stab and the burial


class Target(NamedTuple):
    stabs: int
    even: int  # beats Maurice half the time


class Standing(NamedTuple):
    """`stabs` is how many good ones would close the gap, None if those left cannot; `worth` is their cost to him."""

    yours: int
    his: int
    stabs: int | None
    worth: int


def _target(level: Level, stabs: int) -> Target:
    return Target(stabs, stabbed_odds(level, stabs).percentile(50) + 1)


def targets(level: Level) -> list[Target]:
    return [_target(level, stabs) for stabs in STABS]


def aim(level: Level) -> Target:
    """That of the bot's usual win, at a level of the ladder. At another, the first that its pace would reach."""
    if (rung := measured_at(level)) and rung.wins:
        return _target(level, min(median_low(map(int, rung.by("wins with").elements())), STABS[-1]))
    aims, francs = targets(level), round(STARTING_FRANCS + pace() * level.rounds)
    return next((target for target in aims if target.even <= francs), aims[-1])


def standing(level: Level, revealed: Sequence[Guest | Card], ahead: Forecast, money: int, rounds: int) -> Standing:
    """The player has `rounds` still to earn in, at the bot's pace.

    That pace already counts what stabbed corpses bring.
    """
    yours, his = round(money + pace() * rounds), round(ahead.odds.mean)
    if yours > his:
        return Standing(yours, his, 0, 0)
    # The last arrivals stay in his rooms, and are never sold.
    unseen = unseen_values(level, revealed)[0].elements() if level.rounds + 1 - len(revealed) > ROOMS else ()
    costs = sorted([*ahead.stabs.values(), *map(Fraction, unseen)], reverse=True)
    for stabs, worth in enumerate(accumulate(costs[: -(-rounds // _ROUNDS_A_STAB)]), 1):
        if worth > his - yours:
            return Standing(yours, his, stabs, round(worth))
    return Standing(yours, his, None, 0)
