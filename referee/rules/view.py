"""The visible position of a full game. It holds no seed and no deck, so nothing made from it can cheat."""

from collections import Counter
from typing import NamedTuple

from referee.rules.actions import apply
from referee.rules.aptitudes import CardType
from referee.rules.cards import PEASANT, TRAVELERS, Card
from referee.rules.deals import reshuffle_round
from referee.rules.events import Events
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.inn import Inn
from referee.rules.legal import LegalMoves
from referee.rules.levels import Level
from referee.rules.maurice import Maurice
from referee.rules.moves import Move
from referee.rules.question_kinds import QuestionKind
from referee.rules.scoring import SUDDEN_LOSSES, MoneyCount, Result, count_money


class View(NamedTuple):
    """All that the player can see of a full game at one moment."""

    level: Level
    house_rules: frozenset[HouseRule]
    round: int
    maurice: Maurice[Card]
    revealed: tuple[Card, ...]  # Maurice's cards, in the order that they came
    inn: Inn
    exit: tuple[Card, ...]
    entrance: int  # how many cards it holds
    reshuffled: frozenset[Card]  # the Entrance's cards once it has been made from the Exit
    arrival: Card | None  # the traveler waiting for a room
    actions: int  # left in this round
    free_stab: bool  # whether the house rule's stab is still to be had in this round
    result: Result | None
    maurice_top: int | None = None  # with open backs, the value of the top card of Maurice's deck
    entrance_top: int | None = None  # and of the Entrance

    @property
    def rules(self) -> Rules:
        return Rules.of(self.house_rules)

    @property
    def legal_moves(self) -> LegalMoves:
        """Every move that can be played now, once each."""
        return LegalMoves(self)

    def after(self, move: Move) -> tuple["View", Events]:
        """Return the view and the events after a move, up to the draw of a hidden card. Raises IllegalMove."""
        return apply(self, move)

    @property
    def round_over(self) -> bool:
        """Whether the round has been played through its wages, as it can be in a view from `after`."""
        return not (self.actions or self.free_stab)

    @property
    def has_real_cards(self) -> bool:
        return False

    @property
    def finished(self) -> bool:
        return self.result is not None

    @property
    def waiting(self) -> QuestionKind | None:
        """The kind of question that the next move answers, or None if the game is over."""
        return None if self.result else QuestionKind.ROOM if self.arrival else QuestionKind.ACTIONS

    @property
    def rounds_left(self) -> int:
        """The number of rounds after the current one."""
        return self.level.rounds - self.round

    @property
    def buried(self) -> int:
        """The number of burials that count toward the level's goal."""
        counts = self.rules.burial_counts
        return sum([counts(peasant=card.role is PEASANT) for grave in self.inn.graves for card in grave])

    @property
    def unburied(self) -> tuple[Card, ...]:
        return self.inn.corpses

    @property
    def lacking_for_a_stab(self) -> tuple[CardType, ...]:
        """The types of accomplice that a stab needs and the player's hand lacks."""
        held = {card.type for card in self.inn.hand}
        return tuple(type for type in self.rules.stab_price if type not in held)

    @property
    def next_reshuffle(self) -> int:
        """The round of the next reshuffle, which may lie past the end of the game."""
        still_to_draw = self.inn.rooms.count(None) - 1 if self.arrival else 0
        return reshuffle_round(self.round, self.entrance - still_to_draw)

    @property
    def money_if_scored(self) -> MoneyCount:
        """The player's money if the game were scored now."""
        inn = self.inn
        exit = Counter([card.type for card in self.exit])
        return count_money(inn.track, inn.checks, inn.annexes, exit, self.rules)

    @property
    def final_money(self) -> MoneyCount | None:
        """The player's final money, or None unless the game was played through its scoring."""
        return self.money_if_scored if self.result and self.result.reason not in SUDDEN_LOSSES else None

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The travelers never yet revealed: in Maurice's deck, in the first Entrance, or removed."""
        inn = self.inn
        seen = {self.arrival, *self.revealed, *self.exit, *self.reshuffled}
        seen.update(inn.rooms, inn.hand, inn.builders, inn.corpses, *inn.graves)
        return tuple(card for card in TRAVELERS if card not in seen)
