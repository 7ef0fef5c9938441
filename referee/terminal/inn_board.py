"""Both inns of a full game, on one screen."""

from collections.abc import Sequence

from referee.rules.aptitudes import Type
from referee.rules.cards import Card
from referee.rules.figures import ROOMS
from referee.rules.view import View
from referee.terminal.screen import Screen, Slot
from referee.words.board import guest_kind, prospects, rank_text, room_name, takings
from referee.words.inn import belongings, card_text, purse, room_marks
from referee.words.names import annex_name, role_name, type_name
from referee.words.text import labelled

_CARD_WIDTH = 20
_COLOURS = {
    Type.ARTISAN: "red",
    Type.MERCHANT: "cyan",
    Type.RELIGIOUS: "magenta",
    Type.NOBLE: "green",
    Type.POLICE: "bold",
}


def show_inns(screen: Screen, view: View) -> None:
    his = view.maurice.rooms
    screen.say(takings(view), "strong")
    _show_rooms(screen, his, [guest_kind(guest) if guest and guest.is_police else "" for guest in his], lines=1)
    if ahead := prospects(view):
        screen.say(ahead)
    screen.say(purse(view), "strong")
    _show_rooms(screen, view.inn.rooms, room_marks(view.inn), lines=3)
    screen.show(belongings(view))


def _show_rooms(screen: Screen, rooms: Sequence[Card | None], marks: list[str], lines: int) -> None:
    """A card of one line is only its name: types and annexes do not matter in Maurice's rooms."""
    titles = [f"{room} {mark}".strip() for room, mark in enumerate(marks, 1)]
    if screen.plain or screen.width < _CARD_WIDTH * ROOMS:
        for title, card in zip(titles, rooms, strict=True):
            screen.say(labelled(room_name(title) if screen.plain else title, card_text(card)), bullet=" ")
    else:
        slots = [_slot(title, card, lines) for title, card in zip(titles, rooms, strict=True)]
        screen.cards(slots, _CARD_WIDTH, lines)


def _slot(title: str, card: Card | None, lines: int) -> Slot:
    if card is None:
        return Slot(title)
    annex = f"({annex_name(card.role.annex)})" if card.role.annex else ""
    face = (role_name(card.role), f"{type_name(card.type)} {card.value}F", annex)
    foot = rank_text(card) if lines > 1 else f"{rank_text(card)}, {card.value}F"
    return Slot(title, face[:lines], foot, _COLOURS[card.type])
