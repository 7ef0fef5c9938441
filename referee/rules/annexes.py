"""The 24 annexes and the Barn, with their effects, which the engine and the printed text both read from here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from referee.rules.aptitudes import Action, CardType


class EffectTiming(StrEnum):
    """The moment of the game at which an annex's effect applies."""

    BUILT = "built"
    ALWAYS = "always"
    WELCOME = "welcome"
    LEAVE = "leave"
    WAGES = "wages"
    END = "end"


class EffectKind(StrEnum):
    """A kind of effect that an annex can have."""

    FRANCS = "francs"
    FRANCS_PER_ANNEX = "francs-per-annex"  # of the annex's own type
    KEY = "key"
    MARK = "mark"  # the room where Room Service is paid
    ROOM_SERVICE = "room-service"
    DISCOUNT = "discount"
    ANY_NUMBER = "any-number"
    PEASANTS = "peasants"
    ACCOMPLICES_RETURN = "accomplices-return"
    RENT = "rent"
    SPARED_WAGE = "spared-wage"
    FRANCS_PER_EXIT = "francs-per-exit"  # of the annex's own type
    FRANCS_PER_CHECK = "francs-per-check"


_WHEN = {
    EffectKind.FRANCS: EffectTiming.BUILT,
    EffectKind.FRANCS_PER_ANNEX: EffectTiming.BUILT,
    EffectKind.KEY: EffectTiming.BUILT,
    EffectKind.MARK: EffectTiming.BUILT,
    EffectKind.ROOM_SERVICE: EffectTiming.WELCOME,
    EffectKind.RENT: EffectTiming.LEAVE,
    EffectKind.SPARED_WAGE: EffectTiming.WAGES,
    EffectKind.FRANCS_PER_EXIT: EffectTiming.END,
    EffectKind.FRANCS_PER_CHECK: EffectTiming.END,
}


class Effect(NamedTuple):
    """One effect of an annex: its kind, its size, and the action that it concerns, if any."""

    power: EffectKind
    amount: int = 1
    action: Action | None = None

    @property
    def when(self) -> EffectTiming:
        return _WHEN.get(self.power, EffectTiming.ALWAYS)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Annex:
    """A building that the player can add to their inn. It holds as many corpses as its rank."""

    id: str
    type: CardType | None
    rank: int
    effects: tuple[Effect, ...]

    def amount(self, power: EffectKind) -> int:
        """Return the total size of this annex's effects of one kind, or 0 if it has none."""
        return sum(effect.amount for effect in self.effects if effect.power is power)

    @property
    def takes_a_room(self) -> bool:
        """Whether the player must choose one of their rooms when they build this annex."""
        return any(effect.power in (EffectKind.KEY, EffectKind.MARK) for effect in self.effects)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _annex_by_id, (self.id,)


def _annex_by_id(id: str) -> Annex:
    return ANNEXES[id]


_PER_ANNEX = Effect(EffectKind.FRANCS_PER_ANNEX, 1)
_PER_EXIT = (Effect(EffectKind.FRANCS, 4), Effect(EffectKind.FRANCS_PER_EXIT, 4))

BARN = Annex("barn", None, 1, ())
ANNEXES = {
    annex.id: annex
    for annex in (
        BARN,
        Annex("vegetable-garden", CardType.ARTISAN, 0, (_PER_ANNEX,)),
        Annex("workshop", CardType.ARTISAN, 1, (Effect(EffectKind.DISCOUNT, 1, Action.BUILD),)),
        Annex("distillery", CardType.ARTISAN, 2, (Effect(EffectKind.SPARED_WAGE, 1),)),
        Annex("gardens", CardType.ARTISAN, 3, (Effect(EffectKind.RENT, 2),)),
        Annex("park", CardType.ARTISAN, 3, _PER_EXIT),
        Annex("butchers-shop", CardType.ARTISAN, 3, (Effect(EffectKind.ANY_NUMBER, action=Action.KILL),)),
        Annex("kiosk", CardType.MERCHANT, 0, (_PER_ANNEX,)),
        Annex("parlor", CardType.MERCHANT, 1, (Effect(EffectKind.DISCOUNT, 1, Action.BRIBE),)),
        Annex("room-service", CardType.MERCHANT, 2, (Effect(EffectKind.MARK), Effect(EffectKind.ROOM_SERVICE))),
        Annex("grocery", CardType.MERCHANT, 3, _PER_EXIT),
        Annex("store", CardType.MERCHANT, 3, (Effect(EffectKind.ANY_NUMBER, action=Action.BRIBE),)),
        Annex("brewery", CardType.MERCHANT, 3, (Effect(EffectKind.PEASANTS, 4),)),
        Annex("altar", CardType.RELIGIOUS, 0, (_PER_ANNEX,)),
        Annex("room", CardType.RELIGIOUS, 1, (Effect(EffectKind.KEY),)),
        Annex("abbots-cellar", CardType.RELIGIOUS, 2, (Effect(EffectKind.DISCOUNT, 1, Action.BURY),)),
        Annex("chapel", CardType.RELIGIOUS, 3, (Effect(EffectKind.ACCOMPLICES_RETURN, action=Action.BURY),)),
        Annex("crypt", CardType.RELIGIOUS, 3, (Effect(EffectKind.ANY_NUMBER, action=Action.BURY),)),
        Annex("bishopric", CardType.RELIGIOUS, 3, _PER_EXIT),
        Annex("large-chandelier", CardType.NOBLE, 0, (Effect(EffectKind.FRANCS, 4),)),
        Annex("king-size-bed", CardType.NOBLE, 1, (Effect(EffectKind.FRANCS, 6),)),
        Annex("dining-room", CardType.NOBLE, 2, (Effect(EffectKind.FRANCS, 9),)),
        Annex("stables", CardType.NOBLE, 3, _PER_EXIT),
        Annex("detached-house", CardType.NOBLE, 3, (Effect(EffectKind.FRANCS, 18),)),
        Annex("greenhouse", CardType.NOBLE, 3, (Effect(EffectKind.FRANCS_PER_CHECK, 3),)),
    )
}
