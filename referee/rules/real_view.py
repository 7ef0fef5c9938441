"""The known position of a game with real cards: Maurice's side, and what the player has reported of theirs."""

from enum import StrEnum
from typing import Any, NamedTuple

from referee.rules.allowance import ActionAllowance
from referee.rules.cards import Card, Guest
from referee.rules.deals import reshuffle_round
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.rules.maurice import Maurice
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Burial, NextStepMove
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import MoneyCount, Result
from referee.rules.stacking import STEPS


class RealGameStage(StrEnum):
    """The stage that a game with real cards has reached."""

    SETUP = "setup"
    CARD = "card"  # only when the player deals for Maurice
    WELCOME = "welcome"
    ACTIONS = "actions"
    END = "end"
    SCORING = "count"
    OVER = "over"


ADVANCE_BY_STAGE = {
    RealGameStage.SETUP: NextStepMove.READY,
    RealGameStage.WELCOME: NextStepMove.ACT,
    RealGameStage.ACTIONS: NextStepMove.INVESTIGATE,
    RealGameStage.END: NextStepMove.CLOSE,
}


class StabOrBurial(NamedTuple):
    """The record of a stab with its victim, or of a burial with its corpse if that corpse was stabbed."""

    round: int
    move: Stab | Burial
    guest: Guest | Card | None


class RealCardsView(NamedTuple):
    """All that the referee can show of a game with real cards at one moment."""

    level: Level
    house_rules: frozenset[HouseRule]
    following: bool  # The player deals for Maurice, and enters each card.
    stage: RealGameStage = RealGameStage.SETUP
    step: int = 0  # of the setup
    round: int = 0
    maurice: Maurice[Any] = Maurice()  # of cards in a stacked game, and else of guests
    revealed: tuple[Guest | Card, ...] = ()
    allowance: ActionAllowance = ActionAllowance(0, False)  # an upper bound, since only stabs are counted against it
    burials: int = 0
    unburied: tuple[Guest | Card, ...] = ()  # only the corpses of stabs
    stabs_and_burials: tuple[StabOrBurial, ...] = ()
    score_pad: ScorePad | None = None
    result: Result | None = None
    stacked: bool = False  # The real cards are in the order of the seed's deal.
    is_guided: bool = False  # The setup takes the player through stacking the cards.
    maurice_top: int | None = None  # with open backs, the value of the top card of a deck that the referee knows
    has_buried: bool = False  # during this round's actions

    @property
    def rules(self) -> Rules:
        return Rules.of(self.house_rules)

    @property
    def setup_steps(self) -> tuple[str, ...]:
        """The ids of the steps of this game's setup, in order."""
        if self.stacked:
            return ("stacked", *STEPS, "inn") if self.is_guided else ("stacked", "inn")
        return ("draw", "piles", "inn") if self.following else ("set-aside", "inn")

    @property
    def setup_step(self) -> str | None:
        """The id of the current step of the setup, or None once the setup is over."""
        return self.setup_steps[self.step] if self.stage is RealGameStage.SETUP else None

    @property
    def can_stack(self) -> bool:
        """Whether the player may begin to stack the cards now, or start the stacking again."""
        return self.setup_step in ("stacked", "deal", "gather")

    @property
    def onward(self) -> NextStepMove | None:
        """The move that ends the current stage with nothing more to report, if it has one."""
        return ADVANCE_BY_STAGE.get(self.stage)

    @property
    def in_round(self) -> bool:
        """Whether a round is being played, rather than the setup or the scoring."""
        return self.round > 0 and self.stage not in (RealGameStage.SCORING, RealGameStage.OVER)

    @property
    def has_real_cards(self) -> bool:
        return True

    @property
    def finished(self) -> bool:
        return self.stage is RealGameStage.OVER

    @property
    def waiting(self) -> QuestionKind | None:
        """The kind of question that the next move answers: a stage, or a line of the scoring."""
        if self.finished:
            return None
        return self.score_pad.question if self.score_pad else QuestionKind(self.stage)

    def stabs_and_burials_in(self, round: int) -> list[StabOrBurial]:
        """List the stabs and burials of one round."""
        return [entry for entry in self.stabs_and_burials if entry.round == round]

    def unburied_since(self, round: int) -> dict[int, Guest | Card]:
        """Return the unburied stabbed corpses that were dead by the end of a round, by their number from 1."""
        dead = {entry.guest.id for entry in self.stabs_and_burials if entry.guest and entry.round <= round}
        return {nth: corpse for nth, corpse in enumerate(self.unburied, 1) if corpse.id in dead}

    @property
    def top_is_unread(self) -> bool:
        """Whether the player may read the back of Maurice's top card, which the referee cannot see."""
        has_cards = 0 < len(self.revealed) <= self.level.rounds
        return self.following and has_cards and self.rules.open_backs

    @property
    def rounds_left(self) -> int:
        return self.level.rounds - self.round

    @property
    def actions_left(self) -> int:
        """The most actions that the player can have left. With a Crypt, any number of burials may be one action."""
        return max(0, self.allowance.actions - self.has_buried)

    @property
    def moves_real_cards(self) -> bool:
        """Whether Maurice's cards are on the player's table, to be moved by hand."""
        return self.following or self.stacked

    @property
    def first_reshuffle(self) -> int:
        """The round of the player's first reshuffle. Later ones depend on cards that the referee does not see."""
        return reshuffle_round(0, self.level.player_cards)

    @property
    def buried(self) -> int:
        """The number of burials: the one on the score pad if it is entered, or else those reported so far."""
        return self.burials if self.score_pad is None or self.score_pad.buried is None else self.score_pad.buried

    @property
    def final_money(self) -> MoneyCount | None:
        """The player's final money, or None unless the game was played through its scoring."""
        return self.score_pad.money if self.score_pad and self.result else None
