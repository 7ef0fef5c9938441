"""Putting an earlier round right. The game is played again from there, and each later stab is of the same guest."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from referee.rules.cards import Card, Guest
from referee.rules.errors import IllegalMove
from referee.rules.moves import Stab
from referee.rules.real_moves import Burial, Mend, RealMove, Removal, Reveal
from referee.rules.real_view import Deed, RealView, Stage

if TYPE_CHECKING:
    from referee.rules.real_game import RealGame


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


Unsettled = WhichStab | WhichVictim | WhichBurial


def mended(game: RealGame, mend: Mend) -> RealGame:
    """Where the answers run out, a later stab keeps its room: that is what a mend meant in the first two formats."""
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


def _is(one: Guest | Card | None, other: Guest | Card | None) -> bool:
    return one is not None and other is not None and one.id == other.id


class _Replay:
    def __init__(self, old: RealGame, mend: Mend) -> None:
        self._old, self._mend, self._answers = old, mend, iter(mend.answers)
        self._victims: dict[str, Guest | Card | None] = {}  # Each later stab's victim is under its old one's id.
        self._added: Guest | Card | None = None  # It is the victim of a stab that the mend adds.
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
        rooms, room = self.game.view.maurice.rooms, stab.room
        if not _is(rooms[room - 1], deed.guest):
            answer = next(self._answers, None)
            if answer is None:
                yield WhichVictim(deed, rooms)
            else:
                room = answer
        if room:
            self._play(Stab(room))
            self._succeed(deed, self.game.view.unburied[-1])
        else:  # A stab that was told of too late moves back, and keeps its burial.
            self._succeed(deed, self._added if _is(self._added, deed.guest) else None)

    def _burial_of(self, corpse: Guest | Card | None) -> Burial:
        """A burial stays one although its stab is gone: it was then another corpse's."""
        waiting = enumerate(self.game.view.unburied, 1)
        return Burial(stabbed=next((nth for nth, unburied in waiting if _is(unburied, corpse)), None))
