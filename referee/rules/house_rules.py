"""The optional house rules, and the rules in force once some are chosen."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from referee.locale import N_
from referee.rules.allowance import ActionAllowance
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.constants import ACTIONS


class Rules(NamedTuple):
    """The rules in force. The engine plays by them, and every sentence about them is made from them."""

    free_stab: bool = False
    stab_returns: tuple[CardType, ...] = ()  # These accomplices come back from a stab.
    peasants_count: bool = True
    endless_track: bool = False
    automatic_checks: bool = False
    bonuses_stop: bool = True  # The end-of-game bonuses stop at the track's limit.
    open_backs: bool = False

    @staticmethod
    def of(house_rules: Iterable["HouseRule"]) -> "Rules":
        """Return the rules in force when these house rules are chosen."""
        return _rules_in_force(frozenset(house_rules))

    @property
    def allowance(self) -> ActionAllowance:
        """The actions that the player may take in each round."""
        return ActionAllowance(ACTIONS, self.free_stab)

    @property
    def stab_price(self) -> tuple[CardType, ...]:
        """The types of accomplice that a stab takes, one of each."""
        return tuple(APTITUDES)

    @property
    def stab_spends(self) -> tuple[CardType, ...]:
        """The types of accomplice that do not return to the hand after a stab."""
        return tuple(type for type in self.stab_price if type not in self.stab_returns)

    @property
    def track_stops(self) -> bool:
        """Whether a gain past the end of the track is lost."""
        return not (self.endless_track or self.automatic_checks)

    def burial_counts(self, *, peasant: bool) -> bool:
        """Return whether burying a peasant, or else a traveler, counts toward the level's goal (R6)."""
        return self.peasants_count or not peasant


class HouseRule(StrEnum):
    """An optional rule: its id, the fields of `Rules` that it changes, and its untranslated name and sentence."""

    changes: dict[str, Any]
    source_name: str
    source_text: str

    def __new__(cls, id: str, changes: dict[str, Any] | None = None, name: str = "", text: str = "") -> "HouseRule":
        rule = str.__new__(cls, id)
        rule._value_, rule.changes, rule.source_name, rule.source_text = id, changes or {}, name, text
        return rule

    FREE_STAB = "free-stab", {"free_stab": True}, N_("Free stab"), N_("Once a round, a stab uses no action.")
    TRAVELERS_ONLY = (
        "travelers-only",
        {"peasants_count": False},
        N_("Travelers only"),
        N_("Buried peasants do not count toward the goal."),
    )
    UNCAPPED_BONUSES = (
        "uncapped-bonuses",
        {"bonuses_stop": False},
        N_("Uncapped bonuses"),
        N_("The annexes that pay at the end are added in full, past 40F."),
    )
    UNLIMITED_WEALTH = (
        "unlimited-wealth",
        {"endless_track": True, "bonuses_stop": False},
        N_("Unlimited wealth"),
        N_("The track does not stop at 40F."),
    )
    OPEN_BACKS = (
        "open-backs",
        {"open_backs": True},
        N_("Open backs"),
        N_("You may read the value on the back of each deck's top card."),
    )
    STAB_KEEPS_POLICE = (
        "stab-keeps-police",
        {"stab_returns": (CardType.POLICE,)},
        N_("Stab keeps police"),
        N_("After a stab, the officer comes back to your hand."),
    )
    AUTOMATIC_CHECKS = (
        "automatic-checks",
        {"automatic_checks": True, "bonuses_stop": False},
        N_("Automatic checks"),
        N_("Past 40F, take four checks and go on counting from 0."),
    )


DEFAULT_RULES = Rules()


@cache
def _rules_in_force(house_rules: frozenset[HouseRule]) -> Rules:
    return Rules(**{name: value for rule in house_rules for name, value in HouseRule(rule).changes.items()})
