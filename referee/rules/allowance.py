"""The number of actions that a player may take in a round (R4, R16), with real cards or without."""

from typing import NamedTuple


class ActionAllowance(NamedTuple):
    """The actions that the player has left in a round, and whether a free stab is among them."""

    actions: int
    free_stab: bool

    def after(self, *, stab: bool) -> "ActionAllowance | None":
        """Return the allowance that is left after one more action, or None if that action is one too many."""
        if stab and self.free_stab:
            return ActionAllowance(self.actions, False)
        return ActionAllowance(self.actions - 1, self.free_stab) if self.actions else None
