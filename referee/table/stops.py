"""The stages of a round with real cards at which a screen stops to ask, and the moves that it plays unasked."""

from typing import NamedTuple

from referee.rules.moves import Stab
from referee.rules.real_game import RealCardsGame
from referee.rules.real_moves import NextStepMove, RealMove, RevealCard
from referee.rules.real_view import RealCardsView, RealGameStage

MoveKind = type | NextStepMove


class PausesInRound(NamedTuple):
    """Where a screen stops in a round: three times, or once if it is `brief`.

    With `two`, the welcome and the actions share a screen.
    """

    brief: bool = False
    two: bool = False

    def automatic(self, view: RealCardsView) -> NextStepMove | None:
        """Return the move to play without asking, if there is one."""
        skipped = view.stage in (RealGameStage.WELCOME, RealGameStage.END) or view.setup_step in ("piles", "inn")
        return view.onward if self.brief and skipped else None

    def stages(self, view: RealCardsView) -> tuple[RealGameStage, ...]:
        """Return the stages that the screen asks about now."""
        return (
            (RealGameStage.WELCOME, RealGameStage.ACTIONS)
            if self.two and view.stage is RealGameStage.WELCOME
            else (view.stage,)
        )

    def is_shared(self, game: RealCardsGame) -> bool:
        """Check whether the previous screen asked this position's question too, so that undo and redo skip it."""
        asks_for_a_card = game.view.stage is RealGameStage.CARD and game.past[-1:] == (NextStepMove.CLOSE,)
        return self.two and not self.brief and (game.past[-1:] == (NextStepMove.ACT,) or asks_for_a_card)

    def is_last(self, view: RealCardsView) -> bool:
        """Check whether this is the round's last stop."""
        return view.stage is (RealGameStage.ACTIONS if self.brief else RealGameStage.END)

    def lead_in(self, view: RealCardsView, kind: MoveKind) -> tuple[NextStepMove, ...]:
        """Return the moves to play unasked, to reach the stage at which this kind of move is legal."""
        if kind in (Stab, NextStepMove.INVESTIGATE) and view.stage is RealGameStage.WELCOME:
            return (NextStepMove.ACT,)
        if kind is RevealCard and view.following and view.rounds_left:
            if view.stage is RealGameStage.END:
                return (NextStepMove.CLOSE,)
            # With a corpse waiting, the round's last stop asks about the police, and no card may jump over it.
            if view.stage is RealGameStage.ACTIONS and (self.is_last(view) or not view.unburied):
                return (NextStepMove.INVESTIGATE, NextStepMove.CLOSE)
        return ()

    def takes_a_stab(self, view: RealCardsView) -> bool:
        """Check whether a stab can be entered at this stop."""
        return view.stage is RealGameStage.ACTIONS or bool(self.lead_in(view, Stab))


def move_kind(move: RealMove) -> MoveKind:
    """Return a move's class, or the move itself if it only advances the round."""
    return move if isinstance(move, NextStepMove) else type(move)
