"""The types of card, and the action for which each type has an aptitude."""

from enum import StrEnum


class CardType(StrEnum):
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
    CardType.ARTISAN: Action.BUILD,
    CardType.MERCHANT: Action.BRIBE,
    CardType.RELIGIOUS: Action.BURY,
    CardType.POLICE: Action.KILL,
}
