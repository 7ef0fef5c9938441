"""The types of card, and the action for which each type has an aptitude."""

from enum import StrEnum


class Type(StrEnum):
    """The type of a card or an annex, such as artisan or noble."""

    ARTISAN = "artisan"
    MERCHANT = "merchant"
    RELIGIOUS = "religious"
    POLICE = "police"
    NOBLE = "noble"
    PEASANT = "peasant"


class Action(StrEnum):
    """An action that is paid for with accomplices, and for which a card can have an aptitude."""

    BRIBE = "bribe"
    BUILD = "build"
    KILL = "kill"
    BURY = "bury"


APTITUDES = {
    Type.ARTISAN: Action.BUILD,
    Type.MERCHANT: Action.BRIBE,
    Type.RELIGIOUS: Action.BURY,
    Type.POLICE: Action.KILL,
}
