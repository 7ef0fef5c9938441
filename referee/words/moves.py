"""A full game's moves in the player's language. They can be typed back just as they are shown."""

from collections.abc import Sequence

from referee.locale import _, ngettext
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, Card
from referee.rules.constants import CHECK
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Place, Stab
from referee.rules.view import View
from referee.words.board import room_name
from referee.words.events import peasant_count_text
from referee.words.names import action_name, role_name, the_annex, the_role
from referee.words.text import and_list


def move_text(view: View, move: Move, paid: bool = True) -> str:
    """Name a move, with the cards that pay for it unless `paid` is false."""
    match move:
        case Place(room):
            return room_name(room)
        case Pass(checks):
            return _("launder {n}F").format(n=checks * CHECK) if checks else _("pass")
    text = _text_without_payment(view, move)
    return (
        _("{move} with {cards}").format(move=text, cards=payment_text(move.payment)) if paid and move.payment else text
    )


def payment_text(payment: Payment) -> str:
    cards = [role_name(role) for role in payment]
    if (n := payment.count(PEASANT)) > 1:  # they come last
        cards[-n:] = [ngettext("{n} Peasant", "{n} Peasants", n).format(n=n)]
    return ", ".join(cards) or _("nobody")


def in_room(whom: str, room: int) -> str:
    """Return a phrase such as "the Monk in room 2"."""
    return _("{whom} in room {room}").format(whom=whom, room=room)


def _text_without_payment(view: View, move: Bribe | Build | Kill | Bury | Stab) -> str:
    match move:
        case Bribe() | Kill():
            verb = action_name(Action.BRIBE if isinstance(move, Bribe) else Action.KILL)
            guests = and_list(_target_name(view.inn.rooms, room) for room in move.rooms)
            return f"{verb} {guests or peasant_count_text(move.peasants)}"
        case Build(role, room):
            annex = the_annex(role.annex) if role.annex else the_role(role)
            text = _("build {annex} on room {room}") if room else _("build {annex}")
            return text.format(annex=annex, room=room)
        case Bury(graves):
            text = _("{whom} under {annex}")
            burials = and_list(text.format(whom=the_role(corpse), annex=the_annex(annex)) for corpse, annex in graves)
            return f"{action_name(Action.BURY)} {burials}"
    return _("stab {whom}").format(whom=_target_name(view.maurice.rooms, move.room))


def _target_name(rooms: Sequence[Card | None], room: int) -> str:
    """Name the traveler in a room, adding the room's number if another room holds the same role."""
    guest = rooms[room - 1]
    assert guest
    namesakes = sum(bool(other and other.role is guest.role) for other in rooms) > 1
    return in_room(the_role(guest.role), room) if namesakes else the_role(guest.role)
