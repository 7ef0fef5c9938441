"""A game that the player plays with real cards, while the referee runs Maurice and knows only what it is told."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from referee.rules.card_checks import card_conflict, card_conflicts
from referee.rules.card_list import cards_after_fix
from referee.rules.cards import GUESTS, Card, Guest
from referee.rules.constants import ROOMS
from referee.rules.deals import deal
from referee.rules.errors import IllegalMove, RuleError
from referee.rules.events import Events, RoundBegan
from referee.rules.fixes import apply_fix
from referee.rules.house_rules import HouseRule
from referee.rules.levels import MOST_BURIALS, Level
from referee.rules.maurice import RecordedMaurice
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import (
    Burial,
    EnterScoreLine,
    EnterScoringAnnexes,
    Fix,
    NextStepMove,
    RealMove,
    RepeatedCard,
    ReportLoss,
    RevealCard,
    SkippedCard,
)
from referee.rules.real_view import RealCardsView, RealGameStage, StabOrBurial
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, Outcome, Result
from referee.rules.stacking import StackingPlan, plan_stacking


class RealCardsGame(NamedTuple):
    """A game with real cards at one moment. It is immutable: `play` returns the next one, with the move's `events`."""

    view: RealCardsView
    order: tuple[Guest | Card, ...]  # Maurice's cards, when the referee knows them
    past: tuple[RealMove, ...] = ()  # the moves so far, with every fix applied
    events: Events = ()
    stacking: StackingPlan | None = None

    @staticmethod
    def new(level: Level, *, seed: str | None, house_rules: Iterable[HouseRule] = ()) -> "RealCardsGame":
        """Start a game in which Maurice's cards come from a seed. With no seed, the player deals for him."""
        order = () if seed is None else tuple(card.guest for card in deal(level, seed).order)
        return RealCardsGame(RealCardsView(level, frozenset(house_rules), following=seed is None), order)

    @staticmethod
    def stacked(level: Level, seed: str, house_rules: frozenset[HouseRule]) -> "RealCardsGame":
        """Start a game in which the player stacks the real cards in the order of a seed's deal."""
        dealt = deal(level, seed)
        return RealCardsGame(
            RealCardsView(level, house_rules, False, stacked=True), dealt.order, stacking=plan_stacking(dealt)
        )

    @staticmethod
    def recorded(level: Level, maurice: int, house_rules: frozenset[HouseRule]) -> "RealCardsGame":
        """Start a game that was played without the referee, at its scoring. `maurice` is his final score."""
        view = RealCardsView(
            level, house_rules, False, RealGameStage.SCORING, round=level.rounds, maurice=RecordedMaurice.at(maurice)
        )
        return RealCardsGame(view._replace(score_pad=ScorePad(view.rules)), ())

    @property
    def legal_moves(self) -> list[RealMove]:
        """Every move that can be played now, except for fixes."""
        view = self.view
        candidates: list[RealMove] = [*NextStepMove, *map(RevealCard, GUESTS.values()), *map(Stab, range(1, ROOMS + 1))]
        candidates += [Burial(stabbed=nth) for nth, _corpse in enumerate(view.unburied, 1)]
        candidates += [Burial(), Burial(peasant=True), *map(ReportLoss, SUDDEN_LOSSES)]
        return [*filter(self._is_legal, candidates), *_scoring_moves(view.score_pad)]

    @property
    def beginning(self) -> "RealCardsGame":
        """This game as it was before its first move."""
        view = self.view
        start = RealCardsView(view.level, view.house_rules, view.following, stacked=view.stacked)
        return RealCardsGame(start, self.order, stacking=self.stacking)

    def level_conflict(self, move: RealMove) -> RuleError | None:
        """Return why the cards that a move enters or fixes do not fit the level, unless that was already so."""
        level, before = self.view.level, self.view.revealed
        match move:
            case RevealCard(card):
                return card_conflict(level, before, card)
            case Fix(change=RevealCard() | SkippedCard() | RepeatedCard()):
                after = cards_after_fix(before, move)
            case _:
                return None
        old, new = card_conflicts(level, before), card_conflicts(level, after)
        if len(after) != len(before):  # The later cards have moved, so their doubts cannot be matched one by one.
            return next(iter(new.values())) if len(new) > len(old) else None
        return next((reason for at, reason in new.items() if at not in old or before[at] != after[at]), None)

    def play(self, move: RealMove) -> "RealCardsGame":
        """Return the game after a move. Raises IllegalMove with the reason."""
        if isinstance(move, Fix):
            return apply_fix(self, move)._replace(events=())
        view, events = _apply_move(self.view, move)
        while view.stage is RealGameStage.CARD and not view.following:
            view, arrival = _reveal(view, self.order[view.round])
            events += arrival
        if view.rules.open_backs and view.revealed:
            view = view._replace(maurice_top=next((card.value for card in self.order[len(view.revealed) :]), None))
        return RealCardsGame(view, self.order, (*self.past, move), events, self.stacking)

    def _is_legal(self, move: RealMove) -> bool:
        try:
            self.play(move)
        except IllegalMove:
            return False
        return True


def _scoring_moves(score_pad: ScorePad | None) -> list[RealMove]:
    """List every possible answer to the score pad's next question."""
    if score_pad is None or (line := score_pad.question) is None:
        return []
    if line == QuestionKind.ANNEXES:
        sizes = range(len(END_ANNEXES) + 1)
        return [EnterScoringAnnexes(annexes) for size in sizes for annexes in combinations(END_ANNEXES, size)]
    return [EnterScoreLine(line, number) for number in range(score_pad.most(line) + 1)]


def _apply_move(view: RealCardsView, move: RealMove) -> tuple[RealCardsView, Events]:
    """Return the view and the events after any move but a fix. Raises IllegalMove."""
    if view.finished:
        raise IllegalMove("game-over")
    match move:
        case NextStepMove() if move is view.onward:
            return _advance(view)
        case NextStepMove.STACK if view.can_stack:
            return view._replace(step=1, is_guided=True), ()
        case RevealCard(card) if view.stage is RealGameStage.CARD:
            return _reveal(view, card)
        case Stab(room) if view.stage is RealGameStage.ACTIONS:
            return _stab(view, room)
        case Burial(stabbed=nth) if view.in_round and (nth is None or 0 < nth <= len(view.unburied)):
            return _bury(view, move), ()
        case ReportLoss(reason) if reason in SUDDEN_LOSSES:
            return _lose(view, Result(Outcome.LOSS, reason))
        case NextStepMove.SKIP if view.score_pad:
            return view._replace(stage=RealGameStage.OVER, score_pad=None), ()
        case EnterScoreLine() | EnterScoringAnnexes() if view.score_pad:
            return _update_score_pad(view, view.score_pad.enter(move)), ()
    raise IllegalMove("not-now", text=str(move))


def _advance(view: RealCardsView) -> tuple[RealCardsView, Events]:
    """Advance to the next step of the setup, or to the next stage of the round."""
    if view.stage is RealGameStage.WELCOME:
        return view._replace(stage=RealGameStage.ACTIONS), ()
    if view.stage is RealGameStage.ACTIONS:
        maurice, events = view.maurice.investigate()
        return view._replace(stage=RealGameStage.END, maurice=maurice), events
    if view.stage is RealGameStage.END:
        return _next_round(view)
    if view.step + 1 < len(view.setup_steps):
        return view._replace(step=view.step + 1), ()
    return view._replace(stage=RealGameStage.CARD), ()


def _next_round(view: RealCardsView) -> tuple[RealCardsView, Events]:
    """Begin the next round, or the scoring after the last one."""
    if not view.rounds_left:
        return view._replace(stage=RealGameStage.SCORING, score_pad=ScorePad(view.rules)), ()
    view = view._replace(
        stage=RealGameStage.CARD, round=view.round + 1, allowance=view.rules.allowance, has_buried=False
    )
    return view, (RoundBegan(view.round),)


def _reveal(view: RealCardsView, card: Guest | Card) -> tuple[RealCardsView, Events]:
    """Welcome Maurice's next card into his inn. His first card also begins round 1."""
    card = card.with_arrival(view.round)
    maurice, events = view.maurice.welcome(card)
    view = view._replace(maurice=maurice, revealed=(*view.revealed, card))
    if not view.round:
        view, began = _next_round(view)
        return view, events + began
    # A player who deals for Maurice has finished the welcome by entering the card.
    return view._replace(stage=RealGameStage.ACTIONS if view.following else RealGameStage.WELCOME), events


def _stab(view: RealCardsView, room: int) -> tuple[RealCardsView, Events]:
    """Record the player's stab of the guest in one of Maurice's rooms."""
    maurice, events = view.maurice.stab(room)
    left = view.allowance.after(stab=True)
    if left is None:
        raise IllegalMove("stab-too-many")
    victim = maurice.stabbed[-1]
    entries = (*view.stabs_and_burials, StabOrBurial(view.round, Stab(room), victim))
    return view._replace(
        maurice=maurice, allowance=left, unburied=(*view.unburied, victim), stabs_and_burials=entries
    ), events


def _bury(view: RealCardsView, burial: Burial) -> RealCardsView:
    """Record a burial that the player reports."""
    if view.burials >= MOST_BURIALS:
        raise IllegalMove("count-too-high", number=view.burials + 1, most=MOST_BURIALS)
    burials = view.burials + view.rules.burial_counts(peasant=burial.peasant)
    unburied = list(view.unburied)
    entry = StabOrBurial(view.round, burial, unburied.pop(burial.stabbed - 1) if burial.stabbed else None)
    if view.stage in (RealGameStage.WELCOME, RealGameStage.ACTIONS):  # At any other stage, the player is catching up.
        view = view._replace(has_buried=True)
    return view._replace(burials=burials, unburied=tuple(unburied), stabs_and_burials=(*view.stabs_and_burials, entry))


def _lose(view: RealCardsView, result: Result) -> tuple[RealCardsView, Events]:
    """End the game at once with a loss that the player reports."""
    if not view.round:
        raise IllegalMove("not-begun")
    maurice, events = view.maurice.investigate()  # Maurice's investigation comes first in the end of a round.
    return view._replace(stage=RealGameStage.OVER, maurice=maurice, score_pad=None, result=result), events


def _update_score_pad(view: RealCardsView, score_pad: ScorePad) -> RealCardsView:
    """Return the view with an updated score pad, and with the game's result once the pad is complete."""
    if score_pad.question:
        return view._replace(score_pad=score_pad)
    return view._replace(
        stage=RealGameStage.OVER, score_pad=score_pad, result=score_pad.result(view.maurice.score, view.level.burials)
    )
