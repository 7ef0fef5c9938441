"""Chooses the drawing for each step of a round, rules topic and unnamed traveler, on paper and on a screen."""

from referee.rules.aptitudes import CardType
from referee.rules.cards import ROLES, Guest
from referee.rules.phases import EndOfRoundStep, Phase

STEP_ICONS: dict[Phase | EndOfRoundStep, str] = {
    Phase.WELCOME: "icons/when-welcome",
    Phase.ACTIONS: "icons/card",
    EndOfRoundStep.INVESTIGATION: "icons/police",
    EndOfRoundStep.LEAVE: "icons/when-leave",
    EndOfRoundStep.WAGES: "icons/when-wages",
}
_PICTURES = {
    "goal": "scenes/corpses",
    "setup": "annexes/barn",
    "welcome": "scenes/entrance",
    "cellar": "scenes/cellar",
    "tunnel": "scenes/tunnel",
    "arrest": "scenes/station",
    "actions": "icons/card",
    "pass": "icons/check",
    "investigation": "annexes/police",
    "leave": "scenes/exit",
    "wages": "scenes/wages",
    "count": "scenes/count",
}
_STAND_INS = {
    False: ("newsboy", "representative", "count", "bishop"),
    True: tuple(role.id for role in ROLES.values() if role.type is CardType.POLICE),
}


def topic_picture(id: str) -> str:
    """Return the name of the drawing that illustrates a topic of the rulebook."""
    return _PICTURES.get(id, f"icons/{id}")


def stand_in_traveler(who: Guest) -> str:
    """Return the id of the traveler whose portrait is shown for a card of which only the rank is known."""
    return _STAND_INS[who.is_police][who.rank]
