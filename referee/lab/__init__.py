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

_HOMES = {
    "Bot": "bots", "QuickBot": "bots.quick", "RandomBot": "bots.random", "StrongBot": "bots.strong",
    "Odds": "odds", "score_odds": "odds", "Summary": "summary", "simulate": "simulation", "tune": "tuning",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
