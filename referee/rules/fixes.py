"""The fixing of an earlier round of a game with real cards.

The game is replayed from that round, and each later stab keeps its victim.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from referee.rules import card_list
from referee.rules.cards import Card, Guest
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import (
    Burial,
    CardListChange,
    EnterScoreLine,
    Fix,
    RealMove,
    RemovedStabOrBurial,
    RepeatedCard,
    ReplacedCardList,
    RevealCard,
    SkippedCard,
)
from referee.rules.real_view import RealCardsView, RealGameStage, StabOrBurial

_NEVER_CAME = -1  # The round of arrival of a card that a fix removes.


class ReplayableGame(Protocol):
    """What a fix needs of a `RealCardsGame`, which imports this module to play fixes and so cannot be imported here."""

    @property
    def view(self) -> RealCardsView: ...
    @property
    def past(self) -> tuple[RealMove, ...]: ...
    @property
    def beginning(self) -> Self: ...
    def play(self, move: RealMove) -> Self: ...


GameT = TypeVar("GameT", bound=ReplayableGame)


class VictimQuestion(NamedTuple):
    """A question raised by a fix: whom did a later stab kill, now that its room no longer holds its victim?

    The answer is the number of one of `rooms`, or 0 if there was no such stab.
    """

    stab: StabOrBurial
    rooms: tuple[Guest | Card | None, ...]

    @property
    def same_guest(self) -> int | None:
        """The room that now holds the stab's original victim, or None if they are in none."""
        assert self.stab.guest
        return next((room for room, guest in enumerate(self.rooms, 1) if _is_same_guest(guest, self.stab.guest)), None)


class BurialQuestion(NamedTuple):
    """A question raised by a fix: was the victim of a forgotten stab one of the corpses buried since?

    The answer is one of `rounds`, or 0 if they were not.
    """

    victim: Guest | Card
    rounds: tuple[int, ...]


class ReplacedStabQuestion(NamedTuple):
    """A question raised by a fix: does an added stab replace one of the others in its round?

    The answer is the room of the one that it replaces, or 0 if it is one more.
    """

    others: tuple[StabOrBurial, ...]


class RoundOfStabOrBurialQuestion(NamedTuple):
    """A question raised by a fix: which round had the stab or burial that followed a card now removed?

    The answer is one of `rounds`.
    """

    entry: StabOrBurial
    rounds: tuple[int, ...]


class VictimBuriedQuestion(NamedTuple):
    """A question raised by a fix: was the victim of a stab that is added after the scoring buried?

    The scoring did not ask about them. The answer is 1 for yes, or 0 for no.
    """

    victim: Guest | Card


FixQuestion = (
    ReplacedStabQuestion | VictimQuestion | BurialQuestion | RoundOfStabOrBurialQuestion | VictimBuriedQuestion
)


def apply_fix(game: GameT, fix: Fix) -> GameT:
    """Return the game replayed with a fix applied.

    Where the answers run out, a later stab keeps its room and the scoring stays, as in the releases that did not ask.
    """
    replay = _ReplayAfterFix(game, fix)
    for _question in replay.run():
        pass
    return replay.game


def next_fix_question(game: ReplayableGame, fix: Fix) -> FixQuestion | None:
    """Return the first question that a fix still needs answered, or None. Raises IllegalMove for an impossible fix."""
    return next(_ReplayAfterFix(game, fix).run(), None)


def view_after_stabs(game: ReplayableGame, round: int) -> RealCardsView:
    """Return the view after a round's stabs, where a forgotten one would go.

    Raises IllegalMove if the game has not reached that round's actions.
    """
    return _game_before(game, Fix(round, Stab(1))).view


def _game_before(game: GameT, fix: Fix) -> GameT:
    """Return the game as it was just before the move that a fix adds, replaces or removes."""
    if isinstance(fix.change, CardListChange):
        return game.beginning  # Every round is played again.
    games = list(accumulate(game.past, type(game).play, initial=game.beginning))
    played = zip(games, [*game.past, None], strict=True)
    steps = [(before, move) for before, move in played if before.view.round == fix.round]
    match fix.change:
        case RevealCard():
            places = [before for before, move in steps if isinstance(move, RevealCard)]
        case RemovedStabOrBurial(nth):
            places = [before for before, move in steps if isinstance(move, Stab | Burial)][nth - 1 : nth]
        case Burial():
            places = [before for before, _move in reversed(steps) if before.view.in_round]
        case Stab():
            acting = [before for before, _move in steps if before.view.stage is RealGameStage.ACTIONS]
            places = [before for before in acting if before.view.allowance == acting[-1].view.allowance]
    if not places:
        raise IllegalMove("fix-round" if isinstance(fix.change, RevealCard) else "fix-nothing", round=fix.round)
    return places[0]


def _can_merge(view: RealCardsView, round: int) -> bool:
    """Return whether one round could hold the stabs of this round and of the next. The setup holds none."""
    stabs = sum(isinstance(entry.move, Stab) for entry in view.stabs_and_burials if entry.round in (round, round + 1))
    return stabs <= (sum(view.rules.allowance) if round else 0)


def _is_same_guest(one: Guest | Card | None, other: Guest | Card | None) -> bool:
    """Return whether both are the very same guest of a game, and not merely equal ones."""
    return one is not None and other is not None and one.id == other.id


class _ReplayAfterFix(Generic[GameT]):
    """The replay of a game from the point that a fix changes. `game` is as far as it has come."""

    def __init__(self, old: GameT, fix: Fix) -> None:
        self._original, self._fix, self._answers = old, fix, iter(fix.answers)
        self._victims: dict[str, Guest | Card | None] = {}  # Each stab's new victim, by its old victim's id.
        self._added_victim: Guest | Card | None = None  # The victim of a stab that the fix adds.
        self._arrivals: dict[int, int] = {}  # The new round of each card that the fix moves, by its old round.
        self._rewind(fix)

    def _rewind(self, fix: Fix) -> None:
        """Rewind the game to just before the fix, and keep the later moves to be replayed."""
        self.game: GameT = _game_before(self._original, fix)
        self._later_moves = list(self._original.past[len(self.game.past) :])
        self._later_entries = list(self._original.view.stabs_and_burials[len(self.game.view.stabs_and_burials) :])

    def run(self) -> Iterator[FixQuestion]:
        """Apply the fix and replay the later moves, yielding each question that the fix has no answer for."""
        yield from self._apply_change()
        for move in self._later_moves:
            if isinstance(move, Stab):
                yield from self._replay_stab(move, self._later_entries.pop(0))
            elif isinstance(move, Burial) and (corpse := self._later_entries.pop(0).guest):
                self._play(self._burial_of(self._victims.get(corpse.id, corpse) if move.stabbed else corpse))
            elif isinstance(move, EnterScoreLine) and move.line == QuestionKind.BURIED and self._is_victim_left_out():
                yield from self._score_burials(move.number)
                break
            else:
                self._play(move)
        if next(self._answers, None) is not None:
            raise IllegalMove("not-now", text=str(self._fix))

    def _play(self, move: RealMove) -> None:
        self.game = self.game.play(move)

    def _apply_change(self) -> Iterator[FixQuestion]:
        """Make the change that the fix asks for, yielding any question that it raises."""
        match change := self._fix.change:
            case RevealCard():
                self._later_moves[0] = change
            case RemovedStabOrBurial():
                self._later_moves.pop(0)
                self._replace_victim(self._later_entries.pop(0), None)
            case Burial(stabbed=None):
                self._play(change)
            case Burial(stabbed=int(nth)):  # `nth` counts the corpses that are unburied in the game before the fix.
                waiting = dict(enumerate(self._original.view.unburied, 1))
                if not (burial := self._burial_of(waiting.get(nth))).stabbed:
                    raise IllegalMove("fix-corpse", round=self._fix.round)
                self._play(burial)
            case Stab():
                yield from self._add_stab(change)
            case SkippedCard() | RepeatedCard() | ReplacedCardList():
                yield from self._change_card_list(change)

    def _change_card_list(self, change: CardListChange) -> Iterator[RoundOfStabOrBurialQuestion]:
        """Rewrite the moves to replay for a fix that inserts, removes or replaces Maurice's cards."""
        view, round = self._original.view, self._fix.round
        if not view.following or round >= len(view.revealed):
            raise IllegalMove("fix-round", round=round)
        if len(card_list.cards_after_fix(view.revealed, self._fix)) > view.level.rounds + 1:
            raise IllegalMove("fix-too-many-cards", cards=view.level.rounds + 1)
        match change:
            case SkippedCard(card):
                self._later_moves = card_list.insert_round(self._later_moves, round, card)
                self._arrivals = {old: old + 1 for old in range(round, len(view.revealed))}
            case RepeatedCard():
                yield from self._remove_card(round)
            case ReplacedCardList(cards) if len(cards) >= len(view.revealed) and not view.maurice.stabbed:
                self._later_moves = card_list.replace_cards(self._later_moves, cards)
            case _:
                raise IllegalMove("not-now", text=str(self._fix))

    def _remove_card(self, round: int) -> Iterator[RoundOfStabOrBurialQuestion]:
        """Remove a repeated card by merging its round with a neighbour, asking which if that matters."""
        view, cards = self._original.view, self._original.view.revealed
        # A pair of rounds is identified by the number of its first, which the merged round keeps.
        pairs = [first for first in (round - 1, round) if 0 <= first < len(cards) - 1]
        if not pairs:
            raise IllegalMove("fix-only-card")
        if not (pairs := [first for first in pairs if _can_merge(view, first)]):
            raise IllegalMove("fix-too-many-stabs")
        pairs = [first for first in pairs if cards[first] == cards[first + 1]] or pairs
        merged = pairs[0]
        if len(pairs) > 1 and (entries := view.stabs_and_burials_in(round)):
            if (answer := next(self._answers, None)) is None:
                yield RoundOfStabOrBurialQuestion(entries[0], tuple(pairs))
            elif answer in pairs:
                merged = answer
            else:
                raise IllegalMove("fix-nothing", round=answer)
        self._later_moves = card_list.merge_rounds(
            self._later_moves, merged, card_list.cards_after_fix(cards, self._fix)
        )
        self._arrivals = {old: old - 1 for old in range(round + 1, len(cards))}
        self._arrivals[round] = merged if len(pairs) == 1 and cards[merged] == cards[merged + 1] else _NEVER_CAME

    def _add_stab(self, stab: Stab) -> Iterator[FixQuestion]:
        """Play a forgotten stab, either as one more or in place of another stab of its round."""
        round = self._fix.round
        self.game.view.maurice.stab(stab.room)  # An empty room is refused before anything is asked.
        entries = enumerate(self._original.view.stabs_and_burials_in(round), 1)
        others = {entry.move.room: (nth, entry) for nth, entry in entries if isinstance(entry.move, Stab)}
        room = next(self._answers, None) if others else 0
        if room is None:
            yield ReplacedStabQuestion(tuple(entry for _nth, entry in others.values()))
        if not room:
            self._play(stab)
            self._added_victim = self.game.view.unburied[-1]
            yield from self._match_burial(self._added_victim)
        elif room in others:
            self._rewind(Fix(round, RemovedStabOrBurial(others[room][0])))
            self._later_moves.pop(0)
            self._play(stab)
            self._replace_victim(self._later_entries.pop(0), self.game.view.unburied[-1])
        else:
            raise IllegalMove("fix-nothing", round=round)

    def _replace_victim(self, entry: StabOrBurial, victim: Guest | Card | None) -> None:
        """Record that a stab now has another victim, or none, so that its later burial follows suit."""
        if isinstance(entry.move, Stab) and entry.guest:
            self._victims[entry.guest.id] = victim

    def _match_burial(self, victim: Guest | Card) -> Iterator[BurialQuestion]:
        """Match an added stab's victim with a later burial of an unnamed corpse, if the player says so."""
        burials = {entry.round: at for at, entry in enumerate(self._later_entries) if entry.move == Burial()}
        if not burials:
            return
        round = next(self._answers, None)
        if round is None:
            yield BurialQuestion(victim, tuple(burials))
        elif round in burials:
            self._later_entries[burials[round]] = StabOrBurial(round, Burial(), victim)
        elif round:
            raise IllegalMove("fix-nothing", round=round)

    def _replay_stab(self, stab: Stab, entry: StabOrBurial) -> Iterator[VictimQuestion]:
        """Replay a later stab, asking for its room if the original room no longer holds its victim."""
        rooms, room, victim = self.game.view.maurice.rooms, stab.room, entry.guest
        if isinstance(victim, Guest) and victim.arrival in self._arrivals:
            victim = victim.with_arrival(self._arrivals[victim.arrival])
        if not _is_same_guest(rooms[room - 1], victim):
            answer = next(self._answers, None)
            if answer is None:
                yield VictimQuestion(StabOrBurial(self.game.view.round, stab, victim), rooms)
            else:
                room = answer
        if room:
            self._play(Stab(room))
            self._replace_victim(entry, self.game.view.unburied[-1])
        else:  # A stab that was entered too late moves to the earlier round, and keeps its burial.
            self._replace_victim(entry, self._added_victim if _is_same_guest(self._added_victim, entry.guest) else None)

    def _is_victim_left_out(self) -> bool:
        """Return whether the fix adds an unburied corpse to a game whose scoring is complete."""
        is_scored = self._original.view.final_money is not None
        return is_scored and any(_is_same_guest(corpse, self._added_victim) for corpse in self.game.view.unburied)

    def _score_burials(self, buried: int) -> Iterator[VictimBuriedQuestion]:
        """Play the last two lines of the scoring again, with the added victim in one of them."""
        score_pad = self._original.view.score_pad
        assert score_pad
        assert self._added_victim
        unburied, answer = score_pad.unburied or 0, next(self._answers, None)
        if answer is None:
            yield VictimBuriedQuestion(self._added_victim)
        elif not answer:
            unburied = max(unburied, 1)
        elif buried == self.game.view.burials:  # Any other number was counted on the table, with that corpse in it.
            buried += 1
        self._play(EnterScoreLine(QuestionKind.BURIED, buried))
        self._play(EnterScoreLine(QuestionKind.UNBURIED, unburied))

    def _burial_of(self, corpse: Guest | Card | None) -> Burial:
        """Return the move that buries a stabbed corpse, or a plain burial if that corpse is not waiting.

        A burial still counts when its stab is gone, since it was then another corpse's.
        """
        waiting = enumerate(self.game.view.unburied, 1)
        return Burial(stabbed=next((nth for nth, unburied in waiting if _is_same_guest(unburied, corpse)), None))
