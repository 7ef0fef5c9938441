"""A game is its setup and its moves. Positions are derived by replay, so undo never reshuffles."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from referee.table.companion import Companion
from referee.table.setup import Mode, Setup

if TYPE_CHECKING:
    from referee.table.full import Full

Position: TypeAlias = "Companion | Full"


class Pending(NamedTuple):
    """A move that waits on the question `payment` or `confirm`; or, with no move, `list`: the moves were numbered."""

    question: str
    move: str = ""


class Journal(NamedTuple):
    positions: tuple[Position, ...]  # before the first move, then after each
    moves: tuple[str, ...] = ()
    undone: tuple[str, ...] = ()  # the next to redo comes first
    pending: Pending | None = None

    @staticmethod
    def new(setup: Setup) -> "Journal":
        if setup.mode is not Mode.FULL:
            return Journal((Companion.new(setup),))
        from referee.table.full import Full  # the engine is only loaded for the games that need it

        return Journal((Full.new(setup),))

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def setup(self) -> Setup:
        return self.position.setup

    @property
    def waiting(self) -> str | None:
        return self.pending.question if self.pending and self.pending.move else self.position.waiting

    def play(self, *moves: str) -> "Journal":
        """Raises IllegalMove. Playing the very move that was undone keeps the rest to redo."""
        positions, undone = self.positions, self.undone
        for move in moves:
            positions += (positions[-1].play(move),)
            undone = undone[1:] if undone[:1] == (move,) else ()
        return Journal(positions, self.moves + moves, undone)

    def back_to(self, length: int) -> "Journal":
        """The game when it had that many moves, with the others kept to redo."""
        return Journal(self.positions[: length + 1], self.moves[:length], self.moves[length:] + self.undone)

    def asking(self, pending: Pending | None) -> "Journal":
        return self._replace(pending=pending)
