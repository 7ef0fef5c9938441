"""The popup that takes Maurice's cards so far, for a game that was begun without the referee."""

from htpy import Node, button, div, label, p, span

from referee.locale import _
from referee.rules.cards import GUESTS
from webapp.parts.controls import exact_text
from webapp.parts.pictures import key_face


def join_title() -> str:
    return _("Join a game under way")


def join_popup(typed: str = "", refusal: str = "") -> tuple[str, Node]:
    """static/fields.js works the keys."""
    keys = [
        button(class_=["key", {"police": guest.is_police}], type="button", data_adds=str(guest))[key_face(guest)]
        for guest in GUESTS.values()
    ]
    title = _("Maurice's cards in the order that they came, from the one that began in room 1. A P marks an officer.")
    asking = div(".asking.join")[
        label(".field")[span[title], exact_text("cards", typed, placeholder="18 26 P12 8")],
        button(".strong", name="join", value="1")[_("Play these cards")],
    ]
    return join_title(), [refusal and p(".alarm", role="alert")[refusal], div(".pad")[keys], asking]
