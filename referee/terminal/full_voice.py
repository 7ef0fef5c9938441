"""What the referee says in a full game."""

from referee.locale import N_, _
from referee.rules.figures import ACTIONS
from referee.rules.moves import Build, Move, Place
from referee.rules.notation import parse_move
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.scoring import Reason
from referee.table import tutorial
from referee.table.dangers import dangers
from referee.table.full import Full
from referee.table.full_answers import payments
from referee.table.journal import Journal
from referee.terminal.inn_board import card_text, show_inns
from referee.terminal.move_words import move_text, payment_text
from referee.terminal.screen import Screen
from referee.words.names import role_name, the_role

_LONGEST_LIST = 10  # of payments; any other can be named
_LOSSES = {
    Reason.POLICE: N_("That loses the game: the police in your rooms would find an unburied corpse."),
    Reason.WAGES: N_("That loses the game: you could not pay this round's wages."),
    Reason.UNBURIED: N_("That loses the game: it would end with a corpse unburied."),
}


class FullVoice:
    def __init__(self, screen: Screen, journal: Journal, position: Full) -> None:
        self.screen, self.journal, self.position, self.view = screen, journal, position, position.view

    def name(self, move: str) -> str:
        parsed = parse_move(move)
        if isinstance(parsed, Place) and self.view.arrival:
            return _("{whom} in room {room}").format(whom=the_role(self.view.arrival.role), room=parsed.room)
        return move_text(self.view, parsed)

    def remark(self, move: str, looking_back: bool) -> str | None:
        return _("You pass.") if move == "pass" else None

    def wants_board(self, moves: tuple[str, ...]) -> bool:
        only_seating = self.view.arrival and all(move.startswith("place") for move in moves)
        return bool(moves) and not only_seating

    def board(self) -> None:
        show_inns(self.screen, self.position)

    def guide(self, moves: tuple[str, ...]) -> None:
        screen, view, pending = self.screen, self.view, self.journal.pending
        if pending is None:
            if lesson := tutorial.lesson(self.journal):
                screen.say(lesson.text, "lesson")
            elif tutorial.just_left(self.journal):
                screen.say(_("You have left the lesson. Play on as you like, or type undo to return to it."), "lesson")
        elif pending.question == "list":
            screen.columns([self._listed(move) for move in proposed_moves(view)])
        elif pending.question == "payment":
            move = parse_move(pending.move)
            screen.say(_("To {move}, pay with:").format(move=move_text(view, move, paid=False)))
            screen.columns([payment_text(way) for way in payments(view, move)[:_LONGEST_LIST]])
        elif danger := dangers(view, parse_move(pending.move)):
            screen.say(_("Your move: {move}.").format(move=self.name(pending.move)))
            if danger.loss:
                screen.say(_(_LOSSES[danger.loss]), "alarm")
            if danger.wasted:
                screen.say(_("That wastes {n}F past the 40F stop.").format(n=danger.wasted), "alarm")

    def prompt(self) -> str:
        view, waiting = self.view, self.journal.waiting
        if waiting == "confirm":
            return _("Do it anyway? [no]")
        if waiting == "payment":
            return _("A number, the cards, or no [1]")
        if view.arrival:
            return _("Room for {card} [{room}]").format(card=card_text(view.arrival), room=proposed_room(view).room)
        lesson = tutorial.lesson(self.journal)
        default = move_text(view, parse_move(lesson.move), paid=False) if lesson else _("list")
        if not view.actions:
            return _("Your free stab, or pass [{default}]").format(default=default)
        return _("Action {n} of {all} [{default}]").format(n=ACTIONS + 1 - view.actions, all=ACTIONS, default=default)

    def _listed(self, move: Move) -> str:
        text = move_text(self.view, move, paid=False)
        return f"{text} ({role_name(move.role)})" if isinstance(move, Build) else text
