"""The bot that searches each round and rates positions with a neural network."""

from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.search import best_plan
from referee.rules.moves import Move
from referee.rules.proposals import proposed_room
from referee.rules.view import View


class StrongBot:
    """A bot that plays out the ways to finish the round, and takes the one that its network rates highest."""

    stabs = True  # a subclass may forbid them, to see what they are worth

    def __init__(self) -> None:
        self._expected: View | None = None
        self._plan: tuple[Move, ...] = ()

    def decide(self, view: View) -> Move:
        if view.arrival:
            return proposed_room(view)
        # A search from the view that it foresaw would only find the rest of the same plan.
        foreseen = self._plan if view == self._expected else ()
        plan = foreseen or best_plan(view, ExpectedDeckContents.of(view), self.stabs).moves
        self._expected, self._plan = view.after(plan[0])[0], plan[1:]
        return plan[0]
