"""Where the player stands against Maurice: both final scores, and the stabs that would close the gap."""

from fractions import Fraction
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from referee.lab.earnings import actions_left, earnings_to_come
from referee.lab.forecast import MauriceForecast
from referee.lab.odds import unseen_values
from referee.rules.constants import ROOMS
from referee.rules.setup import AnyView

_ACTIONS_PER_STAB = 6  # four bribes, the stab and the burial
_SURPRISE = 10  # francs by which a finish can beat the best that the ranges foresee


class ExpectedFinalScores(NamedTuple):
    """The final scores to expect, if the player earns as the bot does and Maurice is stabbed no more."""

    player: int
    player_range: tuple[int, int] | None  # It holds 8 times in 10. It is None where the bot was not measured.
    maurice: int
    stabs_needed: int | None  # the fewest good stabs that close the gap; None if there is no time for so many
    stabs_cost: int  # what those stabs take off Maurice's score
    is_out_of_reach: bool


def expected_scores(view: AnyView, forecast: MauriceForecast, money: int) -> ExpectedFinalScores:
    """Compare the final scores of Maurice and of a player who now has `money`.

    The bot's earnings already count the corpses that it stabs, so a stab closes the gap only by its cost to Maurice.
    """
    mean, usual_range = earnings_to_come(view)
    player, maurice = money + mean, round(forecast.odds.mean)
    player_range = usual_range and (money + usual_range[0], money + usual_range[1])
    costs = [Fraction(), *accumulate(_best_stab_costs(view, forecast))]
    needed = next((stabs for stabs, cost in enumerate(costs) if player + cost > maurice), None)
    # Out of reach means that high earnings and every stab would not beat even a low score of Maurice's.
    at_best = player_range and player_range[1] + max(costs) + _SURPRISE
    is_out_of_reach = at_best is not None and at_best < forecast.odds.percentile(10)
    return ExpectedFinalScores(player, player_range, maurice, needed, round(costs[needed or 0]), is_out_of_reach)


def _best_stab_costs(view: AnyView, forecast: MauriceForecast) -> list[Fraction]:
    """Return what each of the stabs that there is time for could cost Maurice, the highest first."""
    cards_to_come = view.level.rounds + 1 - len(view.revealed)
    # The last arrivals stay in his rooms, and are never sold.
    unseen = unseen_values(view.level, view.revealed)[0].elements() if cards_to_come > ROOMS else ()
    costs = sorted([*forecast.stabs.values(), *map(Fraction, unseen)], reverse=True)
    return costs[: ceil(actions_left(view) / _ACTIONS_PER_STAB)]
