"""The levels of difficulty, which set the makeup of Maurice's deck and the number of corpses to bury."""

from dataclasses import dataclass

from referee.rules.cards import CIVILIANS, POLICE, TRAVELERS, VALUES
from referee.rules.constants import PEASANTS_IN_BISTRO, PEASANTS_IN_HAND, ROOMS
from referee.rules.errors import RuleError

FEWEST_FOR_PLAYER = 16
MOST_BURIALS = len(TRAVELERS) + PEASANTS_IN_HAND + PEASANTS_IN_BISTRO


@dataclass(frozen=True, slots=True)
class Level:
    """A level of difficulty. Making an impossible one raises RuleError (R11).

    `values` counts Maurice's travelers worth 8, 12, 18 and 26F, not including the police.
    """

    name: str
    police: int
    values: tuple[int, ...]
    burials: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", tuple(self.values))
        if len(self.values) != len(VALUES):
            raise RuleError("level-values", given=len(self.values))
        if not 0 <= self.police <= len(POLICE):
            raise RuleError("level-police", wanted=self.police, most=len(POLICE))
        for place, (value, wanted) in enumerate(zip(VALUES, self.values, strict=True), 1):
            if not 0 <= wanted <= len(CIVILIANS[value]):
                raise RuleError("level-value", wanted=wanted, value=value, most=len(CIVILIANS[value]), place=place)
        if self.travelers <= self.piles:
            raise RuleError("level-few", travelers=self.travelers, least=self.piles + 1)
        if self._cards_not_for_maurice < FEWEST_FOR_PLAYER:
            raise RuleError("level-many", left=self._cards_not_for_maurice, least=FEWEST_FOR_PLAYER)
        if not 0 <= self.burials <= MOST_BURIALS:
            raise RuleError("level-burials", wanted=self.burials, most=MOST_BURIALS)

    @property
    def columns(self) -> tuple[int, tuple[int, ...], int]:
        """The police, values and burials of this level, by which levels are compared whatever their names."""
        return self.police, self.values, self.burials

    @property
    def travelers(self) -> int:
        """The number of Maurice's cards that are not police."""
        return sum(self.values)

    @property
    def piles(self) -> int:
        """The number of piles that make up Maurice's deck: one for each officer, and at least one."""
        return max(self.police, 1)

    @property
    def pile_sizes(self) -> tuple[int, ...]:
        """The number of cards in each pile of Maurice's deck from the top, its officer included."""
        size, larger = divmod(self.rounds, self.piles)
        return tuple(size + (pile < larger) for pile in range(self.piles))

    @property
    def rounds(self) -> int:
        """The number of rounds: one for each of Maurice's cards, except the one that starts in room 1."""
        return self.travelers - 1 + self.police

    @property
    def removed(self) -> int:
        """The number of cards removed unseen, so that the player's deck is a multiple of four (R7)."""
        return self._cards_not_for_maurice % ROOMS

    @property
    def player_cards(self) -> int:
        """The number of cards in the player's deck at the start."""
        return self._cards_not_for_maurice - self.removed

    @property
    def _cards_not_for_maurice(self) -> int:
        return len(TRAVELERS) - self.police - self.travelers

    def customised(
        self, police: int | None = None, values: tuple[int, ...] | None = None, burials: int | None = None
    ) -> "Level":
        """Return a level named `custom` with the given figures changed, or this level if none is given."""
        if police is None and values is None and burials is None:
            return self
        return Level(
            "custom",
            self.police if police is None else police,
            self.values if values is None else values,
            self.burials if burials is None else burials,
        )


EASY = Level("easy", 3, (6, 5, 4, 4), 7)
NORMAL = Level("normal", 2, (4, 5, 6, 4), 7)
EXPERT = Level("expert", 2, (3, 5, 5, 6), 8)
LEVELS = {level.name: level for level in (EASY, NORMAL, EXPERT)}
