"""Odds, tuning, bots and simulation. The names below are the public interface."""

from referee.lab.bots import Bot
from referee.lab.bots.quick import QuickBot
from referee.lab.bots.random import RandomBot
from referee.lab.bots.strong import StrongBot
from referee.lab.odds import Odds, score_odds
from referee.lab.simulation import simulate
from referee.lab.summary import Summary
from referee.lab.tuning import tune

__all__ = ["Bot", "Odds", "QuickBot", "RandomBot", "StrongBot", "Summary", "score_odds", "simulate", "tune"]
