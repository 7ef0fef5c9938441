"""What is decided before a game begins."""

from enum import StrEnum
from typing import NamedTuple

from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level


class Mode(StrEnum):
    DEALT = "dealt"  # the referee deals for Maurice
    FOLLOW = "follow"  # the player does, and types each card
    FULL = "full"  # the referee holds every card


class Setup(NamedTuple):
    mode: Mode
    level: Level
    seed: str | None  # None when following real cards
    house_rules: frozenset[HouseRule] = frozenset()
    tutorial: bool = False
