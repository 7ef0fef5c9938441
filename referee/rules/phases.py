"""The steps of a round, in order, for whoever lists them."""

from enum import StrEnum


class Phase(StrEnum):
    WELCOME = "welcome"
    ACTIONS = "actions"
    END = "end"


class Closing(StrEnum):
    """The steps of the last phase."""

    INVESTIGATION = "investigation"
    LEAVE = "leave"
    WAGES = "wages"
