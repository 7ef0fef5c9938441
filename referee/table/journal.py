"""A game is its setup and its moves. Positions are derived by replay, so undo never reshuffles."""

from typing import NamedTuple

from referee.rules.question_kinds import QuestionKind
from referee.rules.real_game import RealGame
from referee.rules.setup import AnyGame, AnyMove, AnyView, Setup


class Pending(NamedTuple):
    """A move that waits on `payment`, `confirm` or `which`; or, with no move, `list`: every move is on offer."""

    question: QuestionKind
    move: AnyMove | None = None


class Journal(NamedTuple):
    setup: Setup
    games: tuple[AnyGame, ...]  # before the first move, then after each
    moves: tuple[AnyMove, ...] = ()
    undone: tuple[AnyMove, ...] = ()  # the next to redo comes first
    pending: Pending | None = None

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
        return self.pending.question if self.pending and self.begun else self.view.waiting

    def play(self, *moves: AnyMove) -> "Journal":
        """Raises IllegalMove. Playing the very move that was undone keeps the rest to redo."""
        games, undone = self.games, self.undone
        for move in moves:
            games += (games[-1].play(move),)  # type: ignore[arg-type]  # each game is given moves of its own kind
            undone = undone[1:] if undone[:1] == (move,) else ()
        return Journal(self.setup, games, self.moves + moves, undone)

    def back_to(self, length: int) -> "Journal":
        """The game when it had that many moves, with the others kept to redo."""
        return Journal(self.setup, self.games[: length + 1], self.moves[:length], self.moves[length:] + self.undone)

    def mended(self) -> "Journal":
        """The game as it would have been told with no slip."""
        game = self.game
        if isinstance(game, RealGame) and game.past != self.moves:
            return Journal(self.setup, self.games[:1]).play(*game.past)
        return self

    def asking(self, pending: Pending | None) -> "Journal":
        return self._replace(pending=pending)
