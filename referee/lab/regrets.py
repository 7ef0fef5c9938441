"""The moves of a full game that the strong bot rates lowest. It judges each on its view, so without hindsight."""

from typing import NamedTuple

from referee.lab.bots.outlook import Outlook
from referee.lab.bots.search import Plan, best_plan, plan_from
from referee.rules.moves import Move
from referee.rules.view import View

_SLIGHT = 0.01  # of the bot's rating: it cannot tell moves that are closer than this


class Regret(NamedTuple):
    view: View
    played: Plan  # the move, and the best that could follow it
    better: Plan

    @property
    def loss(self) -> float:
        return self.better.prospects.worth - self.played.prospects.worth


def regret_of(view: View, move: Move, is_forfeited: bool) -> Regret | None:
    """Compare a move with the bot's, and return what it lost, if anything. The choice of a room is not rated.

    `is_forfeited` tells whether the game was lost in this round, whatever the money.
    """
    if view.arrival:
        return None
    outlook = Outlook.of(view)
    better = best_plan(view, outlook)
    if move == better.moves[0] or better.is_lost:
        return None
    regret = Regret(view, plan_from(view, move, outlook), better)
    # A loss that did not come was the bot's mistake: the player found a way out.
    return regret if regret.loss > _SLIGHT and (is_forfeited or not regret.played.is_lost) else None
