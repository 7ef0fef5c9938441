"""What stabs did to Maurice's score, or would have done, now that his cards are known."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from referee.rules.cards import Card, Guest
from referee.rules.errors import IllegalMove
from referee.rules.maurice import Maurice, arrival_round, trace

Order = Sequence[Guest | Card]
Stabs = list[tuple[int, int]]  # each round and room, in the order played


class Blow(NamedTuple):
    """A stab, and the francs that it takes off his final score. `arrival` is the round in which its victim came."""

    round: int
    room: int
    cost: int
    before: Maurice[Any]
    arrival: int

    @property
    def victim(self) -> Guest | Card:
        victim: Guest | Card = self.before.rooms[self.room - 1]  # type: ignore[assignment]
        return victim


def totals(order: Order, stabs: Stabs) -> list[int]:
    """His score after each round."""
    return [maurice.score for maurice in trace(order, stabs)] if len(order) > 1 else []


def blows_dealt(order: Order, stabs: Stabs) -> list[Blow]:
    """Each is measured after the earlier ones and without the later, so that the costs add up."""
    scores = [totals(order, stabs[:made])[-1] for made in range(len(stabs) + 1)] if stabs else []
    return [
        _blow(order, stabs[:nth], round, room, scores[nth] - scores[nth + 1]) for nth, (round, room) in enumerate(stabs)
    ]


def blows_missed(order: Order, stabs: Stabs, most_a_round: int) -> list[Blow]:
    """Each single further stab, the dearest first. Those made are kept, in their rounds and rooms."""
    return sorted(_further(order, stabs, most_a_round), key=lambda blow: -blow.cost)


def _further(order: Order, stabs: Stabs, most_a_round: int) -> Iterator[Blow]:
    actual = totals(order, stabs)
    for round in range(1, len(order)):
        earlier = [stab for stab in stabs if stab[0] <= round]
        if sum(when == round for when, _room in stabs) < most_a_round:
            for room in range(1, len(Maurice().rooms) + 1):
                with suppress(IllegalMove):  # the room is empty, or this would leave a later stab's empty
                    cost = actual[-1] - totals(order, [*stabs, (round, room)])[-1]
                    yield _blow(order, earlier, round, room, cost)


def _blow(order: Order, earlier: Stabs, round: int, room: int, cost: int) -> Blow:
    guests = [card.with_arrival(at) for at, card in enumerate(order)]
    before = _during(guests, earlier, round)
    return Blow(round, room, cost, before, arrival_round(before.stab(room)[0].stabbed[-1], guests))


def _during(order: Order, stabs: Stabs, round: int) -> Maurice[Any]:
    """Gives the position after that round's welcome, and after its stabs among those given."""
    maurice: Maurice[Any] = Maurice()
    for now, card in enumerate(order[: round + 1]):
        maurice = maurice.investigate()[0].welcome(card)[0]
        for room in (room for when, room in stabs if when == now):
            maurice = maurice.stab(room)[0]
    return maurice
