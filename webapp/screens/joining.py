"""The popup that takes Maurice's cards so far, for a game that was begun without the referee."""

from htpy import Node, button, div, label, output, p, span

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.phrases import guests_in
from referee.rules.cards import GUESTS
from referee.words.fixes import round_reached_text
from webapp.parts.controls import exact_text
from webapp.parts.pictures import key_face, screen_reader_text

JOIN = "join"


def join_title() -> str:
    return _("Join a game under way")


def round_reached(typed: str) -> str:
    """Say which round a list of cards leads to, or why it cannot be read."""
    try:
        return round_reached_text(len(guests_in(typed)))
    except BadAnswerError as error:
        return str(error)


def join_popup(typed: str, refusal: str = "") -> tuple[str, Node]:
    """Return the popup with a list of cards in its field. static/fields.js works the keys."""
    keys = [
        button(class_=["key", {"police": guest.is_police}], type="button", data_adds=str(guest))[key_face(guest)]
        for guest in GUESTS.values()
    ]
    erase = button(".key", type="button", data_erases=True)[
        span(aria_hidden="true")["←"], screen_reader_text(_("Erase"))
    ]
    title = _("All of Maurice's cards in the order that they came, from the one that began in room 1.")
    asking = div(".asking.join")[
        label(".field")[span[title], exact_text("cards", typed, placeholder="18 26 P12 8")],
        div(".reached-round")[output(data_fill=JOIN)[round_reached(typed)], erase],
        div(".pad")[keys],
        button(".strong", name=JOIN, value="1")[_("Play these cards")],
    ]
    return join_title(), [refusal and p(".alarm", role="alert")[refusal], asking]
