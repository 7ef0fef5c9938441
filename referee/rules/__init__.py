"""The rules of Maurice, with no input, output or wording. `__all__` is the public interface."""

from referee.rules.annexes import ANNEXES, Annex
from referee.rules.cards import CARDS, ROLES, Card, Guest, Role
from referee.rules.deals import Deal, deal
from referee.rules.errors import IllegalMove, RuleError
from referee.rules.game import Game
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.maurice import Maurice, trace
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Place, Stab
from referee.rules.notation import parse_move
from referee.rules.scoring import Result
from referee.rules.view import View

__all__ = [
    "ANNEXES", "CARDS", "LEVELS", "ROLES", "Annex", "Bribe", "Build", "Bury", "Card", "Deal", "Game", "Guest",
    "HouseRule", "IllegalMove", "Kill", "Level", "Maurice", "Move", "Pass", "Place", "Result", "Role", "RuleError",
    "Stab", "View", "deal", "parse_move", "trace",
]  # fmt: skip
