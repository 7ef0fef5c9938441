"""At which steps of a round with real cards a screen stops, and which go without saying."""

from typing import NamedTuple

from referee.rules.moves import Stab
from referee.rules.real_game import RealGame
from referee.rules.real_moves import Advance, RealMove, RevealCard
from referee.rules.real_view import RealView, Stage

MoveKind = type | Advance


class Stops(NamedTuple):
    """A round has three stops, or one if it is `brief`. With `two`, the welcome and the actions share a screen."""

    brief: bool = False
    two: bool = False

    def automatic(self, view: RealView) -> Advance | None:
        """The move that is made without asking."""
        skipped = view.stage in (Stage.WELCOME, Stage.END) or view.setup_step in ("piles", "inn")
        return view.onward if self.brief and skipped else None

    def stages(self, view: RealView) -> tuple[Stage, ...]:
        """Gives the stages that the screen asks about now."""
        return (Stage.WELCOME, Stage.ACTIONS) if self.two and view.stage is Stage.WELCOME else (view.stage,)

    def is_shared(self, game: RealGame) -> bool:
        """Whether the screen before this position asked its question too, so that undo and redo pass it by."""
        asks_for_a_card = game.view.stage is Stage.CARD and game.past[-1:] == (Advance.CLOSE,)
        return self.two and not self.brief and (game.past[-1:] == (Advance.ACT,) or asks_for_a_card)

    def is_last(self, view: RealView) -> bool:
        """Whether this is the round's last stop."""
        return view.stage is (Stage.ACTIONS if self.brief else Stage.END)

    def lead_in(self, view: RealView, kind: MoveKind) -> tuple[Advance, ...]:
        """The moves that a kind of move goes without saying."""
        if kind in (Stab, Advance.INVESTIGATE) and view.stage is Stage.WELCOME:
            return (Advance.ACT,)
        if kind is RevealCard and view.following and view.rounds_left:
            if view.stage is Stage.END:
                return (Advance.CLOSE,)
            # With a corpse waiting, the round's last stop asks about the police, and no card may jump over it.
            if view.stage is Stage.ACTIONS and (self.is_last(view) or not view.unburied):
                return (Advance.INVESTIGATE, Advance.CLOSE)
        return ()

    def takes_a_stab(self, view: RealView) -> bool:
        return view.stage is Stage.ACTIONS or bool(self.lead_in(view, Stab))


def kind_of(move: RealMove) -> MoveKind:
    return move if isinstance(move, Advance) else type(move)
