"""The one door to a game, for every screen."""

import re
from dataclasses import dataclass, field, replace

from referee import limits
from referee.rules.errors import IllegalMove
from referee.rules.moves import Move
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealGame
from referee.rules.real_moves import Burial, Fix, RevealCard, ScoreLine
from referee.rules.setup import AnyGame, AnyMove, AnyView, Setup
from referee.table import full_game, real_cards, tutorial
from referee.table.journal import Journal
from referee.table.news import news, whole_story
from referee.table.questions import BACK_TO_LESSON, BRIEF, MORE, NO, REMINDERS, WHAT_IS_NEW, YES, Choice, Question
from referee.table.scene import Cause, Scene
from referee.table.stops import Stops
from referee.table.undo import back_to_round, redo, settled, undo
from referee.table.verdict import verdict_of
from referee.words.lines import Line

_TRAVEL = re.compile(r"(undo|redo)(?: ([1-9][0-9]{0,999}))?( round)?")
_TO_ROUND = re.compile(r"undo to ([0-9]{1,9})")


@dataclass(frozen=True)
class Table:
    """Immutable. A save holds the journal and `brief`; the rest only lasts until the next choice."""

    journal: Journal
    brief: bool = False
    step: str = ""  # the choice that opened a step of a move
    cause: Cause = field(default=Cause.RESUMED, compare=False)
    since: int = field(default=0, compare=False)  # how many moves there were before the last choice
    dropped: AnyMove | None = field(default=None, compare=False)  # a begun move whose place the last choice took
    two_stops: bool = field(default=False, compare=False)  # for a screen with room for two steps of a round

    @staticmethod
    def new(setup: Setup, brief: bool = False) -> "Table":
        return replace(Table(Journal.new(setup)).resumed(brief), cause=Cause.NEW)

    def resumed(self, brief: bool | None = None) -> "Table":
        """The player sits down again, perhaps in the other style."""
        table = replace(self.as_saved(), brief=self.brief if brief is None else brief)
        return replace(table, journal=settled(table.journal, table._automatic))

    def as_saved(self) -> "Table":
        return Table(self.journal, self.brief, two_stops=self.two_stops)

    def played_by(self, player: str | None) -> "Table":
        return replace(self, journal=self.journal._replace(setup=self.setup._replace(player=player)))

    def retold(self) -> "Table":
        """With the news since its last stop, for a screen that is opened again."""
        if before := undo(self.journal.asking(None), self._passes, False):
            return replace(self.as_saved(), cause=Cause.PLAYED, since=len(before.moves))
        return replace(self.as_saved(), cause=Cause.NEW)

    @property
    def setup(self) -> Setup:
        return self.journal.setup

    @property
    def view(self) -> AnyView:
        return self.journal.view

    @property
    def moves_played(self) -> int:
        return len(self.journal.moves)

    def story(self, start: int = 0) -> list[Line]:
        return whole_story(self.journal, start)

    @property
    def scene(self) -> Scene:
        """It is worded in the language in use."""
        journal, question = self.journal, self._question(self.step)
        assert question
        travels = [] if undo(journal, self._automatic, False) is None else ["undo", "undo round"]
        if journal.undone:
            travels += ["redo", "redo round"]
        lesson = tutorial.lesson(journal)
        question = question._replace(choices=(*question.choices, *lesson.choices, *map(Choice.plain, travels)))
        told = news(self.cause, self.since, journal, self.brief, self.dropped)
        verdict = None if journal.waiting else verdict_of(journal)
        return Scene(journal.view, self.brief, told, journal.waiting, question, verdict, lesson.move)

    def choose(self, choice: str) -> "Table":
        """The table after a choice, given by its id. Raises RuleError with the reason, and then nothing has changed.

        An id names its whole move so far, so it holds without the steps that lead to it.
        `undo` and `redo` also take a number of times, like `undo 3` and `undo 2 round`; `undo to 2` names a round.
        """
        journal = self.journal
        chosen = replace(self.as_saved(), journal=journal.asking(None), cause=Cause.PLAYED, since=len(journal.moves))
        if choice in (BRIEF, REMINDERS):
            return replace(self.resumed(choice == BRIEF), cause=Cause.RESTYLED, since=chosen.since)
        if travel := _TRAVEL.fullmatch(choice):
            cause = Cause.UNDONE if travel[1] == "undo" else Cause.REDONE
            return replace(chosen, journal=self._travel(cause, int(travel[2] or 1), bool(travel[3])), cause=cause)
        if target := _TO_ROUND.fullmatch(choice):
            return replace(chosen, journal=back_to_round(journal, self._automatic, int(target[1])), cause=Cause.UNDONE)
        if choice == BACK_TO_LESSON:
            return replace(chosen, journal=tutorial.back_to_lesson(journal), cause=Cause.UNDONE)
        if choice == WHAT_IS_NEW:
            ahead = settled(tutorial.skip_the_base_game(journal), self._automatic)
            return replace(chosen, journal=ahead, cause=Cause.RESUMED)
        if choice.endswith(MORE):
            if chosen._question(choice) is None:
                raise IllegalMove("not-now", text=choice)
            return replace(chosen, step=choice)
        after = settled(self._played(choice), self._automatic)
        _check_length(after, len(journal.moves))
        return replace(chosen, journal=after, dropped=None if choice == NO else _dropped(journal, after))

    def _played(self, choice: str) -> Journal:
        journal = self.journal
        if choice == NO and (journal.pending or self.step):
            return journal.asking(None)
        if choice == YES and (begun := journal.begun) and journal.waiting == QuestionKind.CONFIRM:
            return real_cards.play(journal, begun) if isinstance(begun, Fix) else journal.play(begun)
        if choice in (YES, NO):
            raise IllegalMove("not-now", text=choice)
        if isinstance(journal.game, RealGame):
            return real_cards.choose(journal.asking(None), choice, self._stops)
        return full_game.choose(journal.asking(None), choice, self.brief)

    @property
    def _stops(self) -> Stops:
        return Stops(self.brief, self.two_stops)

    def _question(self, step: str) -> Question | None:
        """None if the step leads nowhere."""
        journal, game = self.journal, self.journal.game
        if isinstance(game, RealGame):
            return real_cards.step(game, step) if step else real_cards.question(journal, game, self._stops)
        return full_game.step(journal, game.view, step) if step else full_game.question(journal, game.view)

    def _automatic(self, game: AnyGame) -> AnyMove | None:
        if isinstance(game, RealGame):
            return self._stops.automatic(game.view)
        return full_game.automatic(game.view, self.brief, self.journal.setup.tutorial)

    def _passes(self, game: AnyGame) -> bool:
        return bool(self._automatic(game)) or (isinstance(game, RealGame) and self._stops.is_shared(game))

    def _travel(self, cause: Cause, times: int, whole_round: bool) -> Journal:
        journal, once = self.journal, undo if cause is Cause.UNDONE else redo
        leaves_a_step = bool(self.step) and cause is Cause.UNDONE and not whole_round  # which counts as one undo
        for _nth in range(times - leaves_a_step):
            if not (further := once(journal, self._automatic if whole_round else self._passes, whole_round)):
                break
            journal = settled(further, self._automatic)
        if journal is self.journal and not leaves_a_step:
            raise IllegalMove("nothing-to-undo" if cause is Cause.UNDONE else "nothing-to-redo")
        return journal


def _dropped(before: Journal, after: Journal) -> AnyMove | None:
    """The right card for one in doubt, or another payment, is an answer to the question and drops nothing."""
    begun, made = before.begun, (*after.moves[len(before.moves) :], after.begun)
    if isinstance(begun, Move):
        return None if any(isinstance(move, Move) and _unpaid(move) == _unpaid(begun) for move in made) else begun
    is_corrected = isinstance(begun, RevealCard | Fix | ScoreLine) and any(type(move) is type(begun) for move in made)
    return None if is_corrected or begun in made else begun


def _unpaid(move: Move) -> Move:
    return full_game.paid_with(move, ())


def _check_length(journal: Journal, since: int) -> None:
    """A save holds only so many moves, and the last of them are kept for ending the game."""
    added = [*journal.moves[since:], journal.begun]
    most = limits.SIDE_MOVES if any(isinstance(move, Fix | Burial) for move in added) else limits.MOVES
    if len(journal.moves) + (journal.begun is not None) > most:
        raise IllegalMove("too-many-moves", most=most)
