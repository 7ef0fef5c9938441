"""A game as its setup and its moves. Positions are derived by replay, so undo never reshuffles."""

from typing import NamedTuple

from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealCardsGame
from referee.rules.setup import AnyGame, AnyMove, AnyView, Setup


class PendingQuestion(NamedTuple):
    """A question that is open before a move is played.

    It is `payment`, `confirm` or `which` about a move; or `list`, with no move, when every move is on offer.
    """

    question: QuestionKind
    move: AnyMove | None = None


class Journal(NamedTuple):
    """The immutable record of a game: its setup, its moves, and the position after each."""

    setup: Setup
    games: tuple[AnyGame, ...]  # before the first move, then after each
    moves: tuple[AnyMove, ...] = ()
    undone: tuple[AnyMove, ...] = ()  # the next to redo comes first
    pending: PendingQuestion | None = None

    @staticmethod
    def new(setup: Setup) -> "Journal":
        return Journal(setup, (setup.new_game(),))

    @property
    def game(self) -> AnyGame:
        return self.games[-1]

    @property
    def view(self) -> AnyView:
        return self.game.view

    @property
    def begun(self) -> AnyMove | None:
        """The move that waits on a question."""
        return self.pending.move if self.pending else None

    @property
    def waiting(self) -> QuestionKind | None:
        """The kind of question that is open, or None once the game is over."""
        return self.pending.question if self.pending and self.begun else self.view.waiting

    def play(self, *moves: AnyMove) -> "Journal":
        """Return the journal after these moves, or raise IllegalMove.

        Playing the very move that was undone keeps the rest to redo.
        """
        games, undone = self.games, self.undone
        for move in moves:
            games += (games[-1].play(move),)  # type: ignore[arg-type]  # each game is given moves of its own kind
            undone = undone[1:] if undone[:1] == (move,) else ()
        return Journal(self.setup, games, self.moves + moves, undone)

    def back_to(self, length: int) -> "Journal":
        """Return the journal as it was after `length` moves, with the later ones kept to redo."""
        return Journal(self.setup, self.games[: length + 1], self.moves[:length], self.moves[length:] + self.undone)

    def with_fixes_applied(self) -> "Journal":
        """Return the journal as if every move had been entered rightly at first, so that it holds no fix."""
        game = self.game
        if isinstance(game, RealCardsGame) and game.past != self.moves:
            return Journal(self.setup, self.games[:1]).play(*game.past)
        return self

    def with_pending(self, pending: PendingQuestion | None) -> "Journal":
        """Return the journal with this question pending, or with none."""
        return self._replace(pending=pending)
