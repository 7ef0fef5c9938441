"""The number of actions that a player may take in a round (R4, R16), with real cards or without."""

from typing import NamedTuple


class Allowance(NamedTuple):
    """The actions that the player has left in a round, and whether a free stab is among them."""

    actions: int
    free_stab: bool

    def after(self, *, stab: bool) -> "Allowance | None":
        """Return the allowance that is left after one more action, or None if that action is one too many."""
        if stab and self.free_stab:
            return Allowance(self.actions, False)
        return Allowance(self.actions - 1, self.free_stab) if self.actions else None
