"""How many cards reach Maurice's tunnel. That depends on where the police sit in their piles, and on no value."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.rules.card_checks import pile_positions
from referee.rules.cards import Card, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice

# Cards not yet revealed. Their values are drawn afterwards.
TRAVELER = Guest(0, is_police=False)
OFFICER = Guest(0, is_police=True)

Rooms = tuple[Guest | Card | None, ...]


class TunnelContents(NamedTuple):
    """The tunnel at the end: the francs of the cards already seen, and how many unseen cards join them."""

    francs: int
    travelers: int
    officers: int


def officer_is_due(level: Level, revealed: Sequence[Guest | Card]) -> bool:
    """Check whether the pile that Maurice draws from next still holds its officer."""
    pile = pile_positions(level, len(revealed))
    return _has_officer(level, pile) and not any(card.is_police for card in revealed[pile.start :])


def final_tunnels(
    level: Level, revealed: Sequence[Guest | Card], maurice: Maurice[Guest] | Maurice[Card]
) -> Counter[TunnelContents]:
    """Return each way that the tunnel can end, with the number of placings of the unseen police that lead to it.

    All placings are equally likely.
    """
    investigated = maurice.investigate()[0]
    # Placings that leave the same rooms have the same future, so they are counted together.
    inns: dict[tuple[Rooms, bool], dict[tuple[int, int, int], int]]
    inns = {(investigated.rooms, officer_is_due(level, revealed)): {(investigated.score, 0, 0): 1}}
    for position in range(len(revealed), level.rounds + 1):
        ends_pile = position == pile_positions(level, position)[-1]
        before, inns = inns, defaultdict(lambda: defaultdict(int))
        for (rooms, due), so_far in before.items():
            for arrival, still_due in arrivals(due, ends_pile):
                next_rooms, sold = _play_round(rooms, arrival)
                after = inns[next_rooms, level.police > 0 if ends_pile else still_due]
                for (francs, travelers, officers), ways in so_far.items():
                    after[francs + sold.francs, travelers + sold.travelers, officers + sold.officers] += ways
    total: Counter[TunnelContents] = Counter()
    for so_far in inns.values():
        total.update({TunnelContents(*tunnel): ways for tunnel, ways in so_far.items()})
    return total


def _has_officer(level: Level, pile: range) -> bool:
    return level.police > 0 and 0 < pile.start <= level.rounds


def arrivals(due: bool, ends_pile: bool) -> Iterator[tuple[Guest, bool]]:
    """Yield each kind of card that may come next, with whether the pile's officer is then still to come."""
    if due:
        yield OFFICER, False
    if not (due and ends_pile):
        yield TRAVELER, due


@lru_cache(maxsize=4096)
def _play_round(rooms: Rooms, arrival: Guest) -> tuple[Rooms, TunnelContents]:
    """Play one round of Maurice's, and return his rooms and what it adds to his tunnel."""
    maurice = Maurice(rooms).welcome(arrival)[0].investigate()[0]
    return maurice.rooms, TunnelContents(maurice.score, maurice.tunnel.count(TRAVELER), maurice.tunnel.count(OFFICER))
