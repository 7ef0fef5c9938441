"""Odds, tuning, bots and simulation. The names below are the public interface, and each is loaded on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from referee.lab.odds import Odds, score_odds

__all__ = ["Odds", "score_odds"]

_HOMES = ("odds",)


def __getattr__(name: str) -> Any:
    if name in __all__:
        for home in _HOMES:
            module = import_module(f"{__name__}.{home}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
