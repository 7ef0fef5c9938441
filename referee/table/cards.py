"""The choices that each card on the table offers, and the reasons why it offers no others."""

from collections.abc import Iterator
from typing import NamedTuple

from referee.rules.errors import IllegalMove
from referee.rules.maurice import arrival_round
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Stab
from referee.rules.proposals import ways_to_pay
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import Fix
from referee.rules.real_view import RealCardsView
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.table import fix_questions
from referee.table.full_game import first_targets, paid_id, paid_with
from referee.table.move_steps import with_one_more_target
from referee.table.questions import Choice, Question
from referee.words.events import cost_text
from referee.words.full_game import move_label
from referee.words.real_cards import no_stab_now_text


class CardTapChoices(NamedTuple):
    """The choices that one card offers, and the reasons for the actions that it does not."""

    choices: tuple[Choice, ...] = ()
    refusals: tuple[str, ...] = ()


def card_offers(view: AnyView, question: Question) -> dict[str, CardTapChoices]:
    """Return what each card on the table offers, by its place, like `guest 2` or `hand monk`."""
    return dict(_real_card_offers(view, question) if isinstance(view, RealCardsView) else _full_game_offers(view))


def _real_card_offers(view: RealCardsView, question: Question) -> Iterator[tuple[str, CardTapChoices]]:
    """Yield the place and the offer of each of Maurice's cards, in a game with real cards.

    Until the round is over, a stab that the player did not enter in time is still offered.
    """
    stabs = [*question.choices, *(fix_questions.forgotten_stabs(view) if question.kind == QuestionKind.END else ())]
    for room, guest in enumerate(view.maurice.rooms, 1):
        if guest:
            stab = [choice for choice in stabs if choice.move in (Stab(room), Fix(view.round, Stab(room)))]
            fixes = fix_questions.card_steps(arrival_round(guest, view.revealed)) if view.following else ()
            yield f"guest {room}", CardTapChoices((*fixes, *stab), () if stab else (no_stab_now_text(),))


def playable_places(view: View) -> set[str]:
    """Return the places of the cards on which a move can begin."""
    return set(filter(None, map(place_of, view.legal_moves.payments())))


def place_of(move: Move) -> str | None:
    """Return the place of a move's first target, like `room 2`, or None if it has no target."""
    match move:
        case Stab():
            return f"guest {move.room}"
        case Bribe() | Kill():
            return f"room {move.rooms[0]}" if move.rooms else "bistro"
        case Build():
            return f"hand {move.role.id}"
        case Bury():
            return f"corpse {move.graves[0][0].id}"
    return None


class PricedMove(NamedTuple):
    """A move as it is paid the cheapest way."""

    paid: Choice
    cost: str  # what is spent, what comes back and what is gained
    has_other_ways: bool


def price_move(view: View, unpaid: Move) -> PricedMove:
    """Pay for a move the cheapest way, and return it as a choice with its cost in words."""
    cheapest, *others = ways_to_pay(view, unpaid)
    move = paid_with(unpaid, cheapest)
    return PricedMove(Choice(paid_id(move), move_label(view, move), move), cost_text(view.after(move)[1]), bool(others))


def with_every_target(view: View, move: Move) -> Move:
    """Return an unpaid move with as many more targets as the same action can take and the hand can pay for."""
    same_action = [other for other in view.legal_moves.payments() if type(other) is type(move)]
    while larger := with_one_more_target(same_action, move):
        move = next(iter(larger))
    return move


def _full_game_offers(view: View) -> Iterator[tuple[str, CardTapChoices]]:
    """Yield the place and the offer of each card in a full game."""
    inn = view.inn
    first = [(choice.move, choice) for choice in first_targets(view) if isinstance(choice.move, Move)]

    def offer(*tried: Move) -> tuple[str, CardTapChoices]:
        """Return one card's place and offer. The `tried` moves give the reason for each action that it lacks."""
        place = place_of(tried[0])
        assert place
        choices = tuple(choice for move, choice in first if place_of(move) == place)
        lacking = (move for move in tried if all(type(choice.move) is not type(move) for choice in choices))
        return place, CardTapChoices(
            choices, tuple(dict.fromkeys(filter(None, (_refusal(view, move) for move in lacking))))
        )

    yield from (offer(Stab(room)) for room, guest in enumerate(view.maurice.rooms, 1) if guest)
    yield from (offer(Bribe((room,)), Kill((room,))) for room, guest in enumerate(inn.rooms, 1) if guest)
    yield offer(Bribe(peasants=1), Kill(peasants=1))
    yield from (offer(Build(role)) for role in dict.fromkeys(card.role for card in inn.hand))
    grave = next(iter(inn.free_graves), inn.annexes[0])
    yield from (offer(Bury(((role, grave),))) for role in dict.fromkeys(card.role for card in inn.corpses))
    for at, annex in enumerate(inn.annexes):
        burials = (choice for move, choice in first if isinstance(move, Bury) and move.graves[0][1] == annex)
        yield f"annex {at}", CardTapChoices(tuple(burials))
    if view.arrival:
        yield "door", CardTapChoices()


def _refusal(view: View, move: Move) -> str | None:
    """Return the reason why a move is illegal, or None if it is legal."""
    try:
        view.after(move)
    except IllegalMove as refusal:
        return str(refusal)
    return None
