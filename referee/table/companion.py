"""A game whose player's side is real cards: the referee runs Maurice, and knows of the player what they tell it."""

from functools import reduce
from typing import NamedTuple

from referee.rules.cards import GUESTS, Guest
from referee.rules.deals import deal
from referee.rules.errors import IllegalMove
from referee.rules.events import Events, RoundBegan
from referee.rules.figures import ACTIONS
from referee.rules.house_rules import HouseRule
from referee.rules.levels import MOST_BURIALS
from referee.rules.maurice import Maurice
from referee.rules.scoring import Count, Outcome, Reason, Result
from referee.table.count_sheet import CountSheet
from referee.table.setup import Mode, Setup

SETUP_STEPS = {Mode.DEALT: ("set-aside", "inn"), Mode.FOLLOW: ("draw", "piles", "inn")}
IN_ROUND = ("card", "welcome", "actions", "end")
# The move that says "nothing happened" at each stage.
ONWARD = {"setup": "ready", "welcome": "act", "actions": "investigate", "end": "close"}


class Companion(NamedTuple):
    """A position. `play` takes a move of the journal, as docs/saves.md lists them."""

    setup: Setup
    order: tuple[Guest, ...]  # Maurice's cards, when the referee deals them
    stage: str = "setup"  # then those of IN_ROUND, "count" and "over"
    step: int = 0  # of the setup
    round: int = 0
    maurice: Maurice[Guest] = Maurice()
    revealed: tuple[Guest, ...] = ()
    stabs: int = 0  # in this round
    burials: int = 0
    unburied: tuple[Guest, ...] = ()  # of those stabbed
    sheet: CountSheet | None = None
    result: Result | None = None
    past: tuple[str, ...] = ()  # the moves so far, with wrong cards mended
    events: Events = ()

    @staticmethod
    def new(setup: Setup) -> "Companion":
        order = deal(setup.level, setup.seed).order if setup.seed else ()
        return Companion(setup, tuple(card.guest for card in order))

    @property
    def finished(self) -> bool:
        return self.stage == "over"

    @property
    def waiting(self) -> str | None:
        if self.stage == "count" and self.sheet:
            return self.sheet.question
        return None if self.finished else self.stage

    @property
    def buried(self) -> int:
        return self.burials if self.sheet is None or self.sheet.buried is None else self.sheet.buried

    @property
    def money(self) -> Count | None:
        """The player's final count, if there was one."""
        return self.sheet.money if self.sheet and self.result else None

    def play(self, move: str) -> "Companion":
        match move.split():
            case ["fix", round, card] if round.isdecimal() and card in GUESTS and self.setup.mode is Mode.FOLLOW:
                return self._mended(int(round), card)
        return self._replace(events=(), past=(*self.past, move))._after(move)

    def _after(self, move: str) -> "Companion":
        if self.finished:
            raise IllegalMove("game-over")
        if move == ONWARD.get(self.stage):
            return self._onward()
        match self.stage, move.split():
            case "card", ["card", card] if card in GUESTS:
                return self._reveal(GUESTS[card])
            case "actions", ["stab", room] if room.isdecimal():
                return self._stab(int(room))
            case stage, ["bury", *corpse] if stage in IN_ROUND and self.round:
                return self._bury(corpse)
            case stage, ["lose", Reason.POLICE | Reason.WAGES as reason] if stage != "setup" and self.round:
                ended = self._investigate()._replace(sheet=None)
                return ended._replace(stage="over", result=Result(Outcome.LOSS, Reason(reason)))
            case "count", ["skip"]:
                return self._replace(stage="over", sheet=None)
            case "count", _ if self.sheet:
                return self._count(self.sheet.enter(move))
        raise IllegalMove("not-now", text=move)

    def _onward(self) -> "Companion":
        if self.stage == "welcome":
            return self._replace(stage="actions")
        if self.stage == "actions":
            return self._investigate()._replace(stage="end")
        if self.stage == "end":
            return self._next_round()
        if self.step + 1 < len(SETUP_STEPS[self.setup.mode]):
            return self._replace(step=self.step + 1)
        return self._reveal(self.order[0]) if self.order else self._replace(stage="card")

    def _next_round(self) -> "Companion":
        if self.round == self.setup.level.rounds:
            return self._replace(stage="count", sheet=CountSheet(self.setup.house_rules))
        round = self.round + 1
        began = self._replace(stage="card", round=round, stabs=0, events=(*self.events, RoundBegan(round)))
        return began._reveal(self.order[round]) if self.order else began

    def _reveal(self, card: Guest) -> "Companion":
        maurice, events = self.maurice.welcome(card)
        after = self._replace(maurice=maurice, revealed=(*self.revealed, card), events=self.events + events)
        if not self.round:
            return after._next_round()
        return after._replace(stage="welcome" if self.order else "actions")  # typing a card was the welcome's answer

    def _stab(self, room: int) -> "Companion":
        maurice, events = self.maurice.stab(room)
        if self.stabs >= ACTIONS + (HouseRule.FREE_STAB in self.setup.house_rules):
            raise IllegalMove("stab-too-many")
        unburied = (*self.unburied, maurice.stabbed[-1])
        return self._replace(maurice=maurice, stabs=self.stabs + 1, unburied=unburied, events=events)

    def _bury(self, corpse: list[str]) -> "Companion":
        if self.burials >= MOST_BURIALS:
            raise IllegalMove("count-too-high", number=self.burials + 1, most=MOST_BURIALS)
        match corpse:
            case ["peasant"] if HouseRule.TRAVELERS_ONLY in self.setup.house_rules:
                return self
            case [] | ["peasant"]:
                return self._replace(burials=self.burials + 1)
            case ["stabbed", nth] if nth.isdecimal() and 0 < int(nth) <= len(self.unburied):
                unburied = self.unburied[: int(nth) - 1] + self.unburied[int(nth) :]
                return self._replace(burials=self.burials + 1, unburied=unburied)
        raise IllegalMove("not-now", text=self.past[-1])

    def _investigate(self) -> "Companion":
        maurice, events = self.maurice.investigate()
        return self._replace(maurice=maurice, events=events)

    def _count(self, sheet: CountSheet) -> "Companion":
        if sheet.question:
            return self._replace(sheet=sheet)
        result = sheet.result(self.maurice.score, self.setup.level.burials)
        return self._replace(sheet=sheet, stage="over", result=result)

    def _mended(self, round: int, card: str) -> "Companion":
        """The game as it would stand had that round's card been typed right."""
        typed = [at for at, move in enumerate(self.past) if move.startswith("card ")]
        if round >= len(typed):
            raise IllegalMove("fix-round", round=round)
        moves = [*self.past[: typed[round]], f"card {card}", *self.past[typed[round] + 1 :]]
        try:
            return reduce(Companion.play, moves, Companion.new(self.setup))._replace(events=())
        except IllegalMove as error:
            raise IllegalMove("fix-breaks-stab", room=error.facts.get("room")) from None
