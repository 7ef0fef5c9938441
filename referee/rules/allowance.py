"""How much a player may do in a round (R4, R16), with real cards or without."""

from typing import NamedTuple


class Allowance(NamedTuple):
    actions: int
    free_stab: bool

    def after(self, *, stab: bool) -> "Allowance | None":
        """What one more action leaves; None if it is one too many."""
        if stab and self.free_stab:
            return Allowance(self.actions, False)
        return Allowance(self.actions - 1, self.free_stab) if self.actions else None
