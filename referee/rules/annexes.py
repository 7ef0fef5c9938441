"""The 24 annexes and the Barn, with their effects, which the engine and the printed text both read from here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from referee.rules.aptitudes import Action, Type


class When(StrEnum):
    """The moment of the game at which an annex's effect applies."""

    BUILT = "built"
    ALWAYS = "always"
    WELCOME = "welcome"
    LEAVE = "leave"
    WAGES = "wages"
    END = "end"


class Power(StrEnum):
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
    Power.FRANCS: When.BUILT,
    Power.FRANCS_PER_ANNEX: When.BUILT,
    Power.KEY: When.BUILT,
    Power.MARK: When.BUILT,
    Power.ROOM_SERVICE: When.WELCOME,
    Power.RENT: When.LEAVE,
    Power.SPARED_WAGE: When.WAGES,
    Power.FRANCS_PER_EXIT: When.END,
    Power.FRANCS_PER_CHECK: When.END,
}


class Effect(NamedTuple):
    """One effect of an annex: its kind, its size, and the action that it concerns, if any."""

    power: Power
    amount: int = 1
    action: Action | None = None

    @property
    def when(self) -> When:
        return _WHEN.get(self.power, When.ALWAYS)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Annex:
    """A building that the player can add to their inn. It holds as many corpses as its rank."""

    id: str
    type: Type | None
    rank: int
    effects: tuple[Effect, ...]

    def amount(self, power: Power) -> int:
        """Return the total size of this annex's effects of one kind, or 0 if it has none."""
        return sum(effect.amount for effect in self.effects if effect.power is power)

    @property
    def takes_a_room(self) -> bool:
        """Whether the player must choose one of their rooms when they build this annex."""
        return any(effect.power in (Power.KEY, Power.MARK) for effect in self.effects)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _annex_by_id, (self.id,)


def _annex_by_id(id: str) -> Annex:
    return ANNEXES[id]


_PER_ANNEX = Effect(Power.FRANCS_PER_ANNEX, 1)
_PER_EXIT = (Effect(Power.FRANCS, 4), Effect(Power.FRANCS_PER_EXIT, 4))

BARN = Annex("barn", None, 1, ())
ANNEXES = {
    annex.id: annex
    for annex in (
        BARN,
        Annex("vegetable-garden", Type.ARTISAN, 0, (_PER_ANNEX,)),
        Annex("workshop", Type.ARTISAN, 1, (Effect(Power.DISCOUNT, 1, Action.BUILD),)),
        Annex("distillery", Type.ARTISAN, 2, (Effect(Power.SPARED_WAGE, 1),)),
        Annex("gardens", Type.ARTISAN, 3, (Effect(Power.RENT, 2),)),
        Annex("park", Type.ARTISAN, 3, _PER_EXIT),
        Annex("butchers-shop", Type.ARTISAN, 3, (Effect(Power.ANY_NUMBER, action=Action.KILL),)),
        Annex("kiosk", Type.MERCHANT, 0, (_PER_ANNEX,)),
        Annex("parlor", Type.MERCHANT, 1, (Effect(Power.DISCOUNT, 1, Action.BRIBE),)),
        Annex("room-service", Type.MERCHANT, 2, (Effect(Power.MARK), Effect(Power.ROOM_SERVICE))),
        Annex("grocery", Type.MERCHANT, 3, _PER_EXIT),
        Annex("store", Type.MERCHANT, 3, (Effect(Power.ANY_NUMBER, action=Action.BRIBE),)),
        Annex("brewery", Type.MERCHANT, 3, (Effect(Power.PEASANTS, 4),)),
        Annex("altar", Type.RELIGIOUS, 0, (_PER_ANNEX,)),
        Annex("room", Type.RELIGIOUS, 1, (Effect(Power.KEY),)),
        Annex("abbots-cellar", Type.RELIGIOUS, 2, (Effect(Power.DISCOUNT, 1, Action.BURY),)),
        Annex("chapel", Type.RELIGIOUS, 3, (Effect(Power.ACCOMPLICES_RETURN, action=Action.BURY),)),
        Annex("crypt", Type.RELIGIOUS, 3, (Effect(Power.ANY_NUMBER, action=Action.BURY),)),
        Annex("bishopric", Type.RELIGIOUS, 3, _PER_EXIT),
        Annex("large-chandelier", Type.NOBLE, 0, (Effect(Power.FRANCS, 4),)),
        Annex("king-size-bed", Type.NOBLE, 1, (Effect(Power.FRANCS, 6),)),
        Annex("dining-room", Type.NOBLE, 2, (Effect(Power.FRANCS, 9),)),
        Annex("stables", Type.NOBLE, 3, _PER_EXIT),
        Annex("detached-house", Type.NOBLE, 3, (Effect(Power.FRANCS, 18),)),
        Annex("greenhouse", Type.NOBLE, 3, (Effect(Power.FRANCS_PER_CHECK, 3),)),
    )
}
