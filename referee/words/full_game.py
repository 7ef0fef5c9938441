"""The questions, labels and warnings of a full game, which is played with no real cards."""

from collections.abc import Iterator

from referee.locale import N_, _
from referee.rules.constants import ACTIONS
from referee.rules.dangers import MoveDangers
from referee.rules.moves import Build, Move, Place
from referee.rules.scoring import ResultReason
from referee.rules.view import View
from referee.words.inn import card_text
from referee.words.lines import Line, LineStyle
from referee.words.moves import in_room, move_text
from referee.words.names import role_name, the_role

_LOSSES = {
    ResultReason.POLICE: N_("That loses the game: the police in your rooms would find an unburied corpse."),
    ResultReason.WAGES: N_("That loses the game: you could not pay this round's wages."),
    ResultReason.UNBURIED: N_("That loses the game: it would end with a corpse unburied."),
}


def question_text(view: View) -> str:
    """Return the question that a position asks: a room for a traveler, or the next action."""
    if view.finished:
        return _("The game is over.")
    if view.arrival:
        return _("Room for {card}").format(card=card_text(view.arrival, the_role))
    if not view.actions:
        return _("Your free stab, or pass")
    return _("Action {n} of {all}").format(n=ACTIONS + 1 - view.actions, all=ACTIONS)


def payment_question(view: View, move: Move) -> str:
    return _("To {move}, pay with:").format(move=move_text(view, move, paid=False))


def warning_question() -> str:
    """Ask whether to play a move despite its warning."""
    return _("Do it anyway?")


def warning_lines(view: View, move: Move, danger: MoveDangers) -> Iterator[Line]:
    """Warn that a move loses the game, or wastes francs past the end of the track."""
    yield Line(_("Your move: {move}.").format(move=recalled(view, move)))
    if danger.loss:
        yield Line(_(_LOSSES[danger.loss]), LineStyle.ALARM)
    if danger.wasted:
        yield Line(_("That wastes {n}F past the 40F stop.").format(n=danger.wasted), LineStyle.ALARM)


def move_label(view: View, move: Move) -> str:
    """Name a move as it is offered, before its payment."""
    text = move_text(view, move, paid=False)
    return f"{text} ({role_name(move.role)})" if isinstance(move, Build) else text


def recalled(before: View, move: Move) -> str:
    """Name a move for a warning, or for the message after an undo or a redo."""
    if isinstance(move, Place) and before.arrival:
        return in_room(the_role(before.arrival.role), move.room)
    return move_text(before, move)


def pass_line() -> Line:
    return Line(_("You pass."))
