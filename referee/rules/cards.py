"""The game's 78 cards and their roles. Each role and each card exists once, so `is` and `==` agree."""

from dataclasses import dataclass, field
from itertools import count

from referee.rules.annexes import ANNEXES, Annex
from referee.rules.aptitudes import APTITUDES, Action, CardType

VALUES = (8, 12, 18, 26)  # by rank
PEASANT_VALUE = 4


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Role:
    """What the copies of a card share: every Monk is the role `monk`."""

    id: str
    type: CardType
    rank: int
    value: int
    aptitude: Action | None
    annex: Annex | None
    copies: int
    index: int

    @property
    def guest(self) -> "Guest":
        """This role as a guest in Maurice's inn."""
        return Guest(self.value, self.type is CardType.POLICE)

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _role_by_id, (self.id,)


@dataclass(frozen=True, slots=True)
class Guest:
    """A card in Maurice's inn, reduced to its value and whether it is police. `str()` gives `12`, or `P12`.

    Guests with the same value and kind are equal. In a game, their `id` tells them apart, as it does cards.
    """

    value: int
    is_police: bool
    arrival: int | None = field(default=None, compare=False, repr=False)  # the round in which they came

    @property
    def id(self) -> str:
        return f"guest-{self.arrival}"

    def with_arrival(self, round: int) -> "Guest":
        """Return a copy of this guest, marked with the round in which they arrive."""
        return Guest(self.value, self.is_police, round)

    @property
    def rank(self) -> int:
        return VALUES.index(self.value)

    @property
    def guest(self) -> "Guest":
        """This guest itself, so that a guest can be used wherever a card can."""
        return self

    def __str__(self) -> str:
        return f"P{self.value}" if self.is_police else str(self.value)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Card:
    """One traveler or peasant. It repeats its role's facts, which the engine reads at every move."""

    id: str
    role: Role
    type: CardType
    rank: int
    value: int
    is_police: bool
    index: int

    @property
    def guest(self) -> Guest:
        """This card as a guest in Maurice's inn."""
        return Guest(self.value, self.is_police)

    def with_arrival(self, _round: int) -> "Card":
        """Return this card unchanged: unlike a guest, it needs no round of arrival to have an id."""
        return self

    def __repr__(self) -> str:
        return f"<{self.id}>"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _card_by_id, (self.id,)


def _role_by_id(id: str) -> Role:
    return ROLES[id]


def _card_by_id(id: str) -> Card:
    return CARDS[id]


# This order feeds the shuffle: changing it changes every deal.
_COPIES_AND_ANNEXES = (
    ("cultivator", 4, "vegetable-garden"),
    ("mechanic", 4, "workshop"),
    ("distiller", 3, "distillery"),
    ("gardener", 1, "gardens"),
    ("landscaper", 1, "park"),
    ("butcher", 1, "butchers-shop"),
    ("newsboy", 4, "kiosk"),
    ("representative", 4, "parlor"),
    ("concierge", 3, "room-service"),
    ("grocer", 1, "grocery"),
    ("shopkeeper", 1, "store"),
    ("brewer", 1, "brewery"),
    ("novice", 4, "altar"),
    ("monk", 4, "room"),
    ("abbot", 3, "abbots-cellar"),
    ("priest", 1, "chapel"),
    ("archbishop", 1, "crypt"),
    ("bishop", 1, "bishopric"),
    ("baron", 4, "large-chandelier"),
    ("viscount", 4, "king-size-bed"),
    ("count", 3, "dining-room"),
    ("duke", 1, "stables"),
    ("marquis", 1, "detached-house"),
    ("prince", 1, "greenhouse"),
)
_POLICE_BY_RANK = (("peacekeeper", 4), ("brigadier", 4), ("brigadier-chief", 3), ("major", 3))


def _build_roles() -> list[Role]:
    roles: list[Role] = []
    for id, copies, annex_id in _COPIES_AND_ANNEXES:
        annex = ANNEXES[annex_id]
        assert annex.type
        aptitude = APTITUDES.get(annex.type)
        roles.append(Role(id, annex.type, annex.rank, VALUES[annex.rank], aptitude, annex, copies, len(roles)))
    for rank, (id, copies) in enumerate(_POLICE_BY_RANK):
        roles.append(Role(id, CardType.POLICE, rank, VALUES[rank], Action.KILL, None, copies, len(roles)))
    return [*roles, Role("peasant", CardType.PEASANT, 0, PEASANT_VALUE, None, None, 8, len(roles))]


_index = count()
ROLES = {role.id: role for role in _build_roles()}
CARDS = {
    f"{role.id}-{copy}": Card(
        f"{role.id}-{copy}", role, role.type, role.rank, role.value, role.type is CardType.POLICE, next(_index)
    )
    for role in ROLES.values()
    for copy in range(1, role.copies + 1)
}
PEASANT = ROLES["peasant"]
PEASANTS = tuple(card for card in CARDS.values() if card.role is PEASANT)
TRAVELERS = tuple(card for card in CARDS.values() if card.role is not PEASANT)
POLICE = tuple(card for card in TRAVELERS if card.is_police)
CIVILIANS = {value: tuple(c for c in TRAVELERS if c.value == value and not c.is_police) for value in VALUES}
GUESTS = {str(guest): guest for guest in (Guest(value, police) for police in (False, True) for value in VALUES)}
