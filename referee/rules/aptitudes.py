"""The types of traveler, and the actions at which they are apt."""

from enum import StrEnum


class Type(StrEnum):
    ARTISAN = "artisan"
    MERCHANT = "merchant"
    RELIGIOUS = "religious"
    POLICE = "police"
    NOBLE = "noble"
    PEASANT = "peasant"


class Action(StrEnum):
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
