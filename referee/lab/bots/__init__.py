"""Bots: programs that play the full game."""

from typing import Protocol

from referee.rules.moves import Move
from referee.rules.view import View


class Bot(Protocol):
    """Any class with this method is a bot. A simulation makes a new one, with no arguments, for each game."""

    def decide(self, view: View) -> Move | str:
        """Return the move to play: one of `view.legal_moves`, or its notation."""
