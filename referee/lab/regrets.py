"""The moves of a full game that the strong bot rates lowest. It judges each on its view, so without hindsight."""

from collections.abc import Iterable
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


def regrets(decisions: Iterable[tuple[View, Move]], count: int, forfeited_in: int | None) -> list[Regret]:
    """Gives the actions that lost most, the worst first. Rooms are given by a rule of thumb, and are not rated.

    `forfeited_in` is the round in which the game was lost whatever the money, if it was.
    """
    found = []
    for view, move in decisions:
        if not view.arrival:
            outlook = Outlook.of(view)
            better = best_plan(view, outlook)
            if move != better.moves[0] and not better.is_lost:
                played = plan_from(view, move, outlook)
                # A loss that did not come was the bot's mistake: the player found a way out.
                if not played.is_lost or view.round == forfeited_in:
                    found.append(Regret(view, played, better))
    return sorted((regret for regret in found if regret.loss > _SLIGHT), key=lambda regret: -regret.loss)[:count]
