"""What is decided before a game begins, and which of the two games that makes it."""

from enum import StrEnum
from typing import NamedTuple

from referee.rules.game import Game
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.moves import Move
from referee.rules.notation import parse_move
from referee.rules.real_game import RealGame
from referee.rules.real_moves import RealMove, parse_real_move
from referee.rules.real_view import RealView
from referee.rules.view import View

AnyGame = Game | RealGame
AnyView = View | RealView
AnyMove = Move | RealMove


class Mode(StrEnum):
    DEALT = "dealt"  # the referee deals for Maurice
    FOLLOW = "follow"  # the player does, and gives each card
    FULL = "full"  # the referee holds every card


class Setup(NamedTuple):
    mode: Mode
    level: Level
    seed: str | None  # None when following real cards
    house_rules: frozenset[HouseRule] = frozenset()
    tutorial: bool = False

    def new_game(self) -> AnyGame:
        if self.mode is Mode.FULL:
            return Game.new(self.level, seed=self.seed or "", house_rules=self.house_rules)
        return RealGame.new(self.level, seed=self.seed, house_rules=self.house_rules)

    def parse_move(self, notation: str) -> AnyMove:
        return parse_move(notation) if self.mode is Mode.FULL else parse_real_move(notation)
