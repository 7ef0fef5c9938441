"""The final scoring, and every way to win or lose a game."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

from referee.rules.annexes import ANNEXES, Annex, EffectKind, EffectTiming
from referee.rules.aptitudes import CardType
from referee.rules.constants import CHECK, TRACK_LIMIT
from referee.rules.house_rules import DEFAULT_RULES, Rules

END_ANNEXES = tuple(
    annex for annex in ANNEXES.values() if any(effect.when is EffectTiming.END for effect in annex.effects)
)


class Outcome(StrEnum):
    """Whether a game was won, drawn or lost."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class ResultReason(StrEnum):
    """What decided a game."""

    POLICE = "police"
    WAGES = "wages"
    UNBURIED = "unburied"
    BURIALS = "burials"
    MONEY = "money"


SUDDEN_LOSSES = (ResultReason.POLICE, ResultReason.WAGES)  # They end the game at once, with no scoring.


class Result(NamedTuple):
    """A game's outcome and its reason. A win and a draw are always decided by money."""

    outcome: Outcome
    reason: ResultReason


class MoneyCount(NamedTuple):
    """The player's money, itemised. `wasted` is the part of the bonuses that is lost to the 40F limit (R13)."""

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
    exit: Mapping[CardType, int] | None = None,
    rules: Rules = DEFAULT_RULES,
) -> MoneyCount:
    """Add up the track, the checks and the annexes that pay at the end. `exit` counts the Exit's cards by type."""
    bonuses = []
    for annex in annexes:
        if annex in END_ANNEXES and annex.type:
            in_exit = exit.get(annex.type, 0) if exit else 0
            francs = (
                annex.amount(EffectKind.FRANCS_PER_EXIT) * in_exit + annex.amount(EffectKind.FRANCS_PER_CHECK) * checks
            )
            bonuses.append((annex, francs))
    wasted = max(0, sum(francs for _, francs in bonuses) - max(0, TRACK_LIMIT - track)) if rules.bonuses_stop else 0
    return MoneyCount(track, checks, tuple(bonuses), wasted)


def final_result(*, money: int, maurice: int, buried: int, goal: int, unburied: int) -> Result:
    """Return the result of a game that was played to its end (R5)."""
    if unburied:
        return Result(Outcome.LOSS, ResultReason.UNBURIED)
    if buried < goal:
        return Result(Outcome.LOSS, ResultReason.BURIALS)
    if money == maurice:
        return Result(Outcome.DRAW, ResultReason.MONEY)
    return Result(Outcome.WIN if money > maurice else Outcome.LOSS, ResultReason.MONEY)
