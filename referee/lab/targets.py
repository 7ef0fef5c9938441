"""The sums to aim for at a level, and where a player stands on the way."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from statistics import median_low
from typing import NamedTuple

from referee.lab.forecast import Forecast
from referee.lab.ladder import pace, rung_of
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
    safe: int  # and nine times in ten


class UsualWin(NamedTuple):
    """The most `stabs` that have a target stand for more too. None means that they would not be enough."""

    stabs: int | None
    francs: int
    is_measured: bool


class Standing(NamedTuple):
    """`stabs` is how many good ones would close the gap, None if those left cannot; `worth` is their cost to him."""

    yours: int
    his: int
    stabs: int | None
    worth: int


def targets(level: Level) -> list[Target]:
    return [Target(n, *(stabbed_odds(level, n).percentile(share) + 1 for share in (50, 90))) for n in STABS]


def usual_win(level: Level) -> UsualWin:
    """The bot's, at a level of the ladder. At another, what its pace would take."""
    if (rung := rung_of(level)) and rung.wins:
        stabs = median_low(map(int, rung.by("wins with").elements()))
        return UsualWin(min(stabs, STABS[-1]), round(rung.counts["francs in wins"] / rung.wins), True)
    francs = round(STARTING_FRANCS + pace() * level.rounds)
    return UsualWin(next((target.stabs for target in targets(level) if target.even <= francs), None), francs, False)


def aim(level: Level) -> Target:
    """The one target for a setup sheet: that of the usual win."""
    stabs = usual_win(level).stabs
    return targets(level)[STABS[-1] if stabs is None else stabs]


def standing(level: Level, revealed: Sequence[Guest | Card], ahead: Forecast, money: int, rounds: int) -> Standing:
    """With `rounds` still to earn in, at the bot's pace. That pace already counts what stabbed corpses bring."""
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
