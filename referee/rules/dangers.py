"""What a player would want to hear before a move. It is worked out from the view, so it gives no card away."""

from itertools import chain
from typing import NamedTuple

from referee.rules.events import Gained
from referee.rules.moves import Move, Place
from referee.rules.proposals import proposed_moves
from referee.rules.scoring import SUDDEN_LOSSES, Reason
from referee.rules.view import View

_MISHAPS = (*SUDDEN_LOSSES, Reason.UNBURIED)


class Dangers(NamedTuple):
    loss: Reason | None  # by this move, or whatever follows it in the round
    wasted: int


def dangers(view: View, move: Move) -> Dangers | None:
    if isinstance(move, Place):
        return None
    after, events = view.after(move)
    wasted = sum(event.wasted for event in events if isinstance(event, Gained))
    if after.result and after.result.reason not in _MISHAPS and (wasted or _could_count_more(view, after)):
        wasted += after.final_count.wasted
    loss = _certain_loss(after)
    return Dangers(loss, wasted) if loss or wasted else None


def _could_count_more(view: View, after: View) -> bool:
    """What the stop takes from the last bonuses is no danger of a move, if no other move would end with more."""
    others = (view.after(move)[0] for move in proposed_moves(view))
    return any(
        other.final_count.total > after.final_count.total and not (other.result and other.result.reason in _MISHAPS)
        for other in others
    )


def _certain_loss(view: View) -> Reason | None:
    if view.round_over:
        return view.result.reason if view.result and view.result.reason in _MISHAPS else None
    loss = None
    for move in chain(reversed(proposed_moves(view)), view.legal_moves):  # a way out is usually among the first few
        outcome = _certain_loss(view.after(move)[0])
        if outcome is None:
            return None
        loss = loss or outcome
    return loss
