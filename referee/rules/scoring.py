"""The final count, and every way to win and lose."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from referee.rules.annexes import ANNEXES, Annex, Power, When
from referee.rules.aptitudes import Type
from referee.rules.figures import CHECK, TRACK_LIMIT
from referee.rules.house_rules import USUAL_RULES, Rules

END_ANNEXES = tuple(annex for annex in ANNEXES.values() if any(effect.when is When.END for effect in annex.effects))


class Outcome(StrEnum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Reason(StrEnum):
    POLICE = "police"
    WAGES = "wages"
    UNBURIED = "unburied"
    BURIALS = "burials"
    MONEY = "money"


SUDDEN_LOSSES = (Reason.POLICE, Reason.WAGES)  # they end the game at once, with no count


class Result(NamedTuple):
    """A win and a draw are always decided by money."""

    outcome: Outcome
    reason: Reason


class Count(NamedTuple):
    """The player's money. `wasted` is the part of the bonuses that the 40F stop swallowed (R13)."""

    track: int
    checks: int
    bonuses: tuple[tuple[Annex, int], ...]
    wasted: int

    @property
    def total(self) -> int:
        return self.track + CHECK * self.checks + sum(francs for _, francs in self.bonuses) - self.wasted


def count_money(
    track: int,
    checks: int,
    annexes: Iterable[Annex] = (),
    exit: Mapping[Type, int] | None = None,
    rules: Rules = USUAL_RULES,
) -> Count:
    """Add up the track, the checks and the annexes that pay at the end. `exit` counts the Exit's cards by type."""
    bonuses = []
    for annex in annexes:
        if annex in END_ANNEXES and annex.type:
            in_exit = exit.get(annex.type, 0) if exit else 0
            francs = annex.amount(Power.FRANCS_PER_EXIT) * in_exit + annex.amount(Power.FRANCS_PER_CHECK) * checks
            bonuses.append((annex, francs))
    wasted = max(0, sum(francs for _, francs in bonuses) - max(0, TRACK_LIMIT - track)) if rules.bonuses_stop else 0
    return Count(track, checks, tuple(bonuses), wasted)


def verdict(*, money: int, maurice: int, buried: int, goal: int, unburied: int) -> Result:
    """The result of a game played to its end (R5)."""
    if unburied:
        return Result(Outcome.LOSS, Reason.UNBURIED)
    if buried < goal:
        return Result(Outcome.LOSS, Reason.BURIALS)
    if money == maurice:
        return Result(Outcome.DRAW, Reason.MONEY)
    return Result(Outcome.WIN if money > maurice else Outcome.LOSS, Reason.MONEY)
