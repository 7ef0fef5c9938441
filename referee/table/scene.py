"""All that a screen needs to draw. It comes from what the player has seen: it has no card of a deck, and no seed."""

from enum import StrEnum
from typing import NamedTuple

from referee.rules.events import Events
from referee.rules.moves import Move
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_view import RealCardsView
from referee.rules.setup import AnyMove, AnyView
from referee.table.cards import CardTapChoices, card_offers
from referee.table.guide import is_familiar, whole_round
from referee.table.questions import Question
from referee.words.lines import Line
from referee.words.result import ResultSummary


class SceneCause(StrEnum):
    """What led to a scene."""

    NEW = "new"
    RESUMED = "resumed"
    PLAYED = "played"
    UNDONE = "undone"
    REDONE = "redone"
    RESTYLED = "restyled"


class News(NamedTuple):
    """What just happened: the moves played, their events to draw, and lines to read."""

    cause: SceneCause
    lines: tuple[Line, ...] = ()
    moves: tuple[AnyMove, ...] = ()
    events: Events = ()


class Scene(NamedTuple):
    """One moment of a game as a screen shows it: the position, what just happened, and the open question."""

    view: AnyView
    brief: bool
    news: News
    waiting: QuestionKind | None  # as `show --json` names it
    question: Question
    result: ResultSummary | None
    taught: Move | None = None  # the move that the tutorial asks for

    @property
    def cards(self) -> dict[str, CardTapChoices]:
        """What can be done with each card on the table, by its place, like `guest 2` or `hand monk`."""
        return card_offers(self.view, self.question)

    @property
    def is_familiar(self) -> bool:
        """Whether the round is one whose usual steps need few words."""
        return is_familiar(self.view)

    @property
    def reminders(self) -> tuple[Line, ...]:
        """Every step of a round with real cards, in full."""
        return whole_round(self.view) if isinstance(self.view, RealCardsView) else ()
