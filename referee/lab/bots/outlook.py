"""Quick estimates, from a view, of what the two decks still hold."""

from collections import Counter
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from referee.rules.cards import ROLES, VALUES, Card, Guest
from referee.rules.maurice import Maurice
from referee.rules.view import View

SHARES = 8  # the Entrance is counted in eighths of a card
HORIZON = 8  # rounds, after which any police now in Maurice's rooms have gone
_UNSEEN = Guest(0, is_police=False)


class Outlook(NamedTuple):
    """It holds for a whole round's actions, during which no card is drawn."""

    entrance: tuple[int, ...]  # by role, the expected shares of a card
    officers: int  # in Maurice's deck
    travelers: tuple[int, ...]  # in Maurice's deck, by rank
    gone: int  # the cards in the Exit so far

    @staticmethod
    def of(view: View) -> "Outlook":
        his = Counter({0: view.level.police, **dict(zip(VALUES, view.level.values, strict=True))})
        his.subtract(map(_lot, view.revealed))
        cards = view.reshuffled or (view.unseen if view.entrance else ())
        copies, lots = Counter(card.role for card in cards), Counter(map(_lot, cards))
        entrance = [0] * len(ROLES)
        for card in cards:
            lot = _lot(card)
            mine = lots[lot] if view.reshuffled else lots[lot] - his[lot]
            entrance[card.role.index] = SHARES * copies[card.role] * mine // lots[lot]
        return Outlook(tuple(entrance), his[0], tuple(his[value] for value in VALUES), len(view.exit))

    def maurice_score(self, view: View) -> int:
        """About what he ends with. Each officer to come costs him a captive, then a round to fill the gap."""
        maurice, left = view.maurice, view.rounds_left
        francs, unseen = _sales(maurice.rooms, maurice.cellar, min(left, HORIZON))
        unseen = max(0, unseen + max(0, left - HORIZON) - 2 * self.officers)
        return maurice.score + francs + unseen * sum(map(mul, self.travelers, VALUES)) // max(1, sum(self.travelers))


def _lot(card: Card) -> int:
    """The setup draws Maurice's cards from five lots: the police, and the others by value."""
    return 0 if card.is_police else card.value


@lru_cache(maxsize=256)
def _sales(rooms: tuple[Guest | Card | None, ...], cellar: Guest | Card | None, rounds: int) -> tuple[int, int]:
    """The francs of his present guests and the number of later ones that he sells, if no police come."""
    maurice = Maurice(rooms, cellar).investigate()[0]
    for _ in range(rounds):
        maurice = maurice.welcome(_UNSEEN)[0].investigate()[0]
    return maurice.score, maurice.tunnel.count(_UNSEEN)
