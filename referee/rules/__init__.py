"""The rules of Maurice, with no input, output or wording. The names below are the public interface.

Each is loaded on first use, so that dealing does not pay for the full game's engine.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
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

_HOMES = ("annexes", "cards", "errors", "levels", "deals", "maurice", "scoring", "moves", "notation", "game")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            module = import_module(f"{__name__}.{home}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
