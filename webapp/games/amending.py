"""The taps that change the history."""

from referee.errors import Problem, WrongCall
from referee.history import amending, imports
from referee.history.games import History
from referee.history.imports import Sender
from referee.history.owner import take_up
from referee.history.recording import correct, told_of
from referee.history.records import friend_of
from referee.link_fields import Fields
from referee.locale import _
from referee.rules.setup import Mode
from referee.seeds import given_player
from referee.words import history as words
from referee.words.saving import not_changed
from webapp.games.recording import figures_in
from webapp.games.shelf import Shelf, found_in

TAPS = ("forget", "restore", "abandon", "me", "guest", "claim", "give", "correct", "prefer")
SAME, OTHER = "same", "other"  # Whether a new name is the same person's.


def amended(shelf: Shelf, fields: Fields) -> str:
    """What was done."""
    history, tap = shelf.listed(), next(tap for tap in TAPS if tap in fields)
    shelf.forget()
    if tap == "me":
        amending.set_owner(history, name := given_player(fields["player"]), fields["me"] != OTHER)
        return words.whose_records(name)
    if tap == "guest":
        amending.welcome_a_guest(guest := _name_in(fields))
        return words.is_a_guest(guest)
    game = found_in(history, fields[tap])
    match tap:
        case "forget" | "restore":
            amending.set_forgotten(history, game.id, tap == "forget")
            return words.forgotten(game.title) if tap == "forget" else words.restored(game.title)
        case "abandon":
            take_up(game.open()).abandon()
            return words.abandoned(game.title)
        case "claim" if "all" in fields and (friend := friend_of(history, game)):
            imports.claim(history, Sender(friend.name, friend.games))
            return words.now_of(len(friend.games), None)
        case "claim":
            return amending.give(history, game, None, with_others=False)
        case "give":
            return amending.give(history, game, _name_in(fields), "all" in fields)
        case "correct" if game.setup.mode is Mode.RECORDED:
            correct(game, figures := figures_in(fields, game.setup))
            return " ".join(filter(None, told_of(game, figures)))
    if not (copy := next((copy for copy in (game, *game.rivals) if copy.line == fields["copy"]), None)):
        raise Problem(not_changed())
    amending.choose_copy(history, game, copy)
    return words.copy_chosen(game.title)


def _name_in(fields: Fields) -> str:
    if name := given_player(fields["player"]):
        return name
    raise WrongCall(_("The name is empty. Type the player's name first."))


def answer_on_a_sender(shelf: Shelf, history: History, fields: Fields) -> None:
    """It answers the question that followed an import."""
    asked = imports.senders(shelf.last_import, history) if shelf.last_import else ()
    if not (sender := next((sender for sender in asked if sender.handle == fields["sender"]), None)):
        raise Problem(_("That question is no longer open. History lists each player, to claim or to name."))
    shelf.forget()
    if "mine" in fields:
        imports.claim(history, sender)
    else:
        imports.disown(history, sender, given_player(fields["player"]))
    shelf.answered.add(sender.handle)
