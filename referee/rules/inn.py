"""The player's inn: rooms, hand, annexes, corpses and money."""

from functools import lru_cache
from typing import NamedTuple

from referee.rules.annexes import BARN, Annex, EffectKind
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANTS, Card
from referee.rules.constants import (
    CHECK,
    PEASANTS_IN_BISTRO,
    PEASANTS_IN_HAND,
    PEASANTS_PER_BRIBE,
    RENT,
    ROOMS,
    STARTING_FRANCS,
    WAGE,
)


class AnnexPowers(NamedTuple):
    """The lasting effects of a set of annexes, added up (R12)."""

    discounts: dict[Action, int]
    any_number: frozenset[Action]
    accomplices_return: frozenset[Action]
    peasants: int
    rent: int
    spared_wages: int


@lru_cache(maxsize=1024)
def _powers(annexes: tuple[Annex, ...]) -> AnnexPowers:
    """Add up the lasting effects of these annexes."""
    effects = [effect for annex in annexes for effect in annex.effects]

    def amounts(power: EffectKind, action: Action | None = None) -> list[int]:
        return [effect.amount for effect in effects if effect.power is power and effect.action is action]

    return AnnexPowers(
        discounts={action: sum(amounts(EffectKind.DISCOUNT, action)) for action in Action},
        any_number=frozenset(e.action for e in effects if e.action and e.power is EffectKind.ANY_NUMBER),
        accomplices_return=frozenset(
            e.action for e in effects if e.action and e.power is EffectKind.ACCOMPLICES_RETURN
        ),
        peasants=max([PEASANTS_PER_BRIBE, *amounts(EffectKind.PEASANTS)]),
        rent=sum(amounts(EffectKind.RENT)),
        spared_wages=sum(amounts(EffectKind.SPARED_WAGE)),
    )


class Inn(NamedTuple):
    """The player's side of a full game.

    `rooms`, `keys` and `services` run from room 1. `graves[n]` holds the corpses under `annexes[n]`.
    """

    rooms: tuple[Card | None, ...] = (None,) * ROOMS
    keys: tuple[bool, ...] = (True,) + (False,) * (ROOMS - 1)
    services: tuple[bool, ...] = (False,) * ROOMS
    hand: tuple[Card, ...] = PEASANTS[:PEASANTS_IN_HAND]
    bistro: tuple[Card, ...] = PEASANTS[PEASANTS_IN_HAND : PEASANTS_IN_HAND + PEASANTS_IN_BISTRO]
    annexes: tuple[Annex, ...] = (BARN,)
    graves: tuple[tuple[Card, ...], ...] = ((),)
    builders: tuple[Card, ...] = ()  # the cards that became annexes
    corpses: tuple[Card, ...] = ()  # unburied
    track: int = STARTING_FRANCS
    checks: int = 0

    @property
    def powers(self) -> AnnexPowers:
        return _powers(self.annexes)

    @property
    def money(self) -> int:
        return self.track + CHECK * self.checks

    @property
    def free_graves(self) -> dict[Annex, int]:
        """The number of free graves under each annex that has any."""
        free: dict[Annex, int] = {}
        for annex, corpses in zip(self.annexes, self.graves, strict=True):
            if annex.rank > len(corpses):
                free[annex] = free.get(annex, 0) + annex.rank - len(corpses)
        return free

    @property
    def rent(self) -> int:
        """The francs that the player would collect from their rooms and annexes if the round ended now."""
        paying_rooms = sum([key for key, guest in zip(self.keys, self.rooms, strict=True) if guest])
        return RENT * paying_rooms + self.powers.rent

    @property
    def wages(self) -> int:
        """The francs that the player would owe their accomplices if the round ended now."""
        return WAGE * max(0, len(self.hand) - self.powers.spared_wages)

    @property
    def has_police(self) -> bool:
        return any(guest and guest.is_police for guest in self.rooms)

    def cost(self, action: Action, ranks: int) -> int:
        """Return the fewest accomplices that pay for an action on targets whose ranks add up to `ranks` (R12)."""
        return max(0, ranks - self.powers.discounts[action])

    def rooms_for(self, annex: Annex) -> tuple[int, ...]:
        """Return the rooms in which this annex could put its key or its Room Service mark."""
        if not annex.takes_a_room:
            return ()
        taken = self.keys if annex.amount(EffectKind.KEY) else self.services
        return tuple(room for room, is_taken in enumerate(taken, 1) if not is_taken)
