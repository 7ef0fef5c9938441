"""Odds, tuning, bots and simulation. The names below are the public interface, and each is loaded on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from referee.lab.bots import Bot
    from referee.lab.bots.quick import QuickBot
    from referee.lab.bots.random import RandomBot
    from referee.lab.bots.strong import StrongBot
    from referee.lab.odds import Odds, score_odds
    from referee.lab.simulation import simulate
    from referee.lab.summary import Summary
    from referee.lab.tuning import tune

__all__ = ["Bot", "Odds", "QuickBot", "RandomBot", "StrongBot", "Summary", "score_odds", "simulate", "tune"]

_HOMES = ("odds", "tuning", "summary", "simulation", "bots.random", "bots.quick", "bots.strong")


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            module = import_module(f"{__name__}.{home}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
