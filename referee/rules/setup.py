"""The choices that are made before a game begins, and the making of a game from them."""

from enum import StrEnum
from typing import NamedTuple

from referee.rules.deck_codes import decode_deck
from referee.rules.game import Game
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.moves import Move
from referee.rules.notation import parse_move
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import RealMove, parse_real_move
from referee.rules.real_view import RealCardsView
from referee.rules.view import View

AnyGame = Game | RealCardsGame
AnyView = View | RealCardsView
AnyMove = Move | RealMove


class Mode(StrEnum):
    """The way in which a game is played: who holds the cards, and who deals for Maurice."""

    DEALT = "dealt"  # The referee deals for Maurice.
    FOLLOW = "follow"  # The player deals for Maurice, and enters each card.
    STACKED = "stacked"  # The real cards are in the seed's order.
    FULL = "full"  # The referee holds every card.
    RECORDED = "recorded"  # It was played without the referee, which is only given the scoring.


class Setup(NamedTuple):
    """All that is chosen before a game begins. With the moves, it is enough to replay the game."""

    mode: Mode
    level: Level
    seed: str | None  # None if the cards were shuffled by hand
    house_rules: frozenset[HouseRule] = frozenset()
    tutorial: bool = False
    player: str | None = None
    deck: str | None = None  # in a dealt game with no seed, the code of Maurice's cards
    maurice: int | None = None  # in a recorded game, his total

    @property
    def lacks_a_seed(self) -> bool:
        """Whether this setup needs a seed or a deck code, and has neither."""
        return not (self.seed or self.deck or self.mode in (Mode.FOLLOW, Mode.RECORDED))

    @property
    def inherits_brief_style(self) -> bool:
        """Whether the last game's brief style may carry over to this one.

        It does not in a full game, where that style also picks rooms and payments.
        """
        return self.mode is not Mode.FULL

    def new_game(self) -> AnyGame:
        if self.mode is Mode.FULL:
            return Game.new(self.level, seed=self.seed or "", house_rules=self.house_rules)
        if self.mode is Mode.STACKED:
            return RealCardsGame.stacked(self.level, self.seed or "", self.house_rules)
        if self.mode is Mode.RECORDED:
            return RealCardsGame.recorded(self.level, self.maurice or 0, self.house_rules)
        if self.deck:
            return RealCardsGame(RealCardsView(self.level, self.house_rules, False), decode_deck(self.level, self.deck))
        return RealCardsGame.new(self.level, seed=self.seed, house_rules=self.house_rules)

    def parse_move(self, notation: str) -> AnyMove:
        """Parse a move in the notation of this setup's kind of game."""
        return parse_move(notation) if self.mode is Mode.FULL else parse_real_move(notation)
