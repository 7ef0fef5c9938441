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


class ExpectedDeckContents(NamedTuple):
    """What both decks are expected to hold. It is valid for a whole round's actions, since they draw no card."""

    entrance: tuple[int, ...]  # by role, the expected shares of a card
    officers: int  # in Maurice's deck
    travelers: tuple[int, ...]  # in Maurice's deck, by rank
    gone: int  # the cards in the Exit so far

    @staticmethod
    def of(view: View) -> "ExpectedDeckContents":
        maurice_deck = Counter({0: view.level.police, **dict(zip(VALUES, view.level.values, strict=True))})
        maurice_deck.subtract(map(_lot, view.revealed))
        cards = view.reshuffled or (view.unseen if view.entrance else ())
        copies, lots = Counter(card.role for card in cards), Counter(map(_lot, cards))
        entrance = [0] * len(ROLES)
        for card in cards:
            lot = _lot(card)
            in_entrance = lots[lot] if view.reshuffled else lots[lot] - maurice_deck[lot]
            entrance[card.role.index] = SHARES * copies[card.role] * in_entrance // lots[lot]
        return ExpectedDeckContents(
            tuple(entrance), maurice_deck[0], tuple(maurice_deck[value] for value in VALUES), len(view.exit)
        )

    def maurice_score(self, view: View) -> int:
        """Estimate Maurice's final score. Each officer to come costs him a captive, then a round to fill the gap."""
        maurice, left = view.maurice, view.rounds_left
        francs, unseen = _sales(maurice.rooms, maurice.cellar, min(left, HORIZON))
        unseen = max(0, unseen + max(0, left - HORIZON) - 2 * self.officers)
        return maurice.score + francs + unseen * sum(map(mul, self.travelers, VALUES)) // max(1, sum(self.travelers))


def _lot(card: Card) -> int:
    """Return which of the setup's five lots a card is drawn from: 0 for the police, or else its value."""
    return 0 if card.is_police else card.value


@lru_cache(maxsize=256)
def _sales(rooms: tuple[Guest | Card | None, ...], cellar: Guest | Card | None, rounds: int) -> tuple[int, int]:
    """Return what Maurice sells in so many rounds if no police come.

    That is the francs of the travelers that he has now, and the number of later ones.
    """
    maurice = Maurice(rooms, cellar).investigate()[0]
    for _ in range(rounds):
        maurice = maurice.welcome(_UNSEEN)[0].investigate()[0]
    return maurice.score, maurice.tunnel.count(_UNSEEN)
