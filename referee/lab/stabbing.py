"""The exact odds of Maurice's score against a plain way of stabbing. docs/programmers/methods.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from referee.lab.hauls import OFFICER, TRAVELER, Haul, arrivals
from referee.lab.odds import Odds, odds_of, score_odds
from referee.rules.card_checks import pile_positions
from referee.rules.cards import VALUES, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice

FIRST_ROUND = 5  # it takes time to gather four aptitudes
APART = 4  # rounds, at least, from one stab to the next
_BASE = 1024  # a haul is kept as one number, so that adding to it is quick

Rooms = tuple[int, ...]  # 0 is an empty room
_TRAVELER, _OFFICER, _PREY = 1, 2, 3


class _Position(NamedTuple):
    rooms: Rooms
    officer_is_due: bool
    prey: int  # still in his deck
    others: int
    stabs: int  # left to make
    wait: int  # rounds before the next may be made


def prey_of(level: Level) -> int:
    """The value of the travelers who are stabbed: Maurice's dearest."""
    return max(value for value, count in zip(VALUES, level.values, strict=True) if count)


@lru_cache(maxsize=32)
def stabbed_odds(level: Level, stabs: int) -> Odds:
    """His score when his dearest travelers are stabbed as soon as may be, the rightmost first, so often at most."""
    if not stabs:
        return score_odds(level)
    value = prey_of(level)
    others = dict(zip(VALUES, level.values, strict=True))
    prey = others.pop(value)
    start = _Position((0,) * len(Maurice().rooms), False, prey, sum(others.values()), stabs, FIRST_ROUND)
    positions: dict[_Position, dict[int, int]] = {start: {0: 1}}
    for round in range(level.rounds + 1):
        ends_pile = round == pile_positions(level, round)[-1]
        before, positions = positions, defaultdict(lambda: defaultdict(int))
        for position, so_far in before.items():
            for after, sold, copies in _rounds(position, ends_pile, level.police > 0):
                hauls = positions[after]
                for haul, ways in so_far.items():
                    hauls[haul + sold] += ways * copies
    total: Counter[Haul] = Counter()
    for so_far in positions.values():
        for haul, ways in so_far.items():
            total[Haul(haul // _BASE**2 * value, haul % _BASE, haul // _BASE % _BASE)] += ways
    return odds_of(total, others)


def _rounds(position: _Position, ends_pile: bool, has_police: bool) -> Iterator[tuple[_Position, int, int]]:
    """Each way that the next round can go: the position after it, the sale, and how many cards lead to it."""
    rooms, due, prey, others, stabs, wait = position
    for guest, still_due in arrivals(due, ends_pile):
        for arrival, copies in ((_OFFICER, 1),) if guest.is_police else ((_PREY, prey), (_TRAVELER, others)):
            if copies:
                after, sold, stabbed = _round(rooms, arrival, bool(stabs) and not wait)
                deck = prey - (arrival == _PREY), others - (arrival == _TRAVELER)
                left = stabs - stabbed
                pause = (APART if stabbed else max(wait, 1)) - 1 if left else 0
                yield _Position(after, has_police if ends_pile else still_due, *deck, left, pause), sold, copies


_GUESTS = (None, TRAVELER, OFFICER, Guest(1, is_police=False))


@lru_cache(maxsize=2048)
def _round(rooms: Rooms, arrival: int, may_stab: bool) -> tuple[Rooms, int, bool]:
    guest = _GUESTS[arrival]
    assert guest
    maurice = Maurice[Guest](tuple(_GUESTS[kind] for kind in rooms)).welcome(guest)[0]
    targets = [room for room, there in enumerate(maurice.rooms, 1) if may_stab and there is _GUESTS[_PREY]]
    maurice = (maurice.stab(targets[-1])[0] if targets else maurice).investigate()[0]
    sold = sum(_BASE ** (_GUESTS.index(captive) - 1) for captive in maurice.tunnel)
    return tuple(map(_GUESTS.index, maurice.rooms)), sold, bool(targets)
