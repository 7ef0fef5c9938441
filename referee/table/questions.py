"""What the table asks, and the choices that answer it."""

from typing import NamedTuple

from referee.rules.question_kinds import QuestionKind
from referee.rules.setup import AnyMove
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.stacking import Step

MORE = " ..."  # ends the id of a choice that only opens the next step of a move
UNSURE = " ?"  # ends the id of a choice that may be a slip, for the table to ask first
YES, NO, LIST, PLACE_ALL = "yes", "no", "list", "place all"
BACK_TO_LESSON, WHAT_IS_NEW = "lesson", "what-is-new"  # in the guided game
BRIEF, REMINDERS = "style brief", "style reminders"


class Choice(NamedTuple):
    """`id` is what `Table.choose` takes. `move` is the move that it plays, or as much of it as is decided."""

    id: str
    label: str
    move: AnyMove | None = None

    @staticmethod
    def plain(id: str) -> "Choice":
        return Choice(id, choice_label(id.removesuffix(MORE)))


def back() -> Choice:
    """This choice leads out of a move that is only begun."""
    return Choice(NO, choice_label("back"))


class Question(NamedTuple):
    """`kind` is the scene's `waiting`, or more exactly `list`, `target`, `mend` or `over`."""

    kind: QuestionKind
    text: str
    choices: tuple[Choice, ...] = ()
    default: Choice | None = None
    guide: tuple[Line, ...] = ()  # what to do or to know first
    move: AnyMove | None = None  # the one that is being paid for or queried, or the count's line that was undone
    most: int | None = None  # if a number is asked for, `KIND N` is also a choice, for any N from 0 to this
    yes: Choice | None = None  # if it asks about the player's own table, what yes and no play
    no: Choice | None = None
    reminders: tuple[str, ...] = ()  # the player's steps in a few words, where the guide no longer has them
    stacking: Step | None = None
