"""The exact odds of Maurice's score against a simple way of stabbing. docs/programmers/methods.md gives the method."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from referee.lab.odds import Odds, odds_of_tunnels, score_odds
from referee.lab.tunnels import OFFICER, TRAVELER, TunnelContents, arrivals
from referee.rules.card_checks import pile_positions
from referee.rules.cards import VALUES, Guest
from referee.rules.levels import Level
from referee.rules.maurice import Maurice

FIRST_STAB_ROUND = 5  # it takes time to gather four aptitudes
ROUNDS_BETWEEN_STABS = 4  # rounds, at least, from one stab to the next
_BASE = 1024  # A tunnel's three counts are the digits of one number in this base, so that adding to it is quick.

Rooms = tuple[int, ...]  # 0 is an empty room
_TRAVELER, _OFFICER, _PREY = 1, 2, 3  # The prey are the travelers of the value that is stabbed.


class _StabbingState(NamedTuple):
    """All that the rest of a game depends on, between two rounds."""

    rooms: Rooms
    officer_is_due: bool
    prey: int  # still in his deck
    others: int  # the other travelers in his deck
    stabs: int  # left to make
    wait: int  # rounds before the next may be made


def highest_traveler_value(level: Level) -> int:
    """Return the value of Maurice's richest travelers, who are the ones to be stabbed."""
    return max(value for value, count in zip(VALUES, level.values, strict=True) if count)


@lru_cache(maxsize=32)
def stabbed_odds(level: Level, stabs: int) -> Odds:
    """Return the odds of Maurice's score when up to `stabs` of his richest travelers are stabbed.

    Each is stabbed as soon as possible, the rightmost first.
    """
    if not stabs:
        return score_odds(level)
    value = highest_traveler_value(level)
    others = dict(zip(VALUES, level.values, strict=True))
    prey = others.pop(value)
    start = _StabbingState((0,) * len(Maurice().rooms), False, prey, sum(others.values()), stabs, FIRST_STAB_ROUND)
    positions: dict[_StabbingState, dict[int, int]] = {start: {0: 1}}
    for round in range(level.rounds + 1):
        ends_pile = round == pile_positions(level, round)[-1]
        before, positions = positions, defaultdict(lambda: defaultdict(int))
        for position, so_far in before.items():
            for after, sold, copies in _next_states(position, ends_pile, level.police > 0):
                tunnels = positions[after]
                for tunnel, ways in so_far.items():
                    tunnels[tunnel + sold] += ways * copies
    total: Counter[TunnelContents] = Counter()
    for so_far in positions.values():
        for tunnel, ways in so_far.items():
            total[TunnelContents(tunnel // _BASE**2 * value, tunnel % _BASE, tunnel // _BASE % _BASE)] += ways
    return odds_of_tunnels(total, others)


def _next_states(
    position: _StabbingState, ends_pile: bool, has_police: bool
) -> Iterator[tuple[_StabbingState, int, int]]:
    """Yield each way that the next round can go: the state after it, what is sold, and how many cards lead to it."""
    rooms, due, prey, others, stabs, wait = position
    for guest, still_due in arrivals(due, ends_pile):
        for arrival, copies in ((_OFFICER, 1),) if guest.is_police else ((_PREY, prey), (_TRAVELER, others)):
            if copies:
                after, sold, stabbed = _play_round(rooms, arrival, bool(stabs) and not wait)
                deck = prey - (arrival == _PREY), others - (arrival == _TRAVELER)
                left = stabs - stabbed
                pause = (ROUNDS_BETWEEN_STABS if stabbed else max(wait, 1)) - 1 if left else 0
                yield _StabbingState(after, has_police if ends_pile else still_due, *deck, left, pause), sold, copies


_GUESTS = (None, TRAVELER, OFFICER, Guest(1, is_police=False))


@lru_cache(maxsize=2048)
def _play_round(rooms: Rooms, arrival: int, may_stab: bool) -> tuple[Rooms, int, bool]:
    """Play one round of Maurice's, and return his rooms, what he sells, and whether he was stabbed."""
    guest = _GUESTS[arrival]
    assert guest
    maurice = Maurice[Guest](tuple(_GUESTS[kind] for kind in rooms)).welcome(guest)[0]
    targets = [room for room, there in enumerate(maurice.rooms, 1) if may_stab and there is _GUESTS[_PREY]]
    maurice = (maurice.stab(targets[-1])[0] if targets else maurice).investigate()[0]
    sold = sum(_BASE ** (_GUESTS.index(captive) - 1) for captive in maurice.tunnel)
    return tuple(map(_GUESTS.index, maurice.rooms)), sold, bool(targets)
