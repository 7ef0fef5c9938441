"""The tutorial's lessons: a short text before each move of a sequence that wins it."""

from collections.abc import Mapping

from referee.locale import N_, _
from referee.words.lines import Line, LineStyle

_WELCOME = N_(
    "Maurice's inn is above, and yours below. In {rounds} rounds, get richer than him and bury {goal} corpses."
)
# Moves name their targets by role, so that they hold whichever rooms the player chose.
_BASE_GAME = (
    (
        "bribe peacekeeper",
        N_(
            "You have two actions a round. Each costs as many cards from your hand as its target's rank. The "
            "Peacekeeper is rank 0, so he is free."
        ),
    ),
    (
        "kill abbot",
        N_("The Abbot is rank 2: pay two cards. The Peacekeeper comes back: his pistol is the aptitude to kill."),
    ),
    (
        "bribe novice",
        N_(
            "Police are in your rooms: bury your corpse this round, or lose. The Novice has the aptitude to bury: "
            "the coffin."
        ),
    ),
    ("bury abbot", N_("A corpse only pays once it is buried. The Barn holds one. The Novice pays, and comes back.")),
    (
        "bribe newsboy",
        N_(
            "Your key's room earns 1F a round. Each card in hand costs 1F in wages, and you lose if you cannot pay. "
            "Banknotes are the aptitude to bribe."
        ),
    ),
    (
        "bribe viscount",
        N_("The Barn is full, and you need another grave. Any card but police and peasants can be built."),
    ),
    (
        "bribe cultivator",
        N_("A trowel is the aptitude to build. With the Cultivator, you hold all four aptitudes."),
    ),
    ("build viscount", N_("An annex holds as many corpses as its rank. This one also pays 6F at once.")),
)
_WHAT_IS_NEW = (
    (
        "bribe peasant peasant",
        N_(
            "Maurice never chooses. When his rooms are full, he kidnaps the traveler in room 4, then sells them "
            "through the tunnel. His sales are the score to beat. Hire peasants, for a burial to come."
        ),
    ),
    (
        "stab bishop",
        N_(
            "He is forecast to end with about {forecast}F. Stop him with a stab: one card of each aptitude kills "
            "one of his travelers."
        ),
    ),
    (
        "bribe peasant peasant",
        N_("The stab left a gap, so he kidnaps nobody, and his forecast is down to {forecast}F. The corpse is yours."),
    ),
    (
        "launder 1",
        N_("The Bishop would take your track past its 40F stop. Launder first: checks score, but are never cashed."),
    ),
    (
        "bury bishop",
        N_("Bury your victim before the police find him. A corpse left unburied at the end also loses the game."),
    ),
    ("pass", N_("Maurice has a captive in his cellar, and an officer in his rooms. Pass, and watch the arrest.")),
    ("pass", N_("An arrest earns him nothing, and leaves a gap too. His deck is empty, so this is the last round.")),
    ("pass", N_("A real game has about 20 rounds, and asks for 7 corpses or more. You win it by stabbing.")),
)
_LESSONS = (*_BASE_GAME, *_WHAT_IS_NEW)

LESSON_MOVES = tuple(aim for aim, _text in _LESSONS)
FIRST_VARIANT_LESSON = len(_BASE_GAME)


def welcome_line(rounds: int, goal: int) -> Line:
    return Line(_(_WELCOME).format(rounds=rounds, goal=goal), LineStyle.LESSON, "first-room")


def needs_a_forecast(number: int) -> bool:
    return "{forecast}" in _LESSONS[number][1]


def lesson_line(number: int, facts: Mapping[str, int]) -> Line:
    """Return the text of a lesson, counted from 0, with its figures filled in from `facts`."""
    return Line(_(_LESSONS[number][1]).format(**facts), LineStyle.LESSON, "" if number else "first-action")


def strayed_from_lesson_line() -> Line:
    return Line(_("You have left the lesson."), LineStyle.LESSON, "left-lesson")


def lesson_move_reason() -> str:
    return _("It is the lesson's move.")
