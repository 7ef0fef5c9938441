"""A short guided game: one known deal, and a word of teaching before each move of a line that wins it."""

from typing import NamedTuple

from referee.locale import N_, _
from referee.rules.errors import RuleError
from referee.rules.levels import Level
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.view import View
from referee.table.full import Full
from referee.table.journal import Journal
from referee.table.reading import Misread
from referee.table.setup import Mode, Setup
from referee.table.typed_moves import typed_move

SETUP = Setup(Mode.FULL, Level("tutorial", 1, (3, 2, 1, 1), 2), "lesson 80", tutorial=True)

_WELCOME = N_(
    "Maurice's inn is above, and yours below. In 7 rounds, get richer than him and bury 2 corpses. First give each "
    "traveler a room: Enter accepts the answer in brackets."
)
# Moves name their targets, so that they hold whichever rooms the player chose.
_LESSONS = (
    (
        "bribe peacekeeper",
        N_(
            "You have two actions a round. Each costs as many accomplices from your hand as its target's rank, so the "
            "Peacekeeper is free. Type the move in brackets, or press Enter."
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
        "bribe peasants",
        N_(
            "Danger: with police in your rooms, a corpse still unburied at the end of the round loses the game. "
            "Burying takes 3 accomplices, and peasants cost nothing."
        ),
    ),
    ("bury priest", N_("A corpse only pays once it is buried. The Barn holds one.")),
    (
        "bribe peasants",
        N_("After each round, a guest in your key's room pays 1F, and each card in your hand costs 1F. Hire again."),
    ),
    (
        "bribe viscount",
        N_("The Barn is full, and you need another grave. Any card but police and peasants can be built."),
    ),
    (
        "bribe peasants",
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
        "bribe peasants",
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


class Lesson(NamedTuple):
    move: str
    text: str


def lesson(journal: Journal) -> Lesson | None:
    """What to teach now, if this is the guided game and the player has kept to its line."""
    position, (learned, strayed) = journal.position, _progress(journal)
    if not isinstance(position, Full) or not position.setup.tutorial or strayed or position.finished:
        return None
    if position.view.arrival:
        return None if journal.moves else Lesson(str(proposed_room(position.view)), _(_WELCOME))
    move = _move(position.view, learned)
    return Lesson(move, _(_LESSONS[learned][1])) if move else None


def just_left(journal: Journal) -> bool:
    return _progress(journal)[1] == 1


def _progress(journal: Journal) -> tuple[int, int]:
    """The actions that followed the lessons, and those played since."""
    if not journal.setup.tutorial:
        return 0, 0
    played = zip(journal.positions, journal.moves, strict=False)
    actions = [(before.view, move) for before, move in played if isinstance(before, Full) and not before.view.arrival]
    learned = next((n for n, (view, move) in enumerate(actions) if move != _move(view, n)), len(actions))
    return learned, len(actions) - learned


def _move(view: View, number: int) -> str | None:
    try:
        verb, *words = _LESSONS[number][0].split()
        unpaid = str(typed_move(view, verb, words)[0])
    except (IndexError, Misread, RuleError):  # a save that calls itself the tutorial, on another deal
        return None
    return next((str(move) for move in proposed_moves(view) if str(move).partition(" with ")[0] == unpaid), None)
