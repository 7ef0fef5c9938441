"""The questions of a full game and what its choices do. A move is picked by action, then targets, then payment."""

from collections.abc import Iterable
from dataclasses import replace

from referee.rules.dangers import dangers
from referee.rules.errors import IllegalMove
from referee.rules.legal import LegalMoves
from referee.rules.moves import Move, Pass, Payment, Place
from referee.rules.notation import parse_move
from referee.rules.proposals import proposed_moves, proposed_room, ways_to_pay
from referee.rules.question_kinds import QuestionKind
from referee.rules.view import View
from referee.table import tutorial
from referee.table.journal import Journal, PendingQuestion
from referee.table.move_steps import action_of, with_one_more_target
from referee.table.questions import LIST, MORE, NO, PLACE_ALL, YES, Choice, Question, back
from referee.words import full_game as words
from referee.words.board import describe_entrance_top
from referee.words.choices import choice_label
from referee.words.lines import Line
from referee.words.moves import move_text, payment_text
from referee.words.reminders import burials_warning
from referee.words.text import capital

_EMPTY_PAYMENT = " with nobody"  # It is needed because a move's bare notation leaves its payment open.


def automatic(view: View, brief: bool, is_tutorial: bool) -> Place | None:
    """Return the room placement to play without asking, if there is one.

    A brief game takes the proposed rooms without asking, and so does the tutorial once it has taught them.
    """
    unasked = brief or (is_tutorial and view.round > 1)
    return proposed_room(view) if unasked and view.waiting == QuestionKind.ROOM else None


def paid_id(move: Move) -> str:
    """Return the id of the choice that plays a move with exactly the payment that it has."""
    return f"{move}{_EMPTY_PAYMENT}" if getattr(move, "payment", None) == () else str(move)


def choose(journal: Journal, choice: str, brief: bool) -> Journal:
    """Play a choice, or leave it pending if it first needs a payment or a confirmation."""
    view = journal.view
    assert isinstance(view, View)
    if choice == LIST and view.waiting == QuestionKind.ACTIONS:
        return journal.with_pending(PendingQuestion(QuestionKind.LIST))
    if choice == PLACE_ALL and view.arrival:
        while isinstance(view := journal.view, View) and view.arrival:
            journal = journal.play(proposed_room(view))
        return journal
    if choice in (LIST, PLACE_ALL):
        raise IllegalMove("not-now", text=choice)
    move = parse_move(choice.removesuffix(_EMPTY_PAYMENT))
    # A move with no way to pay goes on unpaid, for the rules to say why.
    if choice != paid_id(move) and (ways := ways_to_pay(view, move)):
        move = paid_with(move, ways[0])
        if len(ways) > 1 and not brief:
            return journal.with_pending(PendingQuestion(QuestionKind.PAYMENT, move))
    return (
        journal.with_pending(PendingQuestion(QuestionKind.CONFIRM, move)) if dangers(view, move) else journal.play(move)
    )


def question(journal: Journal, view: View) -> Question:
    """Return the question that a full game now asks, with its choices."""
    if begun := journal.begun:
        assert isinstance(begun, Move)
        return (
            _payment_question(view, begun)
            if journal.waiting == QuestionKind.PAYMENT
            else _warning_question(view, begun)
        )
    text, (taught, guide, _ways) = words.question_text(view), tutorial.lesson(journal)
    if view.finished:
        return Question(QuestionKind.OVER, text)
    if view.arrival:
        rooms = (*(_choice(view, move) for move in view.legal_moves), Choice.plain(PLACE_ALL))
        return Question(
            QuestionKind.ROOM,
            text,
            rooms,
            _choice(view, proposed_room(view)),
            (*guide, *map(Line, describe_entrance_top(view))),
        )
    default = Choice(paid_id(taught), move_text(view, taught, paid=False), taught) if taught else Choice.plain(LIST)
    if journal.pending:
        listed = (_choice(view, paid_with(move, ())) for move in proposed_moves(view))
        return Question(QuestionKind.LIST, text, _unique_choices(*listed, back(), default), default)
    actions = dict.fromkeys(map(action_of, LegalMoves(view, every_grave=False).payments()))
    choices = [_choice(view, Pass()) if action == "pass" else Choice.plain(action + MORE) for action in actions]
    return Question(
        QuestionKind.ACTIONS,
        text,
        _unique_choices(*choices, Choice.plain(LIST), default),
        default,
        guide or tuple(burials_warning(view)),
    )


def step(journal: Journal, view: View, choice: str) -> Question | None:
    """Return the question that picks a move's next target, or None if the choice opens no such step.

    `kill ...` offers the targets of the action, and `kill 2 ...` those that could join the ones already picked.
    """
    action, _space, picked = choice.removesuffix(MORE).partition(" ")
    moves = [move for move in view.legal_moves.payments() if action_of(move) == action]
    begun = parse_move(f"{action} {picked}") if picked else None
    if action in ("place", "pass") or not moves or (begun and begun not in moves):
        return None
    done = _choice(view, begun) if begun else None
    choices, guide = (
        (*filter(None, [done]), *_next_target_choices(view, moves, begun), back()),
        tutorial.lesson(journal).lines,
    )
    return Question(QuestionKind.TARGET, capital(choice_label(action)), choices, done, guide, begun)


def first_targets(view: View) -> list[Choice]:
    """Return a choice for each first target of every action."""
    moves = [move for move in view.legal_moves.payments() if not isinstance(move, Place | Pass)]
    by_action = (
        [move for move in moves if action_of(move) == action] for action in dict.fromkeys(map(action_of, moves))
    )
    return [choice for same_action in by_action for choice in _next_target_choices(view, same_action, None)]


def _next_target_choices(view: View, moves: Iterable[Move], begun: Move | None) -> list[Choice]:
    """Return the choices that add one target to the `begun` move."""
    return [_choice(view, move, MORE * could_grow) for move, could_grow in with_one_more_target(moves, begun).items()]


def _payment_question(view: View, begun: Move) -> Question:
    paid = ((paid_with(begun, way), way) for way in ways_to_pay(view, paid_with(begun, ())))
    ways = [Choice(paid_id(move), payment_text(way), move) for move, way in paid]
    default = next(way for way in ways if way.move == begun)
    return Question(QuestionKind.PAYMENT, words.payment_question(view, begun), (*ways, back()), default, move=begun)


def _warning_question(view: View, begun: Move) -> Question:
    """Return the question that warns of a dangerous move, and asks whether to play it."""
    danger = dangers(view, begun)
    guide = tuple(words.warning_lines(view, begun, danger)) if danger else ()
    no = Choice.plain(NO)
    return Question(QuestionKind.CONFIRM, words.warning_question(), (Choice.plain(YES), no), no, guide, begun)


def _unique_choices(*choices: Choice) -> tuple[Choice, ...]:
    return tuple({choice.id: choice for choice in choices}.values())


def paid_with(move: Move, payment: Payment) -> Move:
    """Return a move with its payment replaced. A move that takes no payment is returned as it is."""
    return move if isinstance(move, Place | Pass) else replace(move, payment=payment)


def _choice(view: View, move: Move, ending: str = "") -> Choice:
    return Choice(f"{move}{ending}", words.move_label(view, move), move)
