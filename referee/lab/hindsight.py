"""What stabs did to Maurice's score, or would have done, now that his cards are known."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from referee.rules.cards import Card, Guest
from referee.rules.errors import IllegalMove
from referee.rules.maurice import Maurice, arrival_round, trace

Order = Sequence[Guest | Card]
Stabs = list[tuple[int, int]]  # each round and room, in the order played


class StabImpact(NamedTuple):
    """A stab, and the francs that it takes off Maurice's final score."""

    round: int
    room: int
    cost: int
    before: Maurice[Any]  # his inn just before the stab
    arrival: int  # the round in which the victim came

    @property
    def victim(self) -> Guest | Card:
        victim: Guest | Card = self.before.rooms[self.room - 1]  # type: ignore[assignment]
        return victim


def totals(order: Order, stabs: Stabs) -> list[int]:
    """Return Maurice's score after each round, given the order of his cards and the stabs."""
    return [maurice.score for maurice in trace(order, stabs)] if len(order) > 1 else []


def measure_stabs_made(order: Order, stabs: Stabs) -> list[StabImpact]:
    """Measure what each stab that was made cost Maurice.

    Each is measured after the earlier ones and without the later, so that the costs add up.
    """
    scores = [totals(order, stabs[:made])[-1] for made in range(len(stabs) + 1)] if stabs else []
    return [
        _impact(order, stabs[:nth], round, room, scores[nth] - scores[nth + 1])
        for nth, (round, room) in enumerate(stabs)
    ]


def measure_stabs_missed(order: Order, stabs: Stabs, most_per_round: int) -> list[StabImpact]:
    """Measure what each single further stab would have cost Maurice, the costliest first.

    The stabs that were made are kept, in their rounds and rooms.
    """
    return sorted(_further_stabs(order, stabs, most_per_round), key=lambda stab: -stab.cost)


def _further_stabs(order: Order, stabs: Stabs, most_per_round: int) -> Iterator[StabImpact]:
    """Yield each single stab that could be added to those made, with its cost."""
    actual = totals(order, stabs)
    for round in range(1, len(order)):
        earlier = [stab for stab in stabs if stab[0] <= round]
        if sum(when == round for when, _room in stabs) < most_per_round:
            for room in range(1, len(Maurice().rooms) + 1):
                with suppress(IllegalMove):  # the room is empty, or this would leave a later stab's empty
                    cost = actual[-1] - totals(order, [*stabs, (round, room)])[-1]
                    yield _impact(order, earlier, round, room, cost)


def _impact(order: Order, earlier: Stabs, round: int, room: int, cost: int) -> StabImpact:
    """Describe a stab, finding its victim by replaying Maurice's cards and the `earlier` stabs."""
    guests = [card.with_arrival(at) for at, card in enumerate(order)]
    before = _maurice_during(guests, earlier, round)
    return StabImpact(round, room, cost, before, arrival_round(before.stab(room)[0].stabbed[-1], guests))


def _maurice_during(order: Order, stabs: Stabs, round: int) -> Maurice[Any]:
    """Return Maurice's inn after a round's welcome, and after that round's stabs among those given."""
    maurice: Maurice[Any] = Maurice()
    for now, card in enumerate(order[: round + 1]):
        maurice = maurice.investigate()[0].welcome(card)[0]
        for room in (room for when, room in stabs if when == now):
            maurice = maurice.stab(room)[0]
    return maurice
