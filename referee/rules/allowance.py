"""How much a player may do in a round (R4, R16), with real cards or without."""

from collections.abc import Collection
from typing import NamedTuple

from referee.rules.figures import ACTIONS
from referee.rules.house_rules import HouseRule


class Allowance(NamedTuple):
    actions: int
    free_stab: bool

    @staticmethod
    def of_a_round(house_rules: Collection[HouseRule]) -> "Allowance":
        return Allowance(ACTIONS, HouseRule.FREE_STAB in house_rules)

    def after(self, *, stab: bool) -> "Allowance | None":
        """What one more action leaves; None if it is one too many."""
        if stab and self.free_stab:
            return Allowance(self.actions, False)
        return Allowance(self.actions - 1, self.free_stab) if self.actions else None
