"""What can be done with each card on the table, and why nothing can."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from referee.rules.errors import IllegalMove
from referee.rules.maurice import arrival_of
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Stab
from referee.rules.real_moves import Mend
from referee.rules.real_view import RealView, Stage
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table import mending
from referee.table.full_game import first_targets
from referee.table.questions import Choice, Question
from referee.words.real_cards import no_stab_now


class Offer(NamedTuple):
    choices: tuple[Choice, ...] = ()
    refusals: tuple[str, ...] = ()


def offers(view: AnyView, question: Question) -> dict[str, Offer]:
    return dict(_with_real_cards(view, question) if isinstance(view, RealView) else _in_a_full_game(view))


def _with_real_cards(view: RealView, question: Question) -> Iterator[tuple[str, Offer]]:
    """Until the round is over, a stab that the player did not tell of in time is still offered."""
    stabs = [*question.choices, *(mending.forgotten_stabs(view) if question.kind == Stage.END else ())]
    for room, guest in enumerate(view.maurice.rooms, 1):
        if guest:
            stab = [choice for choice in stabs if choice.move in (Stab(room), Mend(view.round, Stab(room)))]
            mend = [mending.card_step(arrival_of(guest, view.revealed))] if view.following else []
            yield f"guest {room}", Offer((*stab, *mend), () if stab else (no_stab_now(),))


def _in_a_full_game(view: View) -> Iterator[tuple[str, Offer]]:
    inn, first = view.inn, first_targets(view)

    def offer(key: Callable[[Move], object], wanted: object, *tried: Move) -> Offer:
        """The `tried` moves give the reason for each kind of action that is not offered."""
        choices = tuple(choice for choice in first if isinstance(choice.move, Move) and key(choice.move) == wanted)
        lacking = (move for move in tried if all(type(choice.move) is not type(move) for choice in choices))
        return Offer(choices, tuple(dict.fromkeys(filter(None, (_refusal(view, move) for move in lacking)))))

    for room, guest in enumerate(view.maurice.rooms, 1):
        if guest:
            yield f"guest {room}", offer(lambda move: move, Stab(room), Stab(room))
    for room, guest in enumerate(inn.rooms, 1):
        if guest:
            yield f"room {room}", offer(_rooms, (room,), Bribe((room,)), Kill((room,)))
    yield "bistro", offer(_rooms, (), Bribe(peasants=1), Kill(peasants=1))
    for role in dict.fromkeys(card.role for card in inn.hand):
        yield f"hand {role.id}", offer(lambda move: isinstance(move, Build) and move.role, role, Build(role))
    for role in dict.fromkeys(card.role for card in inn.corpses):
        burial = Bury(((role, next(iter(inn.free_graves), inn.annexes[0])),))
        yield f"corpse {role.id}", offer(lambda move: isinstance(move, Bury) and move.graves[0][0], role, burial)
    for at, annex in enumerate(inn.annexes):
        yield f"annex {at}", offer(lambda move: isinstance(move, Bury) and move.graves[0][1], annex)
    if view.arrival:
        yield "door", Offer()


def _rooms(move: Move) -> tuple[int, ...] | None:
    return move.rooms if isinstance(move, Bribe | Kill) else None


def _refusal(view: View, move: Move) -> str | None:
    try:
        view.after(move)
    except IllegalMove as refusal:
        return str(refusal)
    return None
