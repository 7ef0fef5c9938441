"""Whether there is still time to bury as many corpses as the level asks."""

from typing import NamedTuple

from referee.rules.figures import ACTIONS
from referee.rules.setup import AnyView

_MOST_TIME = 0.7  # The rest of the actions must go to accomplices, graves and laundering.


class BurialsDue(NamedTuple):
    """`rounds` includes the one being played. `corpses` are those known to be waiting."""

    due: int
    rounds: int
    corpses: int

    @staticmethod
    def of(view: AnyView) -> "BurialsDue":
        return BurialsDue(max(0, view.level.burials - view.buried), view.rounds_left + 1, len(view.unburied))

    @property
    def is_behind(self) -> bool:
        """Each takes an action to bury, and one to kill unless its corpse is waiting."""
        return self.due + max(0, self.due - self.corpses) > _MOST_TIME * ACTIONS * self.rounds

    @property
    def is_last_chance(self) -> bool:
        return self.rounds == 1 and bool(self.due or self.corpses)
