"""The check of whether there is still time to bury as many corpses as the level requires."""

from typing import NamedTuple

from referee.rules.constants import ACTIONS
from referee.rules.setup import AnyView

_MAX_SHARE_OF_ACTIONS = 0.7  # The rest of the actions must go to accomplices, graves and laundering.


class BurialsDue(NamedTuple):
    """The burials that the player still needs, and the time that is left for them."""

    due: int
    rounds: int  # including the one being played
    corpses: int  # those known to be unburied

    @staticmethod
    def of(view: AnyView) -> "BurialsDue":
        """Count the burials still needed in a position, the rounds left and the unburied corpses."""
        return BurialsDue(max(0, view.level.burials - view.buried), view.rounds_left + 1, len(view.unburied))

    @property
    def is_behind(self) -> bool:
        """Whether the burials still needed would use up too many of the remaining actions.

        Each takes one action to bury, and one to kill unless its corpse is already waiting.
        """
        return self.due + max(0, self.due - self.corpses) > _MAX_SHARE_OF_ACTIONS * ACTIONS * self.rounds

    @property
    def is_last_chance(self) -> bool:
        """Whether this is the last round and there is still something to bury."""
        return self.rounds == 1 and bool(self.due or self.corpses)
