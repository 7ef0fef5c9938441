"""The best way to play the rest of a round. No card is drawn within one, so the engine can play it out on a view."""

from typing import NamedTuple

from referee.lab.bots.network import Prospects, trained_network
from referee.lab.bots.outlook import Outlook
from referee.rules.moves import Move, Pass, Stab
from referee.rules.proposals import proposed_moves
from referee.rules.rounds import can_stab
from referee.rules.scoring import Outcome, Reason
from referee.rules.view import View

FEWEST_LINES, MOST_LINES = 4, 30  # the moves that are followed up, of those that leave something to play
FREE_STAB_LINES = 8  # the most, when the round has a third move
DOUBT = 3  # the francs by which the network may underrate a move, before seeing what follows it
WAYS = 12  # the payments weighed for each move
BIG_HAND, BIG_HAND_WAYS = 8, 2  # so many cards allow so many moves that a hint would be slow
FORFEIT = -10_000  # a margin worse than that of any game which is counted


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    prospects: Prospects  # at the end of the round

    @property
    def is_lost(self) -> bool:
        """The game is lost to the police, to wages or for want of burials, whatever the money."""
        return self.prospects.margin <= FORFEIT


def best_plan(view: View, outlook: Outlook, stabs: bool = True) -> Plan:
    """The view must be one in which the player has an action, or a free stab, to take."""
    finished, unfinished = [], []
    for move in proposed_moves(view, WAYS if len(view.inn.hand) < BIG_HAND else BIG_HAND_WAYS):
        if isinstance(move, Stab) and not stabs:
            continue
        after = view.after(move)[0]
        while move == Pass() and not after.round_over:  # passing first gains nothing over passing last
            after = after.after(move)[0]
        prospects = _judge(after, outlook)
        if after.round_over:
            finished.append(Plan((move,), prospects))
        else:
            unfinished.append((prospects, move, after))
    unfinished.sort(key=lambda line: -line[0].worth)
    lines = unfinished[: FREE_STAB_LINES if view.free_stab and can_stab(view) else MOST_LINES]
    best = max(finished, key=_merit)
    for followed, (prospects, move, after) in enumerate(lines):
        if followed < FEWEST_LINES or not view.rounds_left or prospects.margin + DOUBT >= best.prospects.margin:
            rest = best_plan(after, outlook, stabs)
            best = max(best, Plan((move, *rest.moves), rest.prospects), key=_merit)
    return best


def plan_from(view: View, move: Move, outlook: Outlook) -> Plan:
    """The best that begins with this move."""
    after = view.after(move)[0]
    rest = Plan((), _judge(after, outlook)) if after.round_over else best_plan(after, outlook)
    return Plan((move, *rest.moves), rest.prospects)


def _merit(plan: Plan) -> tuple[float, bool, int]:
    """Of equal plans, the one with no idle action is best."""
    return plan.prospects.worth, plan.moves[-1] == Pass(), -len(plan.moves)


def _judge(view: View, outlook: Outlook) -> Prospects:
    if not view.result:
        return trained_network().prospects(view, outlook)
    margin = view.money_if_scored.total - view.maurice.score
    if view.result.reason is not Reason.MONEY:
        return Prospects(FORFEIT + min(margin, 0), 0)
    return Prospects(margin, view.result.outcome is Outcome.WIN)
