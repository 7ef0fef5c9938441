"""The tutorial's lessons: a word of teaching before each move of a line that wins it."""

from referee.locale import N_, _
from referee.words.lines import Kind, Line

_WELCOME = N_("Maurice's inn is above, and yours below. In 7 rounds, get richer than him and bury 2 corpses.")
# Moves name their targets by role, so that they hold whichever rooms the player chose.
_LESSONS = (
    (
        "bribe peacekeeper",
        N_(
            "You have two actions a round. Each costs as many accomplices from your hand as its target's rank, so the "
            "Peacekeeper is free."
        ),
    ),
    (
        "kill priest",
        N_(
            "The Priest is rank 3: it takes your whole hand. The Peacekeeper comes back, because killing is his "
            "aptitude. The peasants go to the bistro."
        ),
    ),
    (
        "bribe peasant peasant",
        N_(
            "Danger: with police in your rooms, a corpse still unburied at the end of the round loses the game. "
            "Burying takes 3 accomplices, and peasants cost nothing."
        ),
    ),
    ("bury priest", N_("A corpse only pays once it is buried. The Barn holds one.")),
    (
        "bribe peasant peasant",
        N_("After each round, a guest in your key's room pays 1F, and each card in your hand costs 1F. Hire again."),
    ),
    (
        "bribe viscount",
        N_("The Barn is full, and you need another grave. Any card but police and peasants can be built."),
    ),
    (
        "bribe peasant peasant",
        N_(
            "Maurice never chooses. His rooms were full, so the guest in room 4 is in his cellar, and will be sold "
            "through the tunnel: that is his score."
        ),
    ),
    ("build viscount", N_("An annex holds as many corpses as its rank. This one also pays 6F at once.")),
    (
        "launder 2",
        N_("Your track stops at 40F. Before the next burial, turn 20F into checks: they score, but cannot pay wages."),
    ),
    (
        "kill count",
        N_(
            "Maurice has an officer in his rooms: his captive will be freed, for nothing. You have none, so a corpse "
            "can wait a round."
        ),
    ),
    (
        "bribe peasant peasant",
        N_("The arrest left a gap, so Maurice kidnaps nobody this round. But the Major is here: hurry."),
    ),
    ("bury count", N_("Your second burial meets the goal.")),
    (
        "pass",
        N_(
            "One more weapon for a real game: spend an artisan, a merchant, a religious card and a police card to "
            "stab one of Maurice's guests, and take the corpse from him."
        ),
    ),
    (
        "pass",
        N_("His deck is empty, so this is the last round. A real game has about 20, and asks for 7 corpses or more."),
    ),
)


AIMS = tuple(aim for aim, _text in _LESSONS)


def welcome() -> Line:
    return Line(_(_WELCOME), Kind.LESSON, "first-room")


def teaching(number: int) -> Line:
    return Line(_(_LESSONS[number][1]), Kind.LESSON, "" if number else "first-action")


def left() -> Line:
    return Line(_("You have left the lesson."), Kind.LESSON, "left-lesson")
