"""What the table asks, and the choices that answer it."""

from typing import NamedTuple

from referee.rules.question_kinds import QuestionKind
from referee.rules.setup import AnyMove
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.stacking import StackingStep

MORE = " ..."  # ends the id of a choice that only opens the next step of a move
UNSURE = " ?"  # ends the id of a choice that may be a mistake, for the table to ask first
YES, NO, LIST, PLACE_ALL = "yes", "no", "list", "place all"
BACK_TO_LESSON, WHAT_IS_NEW = "lesson", "what-is-new"  # in the tutorial
BRIEF, REMINDERS = "style brief", "style reminders"


class Choice(NamedTuple):
    """One answer that a screen can offer.

    `id` is what `Table.choose` takes. `move` is the move that it plays, or as much of it as is decided.
    """

    id: str
    label: str
    move: AnyMove | None = None

    @staticmethod
    def plain(id: str) -> "Choice":
        """Return a choice that plays no move, with the standard label for its id."""
        return Choice(id, choice_label(id.removesuffix(MORE)))


def back() -> Choice:
    """Return the choice that leaves a move which is only begun."""
    return Choice(NO, choice_label("back"))


class Question(NamedTuple):
    """What the player is asked now, with the choices that answer it."""

    kind: QuestionKind  # the scene's `waiting`, or a more exact kind: for a list, a target, a fix or a game over
    text: str
    choices: tuple[Choice, ...] = ()
    default: Choice | None = None
    guide: tuple[Line, ...] = ()  # what to do or to know first
    move: AnyMove | None = None  # the one that is being paid for or queried, or the scoring line that was undone
    most: int | None = None  # if a number is asked for, `KIND N` is also a choice, for any N from 0 to this
    yes: Choice | None = None  # if it asks about the player's own table, what yes and no play
    no: Choice | None = None
    reminders: tuple[str, ...] = ()  # the player's steps in a few words, where the guide no longer has them
    stacking: StackingStep | None = None  # at the setup, the step of stacking the decks
