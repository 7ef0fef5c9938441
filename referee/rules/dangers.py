"""The dangers to warn a player of before a move. They are worked out from the view, so they reveal no card."""

from itertools import chain
from typing import NamedTuple

from referee.rules.events import Gained
from referee.rules.moves import Move, Place
from referee.rules.proposals import proposed_moves
from referee.rules.scoring import SUDDEN_LOSSES, ResultReason
from referee.rules.view import View

_BLUNDERS = (*SUDDEN_LOSSES, ResultReason.UNBURIED)


class MoveDangers(NamedTuple):
    """What a move would cost the player: a certain loss of the game, or wasted francs."""

    loss: ResultReason | None  # why the game is lost, by this move or whatever follows it in the round
    wasted: int  # francs lost to the track's limit


def dangers(view: View, move: Move) -> MoveDangers | None:
    """Return the certain loss or the wasted francs that a move would cause, or None if it is safe."""
    if isinstance(move, Place):
        return None
    after, events = view.after(move)
    wasted = sum(event.wasted for event in events if isinstance(event, Gained))
    if after.result and after.result.reason not in _BLUNDERS and (wasted or _could_end_with_more(view, after)):
        wasted += after.money_if_scored.wasted
    loss = _certain_loss(after)
    return MoveDangers(loss, wasted) if loss or wasted else None


def _could_end_with_more(view: View, after: View) -> bool:
    """Return whether another move would end the game with more money, and without a loss by blunder.

    If none would, the final bonuses that are lost to the 40F limit are not this move's fault.
    """
    others = (view.after(move)[0] for move in proposed_moves(view))
    return any(
        other.money_if_scored.total > after.money_if_scored.total
        and not (other.result and other.result.reason in _BLUNDERS)
        for other in others
    )


def _certain_loss(view: View) -> ResultReason | None:
    """Return why the game is lost in this round whatever the player does, or None if there is a way out."""
    if view.round_over:
        return view.result.reason if view.result and view.result.reason in _BLUNDERS else None
    loss = None
    for move in chain(reversed(proposed_moves(view)), view.legal_moves):  # A way out is usually among the first few.
        outcome = _certain_loss(view.after(move)[0])
        if outcome is None:
            return None
        loss = loss or outcome
    return loss
