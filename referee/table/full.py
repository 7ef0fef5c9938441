"""A full game, as the table sees any position."""

from typing import NamedTuple

from referee.rules.cards import Card
from referee.rules.events import Events
from referee.rules.game import Game
from referee.rules.maurice import Maurice
from referee.rules.scoring import Count, Reason, Result
from referee.rules.view import View
from referee.table.setup import Setup


class Full(NamedTuple):
    setup: Setup
    game: Game

    @staticmethod
    def new(setup: Setup) -> "Full":
        return Full(setup, Game.new(setup.level, seed=setup.seed or "", house_rules=setup.house_rules))

    def play(self, move: str) -> "Full":
        return Full(self.setup, self.game.play(move))

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def waiting(self) -> str | None:
        return None if self.finished else "room" if self.view.arrival else "actions"

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def money(self) -> Count | None:
        counted = self.result and self.result.reason not in (Reason.POLICE, Reason.WAGES)
        return self.view.final_count if counted else None

    @property
    def round(self) -> int:
        return self.view.round

    @property
    def maurice(self) -> Maurice[Card]:
        return self.view.maurice

    @property
    def revealed(self) -> tuple[Card, ...]:
        return self.view.revealed

    @property
    def buried(self) -> int:
        return self.view.buried

    @property
    def result(self) -> Result | None:
        return self.view.result

    @property
    def events(self) -> Events:
        return self.game.events
