"""The parsing of answers in a full game, where the referee runs both inns."""

from dataclasses import replace
from itertools import takewhile

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.parsing.phrases import take_room_number
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Place, Stab
from referee.rules.question_kinds import QuestionKind
from referee.rules.view import View
from referee.table.full_game import paid_id, paid_with
from referee.table.move_steps import action_of
from referee.table.questions import LIST, NO, PLACE_ALL, Choice, Question
from referee.table.scene import Scene
from referee.typed.commands import IN_A_FULL_GAME
from referee.typed.moves import parse_move, parse_payment
from referee.words.moves import move_text
from referee.words.vocabulary import current_language_words

_VERBS = ("bribe", "build", "kill", "bury", "stab", "pass", "launder")


def numbered_choices(question: Question) -> list[Choice]:
    """Return the listed moves or payments that the player can pick by number."""
    if question.kind == QuestionKind.LIST:
        return list(takewhile(lambda choice: choice.id != NO, question.choices))
    return [choice for choice in question.choices if choice.move] if question.kind == QuestionKind.PAYMENT else []


def parse_choice(scene: Scene, view: View, command: str | None, words: AnswerWords) -> str:
    """Parse an answer in a full game into a choice's id.

    `words` follow the command, or are the whole answer if there is none.
    """
    question = scene.question
    if command in _VERBS:
        return _parse_move_choice(question, view, command, words)
    if not words and question.default and (command is None or (command == "yes" and question.default.move)):
        return question.default.id
    if question.kind == QuestionKind.PAYMENT:
        return _parse_payment_choice(question, view, command, words)
    if view.arrival:
        return _parse_placement(command, words)
    if command == "moves":
        return LIST
    if command is None and len(words.left) == 1 and (number := words.number()) is not None:
        if not (listed := numbered_choices(question)):
            return LIST
        if not 1 <= number <= len(listed):
            raise BadAnswerError(_("Choose a number from 1 to {most}.").format(most=len(listed)))
        return listed[number - 1].id
    raise _not_understood_error(command, words, _("Type a move, like “kill 2”, or press Enter for the list."))


def _parse_move_choice(question: Question, view: View, verb: str, words: AnswerWords) -> str:
    """Parse a move into a choice's id. While a move waits for its payment, only that move is accepted."""
    if view.arrival:
        view.after(Pass())  # This raises the rules' error, which gives the reason.
    begun = question.move if question.kind == QuestionKind.PAYMENT and isinstance(question.move, Move) else None
    if begun and verb != action_of(begun):
        raise _not_paid_error(view, begun)
    move, paid = parse_move(view, verb, words)
    if begun and paid_with(move, ()) != paid_with(begun, ()):
        raise _not_paid_error(view, begun)
    return paid_id(move) if paid else str(move)


def _not_paid_error(view: View, begun: Move) -> BadAnswerError:
    """Return the error for a new move typed while another waits for its payment."""
    message = _("Your move is not paid yet: {move}. Press Enter to pay for it, or type no to give it up.")
    return BadAnswerError(message.format(move=move_text(view, begun, paid=False)))


def _parse_placement(command: str | None, words: AnswerWords) -> str:
    """Parse the room chosen for an arriving traveler into a choice's id."""
    if command == "all":
        return PLACE_ALL
    room = take_room_number(words) if command in (None, "place") else None
    if room is None:
        raise _not_understood_error(command, words, _("Type the number of an empty room, or press Enter to accept."))
    return str(Place(room))


def _parse_payment_choice(question: Question, view: View, command: str | None, words: AnswerWords) -> str:
    """Parse how a move is paid into a choice's id: a number from the list, the cards' names, or no."""
    advice = _("Press Enter to accept, type a number from the list, name the cards, or type no.")
    if command == "no" or not isinstance(question.move, Bribe | Build | Kill | Bury | Stab):
        words.finish(advice)
        return NO
    ways = numbered_choices(question)
    number = words.number() if len(words.left) == 1 and number_in(words.next) else None
    if command not in (None, "yes") or (number and number > len(ways)):
        raise BadAnswerError(advice)
    if number:
        return ways[number - 1].id
    words.take_leading("with")
    return paid_id(replace(question.move, payment=parse_payment(view, words)))


def _not_understood_error(command: str | None, words: AnswerWords, advice: str) -> BadAnswerError:
    """Return the error for an answer that fits nothing here, naming the unknown word if there is one."""
    return (
        words.next_word_error(current_language_words(*IN_A_FULL_GAME), advice)
        if words and not command
        else BadAnswerError(advice)
    )
