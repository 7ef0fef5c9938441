"""Putting an earlier round right. The game is played again from there, and each later stab is of the same guest."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from referee.rules import card_list
from referee.rules.cards import Card, Guest
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.question_kinds import Asks
from referee.rules.real_moves import (
    AllCards,
    Burial,
    CardListChange,
    CountLine,
    Mend,
    RealMove,
    Removal,
    RepeatedCard,
    Reveal,
    SkippedCard,
)
from referee.rules.real_view import Deed, RealView, Stage

if TYPE_CHECKING:
    from referee.rules.real_game import RealGame


_NEVER_CAME = -1  # The round of arrival of a card that a fix removes.


class WhichVictim(NamedTuple):
    """A later stab's room no longer holds its victim. The answer is one of `rooms`, or 0 if there was no such stab."""

    stab: Deed
    rooms: tuple[Guest | Card | None, ...]

    @property
    def same_guest(self) -> int | None:
        """Their room, if they are still in one."""
        assert self.stab.guest
        return next((room for room, guest in enumerate(self.rooms, 1) if _is(guest, self.stab.guest)), None)


class WhichBurial(NamedTuple):
    """A forgotten stab's victim may be a corpse buried since. The answer is one of `rounds`, or 0 if they are not."""

    victim: Guest | Card
    rounds: tuple[int, ...]


class WhichStab(NamedTuple):
    """An added stab's round has others. The answer is the room of the one that it replaces, or 0 if it is one more."""

    others: tuple[Deed, ...]


class WhichRound(NamedTuple):
    """A card that is removed had a stab or a burial after it. The answer is the one of `rounds` that really had it."""

    deed: Deed
    rounds: tuple[int, ...]


class WasItBuried(NamedTuple):
    """A stab is added after the scoring, which did not ask about its victim. The answer is 1 for yes, or 0 for no."""

    victim: Guest | Card


Unsettled = WhichStab | WhichVictim | WhichBurial | WhichRound | WasItBuried


def mended(game: RealGame, mend: Mend) -> RealGame:
    """Return the game with a fix made.

    Where the answers run out, a later stab keeps its room and the scoring stays, as in the releases that did not ask.
    """
    replay = _Replay(game, mend)
    for _unsettled in replay.run():
        pass
    return replay.game._replace(events=())


def unsettled(game: RealGame, mend: Mend) -> Unsettled | None:
    """The first thing that the player must still say. Raises IllegalMove if the mend cannot be made."""
    return next(_Replay(game, mend).run(), None)


def after_the_stabs(game: RealGame, round: int) -> RealView:
    """A round's actions, where a forgotten stab would go. Raises IllegalMove if they have not come."""
    return _before(game, Mend(round, Stab(1))).view


def _before(game: RealGame, mend: Mend) -> RealGame:
    """The game just before the move that a mend adds, replaces or removes."""
    if isinstance(mend.change, CardListChange):
        return game.beginning  # Every round is played again.
    games = list(accumulate(game.past, type(game).play, initial=game.beginning))
    played = zip(games, [*game.past, None], strict=True)
    steps = [(before, move) for before, move in played if before.view.round == mend.round]
    match mend.change:
        case Reveal():
            places = [before for before, move in steps if isinstance(move, Reveal)]
        case Removal(nth):
            places = [before for before, move in steps if isinstance(move, Stab | Burial)][nth - 1 : nth]
        case Burial():
            places = [before for before, _move in reversed(steps) if before.view.in_round]
        case Stab():
            acting = [before for before, _move in steps if before.view.stage is Stage.ACTIONS]
            places = [before for before in acting if before.view.allowance == acting[-1].view.allowance]
    if not places:
        raise IllegalMove("fix-round" if isinstance(mend.change, Reveal) else "fix-nothing", round=mend.round)
    return places[0]


def _can_merge(view: RealView, round: int) -> bool:
    """Return whether one round could hold the stabs of this round and of the next. The setup holds none."""
    stabs = sum(isinstance(deed.move, Stab) for deed in view.deeds if deed.round in (round, round + 1))
    return stabs <= (sum(view.rules.allowance) if round else 0)


def _is(one: Guest | Card | None, other: Guest | Card | None) -> bool:
    return one is not None and other is not None and one.id == other.id


class _Replay:
    def __init__(self, old: RealGame, mend: Mend) -> None:
        self._old, self._mend, self._answers = old, mend, iter(mend.answers)
        self._victims: dict[str, Guest | Card | None] = {}  # Each later stab's victim is under its old one's id.
        self._added: Guest | Card | None = None  # It is the victim of a stab that the mend adds.
        self._arrivals: dict[int, int] = {}  # The new round of each card that the fix moves, by its old round.
        self._go_back(mend)

    def _go_back(self, mend: Mend) -> None:
        self.game = _before(self._old, mend)
        self._later = list(self._old.past[len(self.game.past) :])
        self._deeds = list(self._old.view.deeds[len(self.game.view.deeds) :])

    def run(self) -> Iterator[Unsettled]:
        """Plays to the end, and yields each thing that the mend has no answer for."""
        yield from self._change()
        for move in self._later:
            if isinstance(move, Stab):
                yield from self._stab(move, self._deeds.pop(0))
            elif isinstance(move, Burial) and (corpse := self._deeds.pop(0).guest):
                self._play(self._burial_of(self._victims.get(corpse.id, corpse) if move.stabbed else corpse))
            elif isinstance(move, CountLine) and move.line == Asks.BURIED and self._is_victim_left_out():
                yield from self._score_burials(move.number)
                break
            else:
                self._play(move)
        if next(self._answers, None) is not None:
            raise IllegalMove("not-now", text=str(self._mend))

    def _play(self, move: RealMove) -> None:
        self.game = self.game.play(move)

    def _change(self) -> Iterator[Unsettled]:
        match change := self._mend.change:
            case Reveal():
                self._later[0] = change
            case Removal():
                self._later.pop(0)
                self._succeed(self._deeds.pop(0), None)
            case Burial(stabbed=None):
                self._play(change)
            case Burial(stabbed=int(nth)):  # It counts among the corpses that are unburied now.
                waiting = dict(enumerate(self._old.view.unburied, 1))
                if not (burial := self._burial_of(waiting.get(nth))).stabbed:
                    raise IllegalMove("fix-corpse", round=self._mend.round)
                self._play(burial)
            case Stab():
                yield from self._add(change)
            case SkippedCard() | RepeatedCard() | AllCards():
                yield from self._change_card_list(change)

    def _change_card_list(self, change: CardListChange) -> Iterator[WhichRound]:
        view, round = self._old.view, self._mend.round
        if not view.following or round >= len(view.revealed):
            raise IllegalMove("fix-round", round=round)
        if len(card_list.cards_after(view.revealed, self._mend)) > view.level.rounds + 1:
            raise IllegalMove("fix-too-many-cards", cards=view.level.rounds + 1)
        match change:
            case SkippedCard(card):
                self._later = card_list.insert_round(self._later, round, card)
                self._arrivals = {old: old + 1 for old in range(round, len(view.revealed))}
            case RepeatedCard():
                yield from self._remove_card(round)
            case AllCards(cards) if len(cards) >= len(view.revealed) and not view.maurice.stabbed:
                self._later = card_list.replace_cards(self._later, cards)
            case _:
                raise IllegalMove("not-now", text=str(self._mend))

    def _remove_card(self, round: int) -> Iterator[WhichRound]:
        """Merge a round with the neighbour that has the same card, and ask which if that matters and is in doubt."""
        view, cards = self._old.view, self._old.view.revealed
        # A pair of rounds goes by the number of its first, which the merged round keeps.
        pairs = [first for first in (round - 1, round) if 0 <= first < len(cards) - 1]
        if not pairs:
            raise IllegalMove("fix-only-card")
        if not (pairs := [first for first in pairs if _can_merge(view, first)]):
            raise IllegalMove("fix-too-many-stabs")
        pairs = [first for first in pairs if cards[first] == cards[first + 1]] or pairs
        merged = pairs[0]
        if len(pairs) > 1 and (deeds := view.deeds_of(round)):
            if (answer := next(self._answers, None)) is None:
                yield WhichRound(deeds[0], tuple(pairs))
            elif answer in pairs:
                merged = answer
            else:
                raise IllegalMove("fix-nothing", round=answer)
        self._later = card_list.merge_rounds(self._later, merged, card_list.cards_after(cards, self._mend))
        self._arrivals = {old: old - 1 for old in range(round + 1, len(cards))}
        self._arrivals[round] = merged if len(pairs) == 1 and cards[merged] == cards[merged + 1] else _NEVER_CAME

    def _add(self, stab: Stab) -> Iterator[Unsettled]:
        round = self._mend.round
        self.game.view.maurice.stab(stab.room)  # An empty room is refused before anything is asked.
        deeds = enumerate(self._old.view.deeds_of(round), 1)
        others = {deed.move.room: (nth, deed) for nth, deed in deeds if isinstance(deed.move, Stab)}
        room = next(self._answers, None) if others else 0
        if room is None:
            yield WhichStab(tuple(deed for _nth, deed in others.values()))
        if not room:
            self._play(stab)
            self._added = self.game.view.unburied[-1]
            yield from self._find_grave(self._added)
        elif room in others:
            self._go_back(Mend(round, Removal(others[room][0])))
            self._later.pop(0)
            self._play(stab)
            self._succeed(self._deeds.pop(0), self.game.view.unburied[-1])
        else:
            raise IllegalMove("fix-nothing", round=round)

    def _succeed(self, deed: Deed, victim: Guest | Card | None) -> None:
        """What was told of a stab's victim now holds of this one, or of nobody."""
        if isinstance(deed.move, Stab) and deed.guest:
            self._victims[deed.guest.id] = victim

    def _find_grave(self, victim: Guest | Card) -> Iterator[WhichBurial]:
        burials = {deed.round: at for at, deed in enumerate(self._deeds) if deed.move == Burial()}
        if not burials:
            return
        round = next(self._answers, None)
        if round is None:
            yield WhichBurial(victim, tuple(burials))
        elif round in burials:
            self._deeds[burials[round]] = Deed(round, Burial(), victim)
        elif round:
            raise IllegalMove("fix-nothing", round=round)

    def _stab(self, stab: Stab, deed: Deed) -> Iterator[WhichVictim]:
        rooms, room, victim = self.game.view.maurice.rooms, stab.room, deed.guest
        if isinstance(victim, Guest) and victim.arrival in self._arrivals:
            victim = victim.arriving(self._arrivals[victim.arrival])
        if not _is(rooms[room - 1], victim):
            answer = next(self._answers, None)
            if answer is None:
                yield WhichVictim(Deed(self.game.view.round, stab, victim), rooms)
            else:
                room = answer
        if room:
            self._play(Stab(room))
            self._succeed(deed, self.game.view.unburied[-1])
        else:  # A stab that was told of too late moves back, and keeps its burial.
            self._succeed(deed, self._added if _is(self._added, deed.guest) else None)

    def _is_victim_left_out(self) -> bool:
        """Return whether the fix adds an unburied corpse to a game whose scoring is complete."""
        is_scored = self._old.view.counted is not None
        return is_scored and any(_is(corpse, self._added) for corpse in self.game.view.unburied)

    def _score_burials(self, buried: int) -> Iterator[WasItBuried]:
        """Play the last two lines of the scoring again, with the added victim in one of them."""
        score_pad = self._old.view.score_pad
        assert score_pad
        assert self._added
        unburied, answer = score_pad.unburied or 0, next(self._answers, None)
        if answer is None:
            yield WasItBuried(self._added)
        elif not answer:
            unburied = max(unburied, 1)
        elif buried == self.game.view.burials:  # Any other number was counted on the table, with that corpse in it.
            buried += 1
        self._play(CountLine(Asks.BURIED, buried))
        self._play(CountLine(Asks.UNBURIED, unburied))

    def _burial_of(self, corpse: Guest | Card | None) -> Burial:
        """A burial stays one although its stab is gone: it was then another corpse's."""
        waiting = enumerate(self.game.view.unburied, 1)
        return Burial(stabbed=next((nth for nth, unburied in waiting if _is(unburied, corpse)), None))
