"""Answers in a full game."""

from dataclasses import replace
from itertools import takewhile

from referee.errors import Misread
from referee.locale import _
from referee.rules.moves import Bribe, Build, Bury, Kill, Pass, Place, Stab
from referee.rules.view import View
from referee.table.full_game import paid_id
from referee.table.scene import LIST, NO, PLACE_ALL, Choice, Question, Scene
from referee.typed.commands import IN_A_FULL_GAME
from referee.typed.moves import typed_move, typed_payment
from referee.typed.phrases import culprit, one_number, unknown
from referee.words.vocabulary import own_words

_VERBS = ("bribe", "build", "kill", "bury", "stab", "pass", "launder")


def numbered(question: Question) -> list[Choice]:
    """The moves or the payments that are listed, to be picked by their number."""
    if question.kind == "list":
        return list(takewhile(lambda choice: choice.id != NO, question.choices))
    return [choice for choice in question.choices if choice.move] if question.kind == "payment" else []


def choice(scene: Scene, view: View, command: str | None, words: list[str]) -> str:
    """`words` follow the command, or are the whole answer if there is none."""
    question = scene.question
    if command in _VERBS:
        if view.arrival:
            view.after(Pass())  # raises, with the reason
        move, paid = typed_move(view, command, words)
        return paid_id(move) if paid else str(move)
    if not words and question.default and (command is None or (command == "yes" and question.default.move)):
        return question.default.id
    if question.kind == "payment":
        return _payment(question, view, command, words)
    if view.arrival:
        return _room(command, words)
    number, listed = one_number(words) if command is None else None, numbered(question)
    if number is not None and listed:
        if not 1 <= number <= len(listed):
            raise Misread(_("Choose a number from 1 to {most}.").format(most=len(listed)))
        return listed[number - 1].id
    if number is not None or command == "moves":
        return LIST
    raise _not_understood(command, words, _("Type a move, like “kill 2”, or press Enter for the list."))


def _room(command: str | None, words: list[str]) -> str:
    if command == "all" and not words:
        return PLACE_ALL
    room = one_number(words) if command in (None, "place") else None
    if room is None:
        raise _not_understood(command, words, _("Type the number of an empty room, or press Enter to accept."))
    return str(Place(room))


def _payment(question: Question, view: View, command: str | None, words: list[str]) -> str:
    if command == "no" or not isinstance(question.move, Bribe | Build | Kill | Bury | Stab):
        return NO
    ways = numbered(question)
    number = one_number(words) if words and words[0].isdigit() else None
    if command not in (None, "yes") or (number and number > len(ways)):
        raise Misread(_("Press Enter to accept, type a number from the list, name the cards, or type no."))
    return ways[number - 1].id if number else paid_id(replace(question.move, payment=typed_payment(view, words)))


def _not_understood(command: str | None, words: list[str], advice: str) -> Misread:
    return unknown(culprit(words), own_words(*IN_A_FULL_GAME), advice) if words and not command else Misread(advice)
