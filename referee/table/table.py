"""`Table`, through which every screen plays a game."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from referee import limits
from referee.rules.errors import IllegalMove
from referee.rules.moves import Move, Place
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import Burial, EnterScoreLine, Fix, NextStepMove, RevealCard
from referee.rules.setup import AnyGame, AnyMove, AnyView, Setup
from referee.table import full_game, real_cards, tutorial
from referee.table.journal import Journal
from referee.table.news import news, whole_story
from referee.table.questions import BACK_TO_LESSON, BRIEF, MORE, NO, REMINDERS, WHAT_IS_NEW, YES, Choice, Question
from referee.table.scene import Scene, SceneCause
from referee.table.stops import PausesInRound
from referee.words.lines import Line

_UNDO_OR_REDO = re.compile(r"(undo|redo)(?: ([1-9][0-9]{0,999}))?( round)?")
_TO_ROUND = re.compile(r"undo to ([0-9]{1,9})")
_AutomaticMove = Callable[[AnyGame], AnyMove | None]
_IsSkipped = Callable[[AnyGame], object]  # It is true of a position at which no screen stops.


@dataclass(frozen=True)
class Table:
    """An immutable game with the state of its dialogue.

    A save holds the journal and `brief`; the rest only lasts until the next choice.
    """

    journal: Journal
    brief: bool = False
    step: str = ""  # the choice that opened a step of a move
    cause: SceneCause = field(default=SceneCause.RESUMED, compare=False)
    since: int = field(default=0, compare=False)  # how many moves there were before the last choice
    dropped: AnyMove | None = field(default=None, compare=False)  # a begun move whose place the last choice took
    two_stops: bool = field(default=False, compare=False)  # for a screen with room for two steps of a round

    @staticmethod
    def new(setup: Setup, brief: bool = False) -> "Table":
        return replace(Table(Journal.new(setup)).resumed(brief), cause=SceneCause.NEW)

    def resumed(self, brief: bool | None = None) -> "Table":
        """Return the table as it is when a game is resumed, in the other style if `brief` says so."""
        table = replace(self.as_saved(), brief=self.brief if brief is None else brief)
        return replace(table, journal=_play_automatic_moves(table.journal, table._automatic))

    def as_saved(self) -> "Table":
        """Return the table without what a save does not hold: the open step and the news."""
        return Table(self.journal, self.brief, two_stops=self.two_stops)

    def played_by(self, player: str | None) -> "Table":
        """Return the table with this player's name in its setup."""
        return replace(self, journal=self.journal._replace(setup=self.setup._replace(player=player)))

    def with_last_news(self) -> "Table":
        """Return the table with the news since its last stop, for a screen that is opened again."""
        if before := _undo(self.journal.with_pending(None), self._is_skipped, False):
            return replace(self.as_saved(), cause=SceneCause.PLAYED, since=len(before.moves))
        return replace(self.as_saved(), cause=SceneCause.NEW)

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
        """Return the story of the game from round `start` on."""
        return whole_story(self.journal, start)

    @property
    def scene(self) -> Scene:
        """What a screen shows now, worded in the language in use."""
        journal, question = self.journal, self._question(self.step)
        assert question
        undo_ids = [] if _undo(journal, self._automatic, False) is None else ["undo", "undo round"]
        if journal.undone:
            undo_ids += ["redo", "redo round"]
        lesson = tutorial.lesson(journal)
        question = question._replace(choices=(*question.choices, *lesson.choices, *map(Choice.plain, undo_ids)))
        last_news = news(self.cause, self.since, journal, self.brief, self.dropped)
        result = None
        if not journal.waiting:
            from referee.table.result import describe_result  # Loading the lab would make the first prompt late.

            result = describe_result(journal)
        return Scene(journal.view, self.brief, last_news, journal.waiting, question, result, lesson.move)

    def choose(self, choice: str) -> "Table":
        """Return the table after the choice that has this id, or raise RuleError and change nothing.

        An id names its whole move so far, so it holds without the steps that lead to it. `undo` and `redo` also take a
        number of times, like `undo 3` and `undo 2 round`; `undo to 2` names a round.
        """
        journal = self.journal
        chosen = replace(
            self.as_saved(), journal=journal.with_pending(None), cause=SceneCause.PLAYED, since=len(journal.moves)
        )
        if choice in (BRIEF, REMINDERS):
            return replace(self.resumed(choice == BRIEF), cause=SceneCause.RESTYLED, since=chosen.since)
        if command := _UNDO_OR_REDO.fullmatch(choice):
            cause = SceneCause.UNDONE if command[1] == "undo" else SceneCause.REDONE
            return replace(
                chosen, journal=self._undo_or_redo(cause, int(command[2] or 1), bool(command[3])), cause=cause
            )
        if target := _TO_ROUND.fullmatch(choice):
            return replace(
                chosen, journal=_back_to_round(journal, self._automatic, int(target[1])), cause=SceneCause.UNDONE
            )
        if choice == BACK_TO_LESSON:
            return replace(chosen, journal=tutorial.back_to_lesson(journal), cause=SceneCause.UNDONE)
        if choice == WHAT_IS_NEW:
            skipped = _play_automatic_moves(tutorial.skip_the_base_game(journal), self._automatic)
            return replace(chosen, journal=skipped, cause=SceneCause.RESUMED)
        if choice.endswith(MORE):
            if chosen._question(choice) is None:
                raise IllegalMove("not-now", text=choice)
            return replace(chosen, step=choice)
        after = _play_automatic_moves(self._journal_after(choice), self._automatic)
        _check_length(after, len(journal.moves))
        return replace(chosen, journal=after, dropped=None if choice == NO else _dropped_move(journal, after))

    def _journal_after(self, choice: str) -> Journal:
        """Return the journal after a choice that plays, confirms or drops a move."""
        journal = self.journal
        if choice == NO and (journal.pending or self.step):
            return journal.with_pending(None)
        if choice == YES and (begun := journal.begun) and journal.waiting == QuestionKind.CONFIRM:
            return real_cards.play(journal, begun) if isinstance(begun, Fix) else journal.play(begun)
        if choice in (YES, NO):
            raise IllegalMove("not-now", text=choice)
        if isinstance(journal.game, RealCardsGame):
            return real_cards.choose(journal.with_pending(None), choice, self._stops)
        return full_game.choose(journal.with_pending(None), choice, self.brief)

    @property
    def _stops(self) -> PausesInRound:
        return PausesInRound(self.brief, self.two_stops)

    def _question(self, step: str) -> Question | None:
        """Return the question that a step opens, or None if it leads nowhere. With no step, return the game's own."""
        journal, game = self.journal, self.journal.game
        if isinstance(game, RealCardsGame):
            return real_cards.step(game, step) if step else real_cards.question(journal, game, self._stops)
        return full_game.step(journal, game.view, step) if step else full_game.question(journal, game.view)

    def _automatic(self, game: AnyGame) -> AnyMove | None:
        """Return the move to play without asking in a position, if there is one."""
        if isinstance(game, RealCardsGame):
            return self._stops.automatic(game.view)
        return full_game.automatic(game.view, self.brief, self.journal.setup.tutorial)

    def _is_skipped(self, game: AnyGame) -> bool:
        """Check whether undo and redo skip a position, because no screen stops at it."""
        return bool(self._automatic(game)) or (isinstance(game, RealCardsGame) and self._stops.is_shared(game))

    def _undo_or_redo(self, cause: SceneCause, times: int, whole_round: bool) -> Journal:
        """Undo or redo up to `times` stops or rounds, or raise IllegalMove if there is none."""
        journal, once = self.journal, _undo if cause is SceneCause.UNDONE else _redo
        leaves_a_step = bool(self.step) and cause is SceneCause.UNDONE and not whole_round  # which counts as one undo
        for _nth in range(times - leaves_a_step):
            if not (further := once(journal, self._automatic if whole_round else self._is_skipped, whole_round)):
                break
            journal = _play_automatic_moves(further, self._automatic)
        if journal is self.journal and not leaves_a_step:
            raise IllegalMove("nothing-to-undo" if cause is SceneCause.UNDONE else "nothing-to-redo")
        return journal


def _dropped_move(before: Journal, after: Journal) -> AnyMove | None:
    """Return the begun move that the last choice abandoned, if any.

    The right card for one in doubt, or another payment, is an answer to the question and abandons nothing.
    """
    begun, made = before.begun, (*after.moves[len(before.moves) :], after.begun)
    if isinstance(begun, Move):
        return None if any(isinstance(move, Move) and _unpaid(move) == _unpaid(begun) for move in made) else begun
    is_corrected = isinstance(begun, RevealCard | Fix | EnterScoreLine) and any(
        type(move) is type(begun) for move in made
    )
    return None if is_corrected or begun in made else begun


def _unpaid(move: Move) -> Move:
    return full_game.paid_with(move, ())


def _check_length(journal: Journal, since: int) -> None:
    """Raise IllegalMove if a save could not hold so many moves. The last ones are reserved for ending the game."""
    added = [*journal.moves[since:], journal.begun]
    most = limits.SIDE_MOVES if any(isinstance(move, Fix | Burial) for move in added) else limits.MOVES
    if len(journal.moves) + (journal.begun is not None) > most:
        raise IllegalMove("too-many-moves", most=most)


def _play_automatic_moves(journal: Journal, automatic: _AutomaticMove) -> Journal:
    """Play the moves that need no asking, until a question is reached."""
    while not journal.begun and (move := automatic(journal.game)):
        journal = journal.play(move)
    return journal


def _undo(journal: Journal, is_skipped: _IsSkipped, whole_round: bool) -> Journal | None:
    """Go back to the previous stop, or to the start of a round. Return None if there is nothing to undo."""
    games = journal.games
    asked = [at for at, game in enumerate(games[:-1]) if not is_skipped(game)]
    if journal.begun and not (whole_round and asked):
        return journal.with_pending(None)
    if whole_round:
        # To the start of the last round in which the player did more than welcome travelers.
        acted = [at for at in asked if not _only_welcomes(journal.moves[at])]
        round = games[acted[-1]].view.round if acted else 0
        asked = [at for at in asked if games[at].view.round >= round][:1]
    return journal.back_to(asked[-1]) if asked else None


def _back_to_round(journal: Journal, automatic: _AutomaticMove, round: int) -> Journal:
    """Go back to the first question of a round that has begun, or raise IllegalMove if that undoes nothing."""
    starts = (at for at, game in enumerate(journal.games) if game.view.round >= round and not automatic(game))
    start = next(starts, len(journal.moves))
    if start == len(journal.moves) and not journal.begun:
        raise IllegalMove("nothing-to-undo")
    return journal.back_to(start)


def _redo(journal: Journal, is_skipped: _IsSkipped, whole_round: bool) -> Journal | None:
    """Replay undone moves as far as the next stop, or the next round. Return None if there is nothing to redo."""
    if not journal.undone:
        return None
    round = journal.view.round
    journal = journal.play(journal.undone[0])
    while journal.undone and (is_skipped(journal.game) or (whole_round and journal.view.round == round)):
        journal = journal.play(journal.undone[0])
    return journal


def _only_welcomes(move: AnyMove) -> bool:
    """Check whether a move is only part of welcoming travelers."""
    return move is NextStepMove.ACT or isinstance(move, RevealCard | Place)
