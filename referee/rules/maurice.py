"""The rules of Maurice's inn. He makes no choices, so his game follows from his cards and the player's stabs."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from referee.rules.cards import Card, Guest
from referee.rules.constants import ROOMS
from referee.rules.errors import IllegalMove
from referee.rules.events import Arrested, Arrived, Events, Kidnapped, Smuggled, Stabbed

G = TypeVar("G", bound=Guest | Card)


class Maurice(NamedTuple, Generic[G]):
    """The state of Maurice's inn. Each step returns the next state and its events.

    The station lists each officer before their captive.
    """

    rooms: tuple[G | None, ...] = (None,) * ROOMS
    cellar: G | None = None
    tunnel: tuple[G, ...] = ()
    station: tuple[G, ...] = ()
    stabbed: tuple[G, ...] = ()

    @property
    def score(self) -> int:
        return sum(card.value for card in self.tunnel)

    @property
    def next_captive(self) -> G | None:
        """The guest whom the next arrival would push into the cellar, as the rooms stand."""
        return None if None in self.rooms else self.rooms[-1]

    def welcome(self, arrival: G) -> tuple["Maurice[G]", Events]:
        """Put an arrival in room 1, shifting the guests right as far as the first empty room (R1).

        A full house loses its last guest to the cellar.
        """
        rooms = self.rooms
        if captive := self.next_captive:
            return Maurice((arrival, *rooms[:-1]), captive, *self[2:]), (Arrived(arrival, None), Kidnapped(captive))
        gap = rooms.index(None)
        return self._replace(rooms=(arrival, *rooms[:gap], *rooms[gap + 1 :])), (Arrived(arrival, gap + 1),)

    def stab(self, room: int) -> tuple["Maurice[G]", Events]:
        """Kill the guest in one of Maurice's rooms for the player, whatever their rank (R4)."""
        if not 1 <= room <= ROOMS:
            raise IllegalMove("no-such-room", room=room)
        victim = self.rooms[room - 1]
        if victim is None:
            raise IllegalMove("stab-empty", room=room, occupied=[n for n, guest in enumerate(self.rooms, 1) if guest])
        return self._replace(rooms=self._vacated(room), stabbed=(*self.stabbed, victim)), (Stabbed(victim, room),)

    def investigate(self) -> tuple["Maurice[G]", Events]:
        """Resolve the police investigation in Maurice's inn.

        The officer in the highest room frees the captive (R3); with no officer, the captive is sold.
        """
        captive = self.cellar
        if captive is None:
            return self, ()
        for room in range(ROOMS, 0, -1):
            officer = self.rooms[room - 1]
            if officer and officer.is_police:
                after = self._replace(rooms=self._vacated(room), cellar=None, station=(*self.station, officer, captive))
                return after, (Arrested(officer, captive, room),)
        return Maurice(self.rooms, None, (*self.tunnel, captive), self.station, self.stabbed), (Smuggled(captive),)

    def _vacated(self, room: int) -> tuple[G | None, ...]:
        """Return the rooms with one of them emptied."""
        return (*self.rooms[: room - 1], None, *self.rooms[room:])


class RecordedMaurice(Maurice[Guest]):
    """Maurice in a game that was played without the referee, of whom only the final score is known."""

    total: int

    @staticmethod
    def at(total: int) -> "RecordedMaurice":
        """Return a Maurice with an empty inn and this final score."""
        maurice = RecordedMaurice()
        maurice.total = total
        return maurice

    @property
    def score(self) -> int:
        return self.total


def arrival_round(guest: Guest | Card, revealed: Iterable[Guest | Card]) -> int:
    """Return the round in which a guest arrived, given Maurice's revealed cards."""
    return [card.id for card in revealed].index(guest.id)


def trace(order: Sequence[G], stabs: Iterable[tuple[int, int]] = ()) -> list[Maurice[G]]:
    """Return the state of Maurice's inn at the end of each round.

    `order` is room 1's card, then his deck. A stab is (round, room).
    """
    if len(order) < 2:
        raise IllegalMove("order-short")
    stabs = list(stabs)
    for round, _room in stabs:
        if not 1 <= round < len(order):
            raise IllegalMove("stab-round", round=round, rounds=len(order) - 1)
    maurice: Maurice[G] = Maurice()
    maurice, _ = maurice.welcome(order[0])
    rounds = []
    for round, arrival in enumerate(order[1:], 1):
        maurice, _ = maurice.welcome(arrival)
        for room in (room for when, room in stabs if when == round):
            maurice, _ = maurice.stab(room)
        maurice, _ = maurice.investigate()
        rounds.append(maurice)
    return rounds
