"""The phases and steps of a round, in order, for the rule sheets and reminders that list them."""

from enum import StrEnum


class Phase(StrEnum):
    """One of the three phases of a round."""

    WELCOME = "welcome"
    ACTIONS = "actions"
    END = "end"


class EndOfRoundStep(StrEnum):
    """One of the steps of the end of a round."""

    INVESTIGATION = "investigation"
    LEAVE = "leave"
    WAGES = "wages"
