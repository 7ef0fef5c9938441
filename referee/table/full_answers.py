"""Answers in a full game, as moves or as further questions."""

from dataclasses import replace

from referee.locale import _
from referee.rules.moves import Move, Pass, Payment, Place
from referee.rules.notation import parse_move
from referee.rules.proposals import cheapest_payment, proposed_moves, proposed_room
from referee.rules.view import View
from referee.table import tutorial
from referee.table.dangers import dangers
from referee.table.full import Full
from referee.table.journal import Journal, Pending
from referee.table.reading import Misread, culprit, one_number, unknown
from referee.table.setup import Mode
from referee.table.typed_moves import typed_move, typed_payment
from referee.table.vocabulary import suggestions

VERBS = ("bribe", "build", "kill", "bury", "stab", "pass", "launder")


def automatic(position: Full, brief: bool) -> str | None:
    """A brief game takes the proposed rooms without asking, and so does the lesson once it has taught them."""
    unasked = brief or (position.setup.tutorial and position.round > 1)
    return str(proposed_room(position.view)) if unasked and position.waiting == "room" else None


def payments(view: View, move: Move) -> list[Payment]:
    """The ways to pay for a move, the cheapest first."""
    if isinstance(move, Place | Pass):
        return [()]
    unpaid = replace(move, payment=())
    alike = (legal for legal in view.legal_moves if isinstance(legal, type(move)))
    ways = [legal.payment for legal in alike if replace(legal, payment=()) == unpaid]
    cheapest = ways and cheapest_payment(view.inn, move, ways)
    return sorted(ways, key=lambda way: way != cheapest)


def answer(journal: Journal, position: Full, command: str | None, words: list[str], brief: bool) -> Journal:
    """`words` follow the command, or are the whole answer if there is none."""
    view = position.view
    if command in VERBS:
        if view.arrival:
            view.after(Pass())  # raises, with the reason
        move, paid = typed_move(view, command, words)
        return _checked(journal, view, move) if paid else _to_pay(journal, view, move, brief)
    if journal.pending and journal.waiting == "payment":
        return _payment(journal, view, parse_move(journal.pending.move), command, words)
    if view.arrival:
        return _room(journal, view, command, words)
    if not words and command in (None, "yes") and (lesson := tutorial.lesson(journal)):
        return journal.play(lesson.move)
    number = one_number(words) if command is None else None
    if number is not None and journal.pending == Pending("list"):
        moves = proposed_moves(view)
        if not 1 <= number <= len(moves):
            raise Misread(_("Choose a number from 1 to {most}.").format(most=len(moves)))
        return _to_pay(journal, view, moves[number - 1], brief)
    if number is not None or command == "moves" or (not words and command is None):
        return journal.asking(Pending("list"))
    raise _not_understood(command, words, _("Type a move, like “kill 2”, or press Enter for the list."))


def _room(journal: Journal, view: View, command: str | None, words: list[str]) -> Journal:
    if command == "all" and not words:
        while isinstance(position := journal.position, Full) and position.view.arrival:
            journal = journal.play(str(proposed_room(position.view)))
        return journal
    if not words and command in (None, "yes"):
        return journal.play(str(proposed_room(view)))
    room = one_number(words) if command in (None, "place") else None
    if room is None:
        raise _not_understood(command, words, _("Type the number of an empty room, or press Enter to accept."))
    return journal.play(str(Place(room)))


def _to_pay(journal: Journal, view: View, move: Move, brief: bool) -> Journal:
    if isinstance(move, Place | Pass):
        return _checked(journal, view, move)
    ways = payments(view, move)
    move = replace(move, payment=ways[0] if ways else ())  # with no way to pay, the rules will say why
    if len(ways) > 1 and not brief:
        return journal.asking(Pending("payment", str(move)))
    return _checked(journal, view, move)


def _payment(journal: Journal, view: View, move: Move, command: str | None, words: list[str]) -> Journal:
    if command == "no" or isinstance(move, Place | Pass):
        return journal.asking(None)
    ways = payments(view, move)
    number = one_number(words) if words and words[0].isdigit() else None
    if command not in (None, "yes") or (number and number > len(ways)):
        raise Misread(_("Press Enter to accept, type a number from the list, name the cards, or type no."))
    if words:
        move = replace(move, payment=ways[number - 1] if number else typed_payment(view, words))
    return _checked(journal, view, move)


def _checked(journal: Journal, view: View, move: Move) -> Journal:
    return journal.asking(Pending("confirm", str(move))) if dangers(view, move) else journal.play(str(move))


def _not_understood(command: str | None, words: list[str], advice: str) -> Misread:
    return unknown(culprit(words), suggestions(Mode.FULL), advice) if words and not command else Misread(advice)
