"""All that a screen needs. It is made from what the player has seen: it holds no card of a deck, and no seed."""

from enum import StrEnum
from typing import NamedTuple

from referee.rules.events import Events
from referee.rules.setup import AnyMove, AnyView
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.verdict import Verdict

MORE = " ..."  # ends the id of a choice that only opens the next step of a move
UNSURE = " ?"  # ends the id of a choice that ends the game, for the table to ask first


class Choice(NamedTuple):
    """`id` is what `Table.choose` takes. `move` is the move that it plays, or as much of it as is decided."""

    id: str
    label: str
    move: AnyMove | None = None

    @staticmethod
    def plain(id: str) -> "Choice":
        return Choice(id, choice_label(id.removesuffix(MORE)))


YES, NO, LIST, PLACE_ALL = "yes", "no", "list", "place all"


def back() -> Choice:
    """Out of a move that is only begun."""
    return Choice(NO, choice_label("back"))


class Question(NamedTuple):
    """`kind` is the scene's `waiting`, or more exactly `list`, `target`, `mend` or `over`."""

    kind: str
    text: str
    choices: tuple[Choice, ...] = ()
    default: Choice | None = None
    guide: tuple[Line, ...] = ()  # what to do or to know first
    move: AnyMove | None = None  # the one that is being paid for, or queried
    most: int | None = None  # if a number is asked for, `KIND N` is also a choice, for any N from 0 to this


class Cause(StrEnum):
    NEW = "new"
    RESUMED = "resumed"
    PLAYED = "played"
    UNDONE = "undone"
    REDONE = "redone"


class News(NamedTuple):
    """What just happened: the moves played, their events to draw, and lines to read."""

    cause: Cause
    lines: tuple[Line, ...] = ()
    moves: tuple[AnyMove, ...] = ()
    events: Events = ()


class Scene(NamedTuple):
    view: AnyView
    brief: bool
    news: News
    waiting: str | None  # as `show --json` names it
    question: Question
    verdict: Verdict | None
