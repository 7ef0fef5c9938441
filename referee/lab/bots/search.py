"""The search for the best end to a round. No card is drawn within one, so the engine can play it out on a view."""

from typing import NamedTuple

from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.network import ResultForecast, trained_network
from referee.rules.moves import Move, Pass, Stab
from referee.rules.proposals import proposed_moves
from referee.rules.rounds import can_stab
from referee.rules.scoring import Outcome, ResultReason
from referee.rules.view import View

FEWEST_LINES, MOST_LINES = 4, 30  # the moves that are followed up, of those that leave something to play
FREE_STAB_LINES = 8  # the most, when the round has a third move
DOUBT = 3  # the francs by which the network may underrate a move, before seeing what follows it
WAYS = 12  # the payments weighed for each move
BIG_HAND, BIG_HAND_WAYS = 8, 2  # so many cards allow so many moves that a hint would be slow
FORFEIT = -10_000  # a margin worse than that of any game which is scored


class RoundPlan(NamedTuple):
    """Moves that finish a round, and how the game is then expected to end."""

    moves: tuple[Move, ...]
    forecast: ResultForecast  # at the end of the round

    @property
    def is_lost(self) -> bool:
        """Whether the game is lost to the police, to wages or for want of burials, whatever the money."""
        return self.forecast.margin <= FORFEIT


def best_plan(view: View, decks: ExpectedDeckContents, stabs: bool = True) -> RoundPlan:
    """Search for the best way to finish the round. The player must have an action, or a free stab, to take."""
    finished, unfinished = [], []
    for move in proposed_moves(view, WAYS if len(view.inn.hand) < BIG_HAND else BIG_HAND_WAYS):
        if isinstance(move, Stab) and not stabs:
            continue
        after = view.after(move)[0]
        while move == Pass() and not after.round_over:  # passing first gains nothing over passing last
            after = after.after(move)[0]
        forecast = _evaluate(after, decks)
        if after.round_over:
            finished.append(RoundPlan((move,), forecast))
        else:
            unfinished.append((forecast, move, after))
    unfinished.sort(key=lambda line: -line[0].worth)
    lines = unfinished[: FREE_STAB_LINES if view.free_stab and can_stab(view) else MOST_LINES]
    best = max(finished, key=_sort_key)
    for followed, (forecast, move, after) in enumerate(lines):
        if followed < FEWEST_LINES or not view.rounds_left or forecast.margin + DOUBT >= best.forecast.margin:
            rest = best_plan(after, decks, stabs)
            best = max(best, RoundPlan((move, *rest.moves), rest.forecast), key=_sort_key)
    return best


def plan_from(view: View, move: Move, decks: ExpectedDeckContents) -> RoundPlan:
    """Return the best way to finish the round that begins with this move."""
    after = view.after(move)[0]
    rest = RoundPlan((), _evaluate(after, decks)) if after.round_over else best_plan(after, decks)
    return RoundPlan((move, *rest.moves), rest.forecast)


def _sort_key(plan: RoundPlan) -> tuple[float, bool, int]:
    """Return a plan's sort key, the best being highest. Of equal plans, the one with no idle action is best."""
    return plan.forecast.worth, plan.moves[-1] == Pass(), -len(plan.moves)


def _evaluate(view: View, decks: ExpectedDeckContents) -> ResultForecast:
    """Rate a position: by its result if the game is over, or else with the network."""
    if not view.result:
        return trained_network().forecast(view, decks)
    margin = view.money_if_scored.total - view.maurice.score
    if view.result.reason is not ResultReason.MONEY:
        return ResultForecast(FORFEIT + min(margin, 0), 0)
    return ResultForecast(margin, view.result.outcome is Outcome.WIN)
