"""Other readings of the rules that a player may prefer."""

from enum import StrEnum


class HouseRule(StrEnum):
    FREE_STAB = "free-stab"
    TRAVELERS_ONLY = "travelers-only"
    UNCAPPED_BONUSES = "uncapped-bonuses"
    UNLIMITED_WEALTH = "unlimited-wealth"
    OPEN_BACKS = "open-backs"
    STAB_KEEPS_POLICE = "stab-keeps-police"
    AUTOMATIC_CHECKS = "automatic-checks"
