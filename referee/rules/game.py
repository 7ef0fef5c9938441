"""A full game, in which the referee holds every card: the visible position and the two hidden decks."""

from collections.abc import Iterable
from typing import NamedTuple

from referee.rules import actions
from referee.rules.cards import Card
from referee.rules.deals import deal, reshuffle
from referee.rules.events import Events, Reshuffled, RoundBegan
from referee.rules.house_rules import HouseRule
from referee.rules.inn import Inn
from referee.rules.legal import LegalMoves
from referee.rules.levels import NORMAL, Level
from referee.rules.maurice import Maurice
from referee.rules.moves import Move
from referee.rules.notation import parse_move
from referee.rules.scoring import Result
from referee.rules.view import View


class Game(NamedTuple):
    """A full game at one moment. It is immutable: `play` returns the next one, with the move's `events`."""

    view: View
    seed: str
    deck: tuple[Card, ...]  # Maurice's, from the top
    entrance: tuple[Card, ...]
    reshuffles: int = 0
    events: Events = ()

    @staticmethod
    def new(level: Level = NORMAL, *, seed: str, house_rules: Iterable[HouseRule | str] = ()) -> "Game":
        """Deal a new game from a seed, ready for its first move."""
        dealt = deal(level, seed)
        view = View(
            level=level,
            house_rules=frozenset(map(HouseRule, house_rules)),
            round=0,
            maurice=Maurice[Card]().welcome(dealt.room1)[0],
            revealed=(dealt.room1,),
            inn=Inn(),
            exit=(),
            entrance=len(dealt.player),
            reshuffled=frozenset(),
            arrival=None,
            actions=0,
            free_stab=False,
            result=None,
        )
        return Game(view, dealt.seed, dealt.order[1:], dealt.player)._next_round()._with_open_backs()

    @property
    def legal_moves(self) -> LegalMoves:
        return LegalMoves(self.view)

    @property
    def result(self) -> Result | None:
        return self.view.result

    def play(self, move: Move | str) -> "Game":
        """Return the game after a move, given as an object or in notation. Raises IllegalMove with the reason."""
        before = self.view
        view, events = actions.apply(before, parse_move(move) if isinstance(move, str) else move)
        game = Game(view, self.seed, self.deck, self.entrance, self.reshuffles, events)
        if before.arrival:
            return game._draw()._with_open_backs()
        return game._next_round()._with_open_backs() if view.round_over and not view.result else game

    def _with_open_backs(self) -> "Game":
        """Return the game with the value of each deck's top card in its view, if the open-backs rule applies."""
        if not self.view.rules.open_backs:
            return self
        maurice_value, entrance_value = (deck[0].value if deck else None for deck in (self.deck, self.entrance))
        return self._replace(view=self.view._replace(maurice_top=maurice_value, entrance_top=entrance_value))

    def _next_round(self) -> "Game":
        """Begin the next round: Maurice welcomes his next card, and the player's first traveler is drawn."""
        view, arrival = self.view, self.deck[0]
        maurice, events = view.maurice.welcome(arrival)
        allowance = view.rules.allowance
        view = view._replace(
            round=view.round + 1,
            maurice=maurice,
            revealed=(*view.revealed, arrival),
            actions=allowance.actions,
            free_stab=allowance.free_stab,
        )
        events = (*self.events, RoundBegan(view.round), *events)
        return Game(view, self.seed, self.deck[1:], self.entrance, self.reshuffles, events)._draw()

    def _draw(self) -> "Game":
        """Draw the player's next traveler, reshuffling if need be (R8). The round's last takes the room left."""
        view, seed, deck, entrance, reshuffles, events = self
        rooms = view.inn.rooms
        if not entrance:
            if not view.exit:
                return self
            reshuffles += 1
            entrance = reshuffle(view.level, seed, reshuffles, view.exit)
            view = view._replace(exit=(), reshuffled=frozenset(entrance))
            events += (Reshuffled(len(entrance)),)
        arrival = entrance[0]
        known = view.reshuffled - {arrival} if reshuffles else view.reshuffled
        view = view._replace(arrival=arrival, entrance=len(entrance) - 1, reshuffled=known)
        if rooms.count(None) == 1:
            view, seated = actions.place(view, rooms.index(None) + 1)
            events += seated
        return Game(view, seed, deck, entrance[1:], reshuffles, events)
