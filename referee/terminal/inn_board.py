"""The drawing of both inns of a full game, on one screen."""

from collections.abc import Sequence

from referee.rules.aptitudes import CardType
from referee.rules.cards import Card
from referee.rules.constants import ROOMS
from referee.rules.view import View
from referee.terminal.screen import CardFrame, TerminalScreen
from referee.words.board import describe_next_kidnapping, describe_score_and_station, guest_kind, rank_text, room_name
from referee.words.inn import card_text, describe_belongings, describe_money_and_burials, room_marks
from referee.words.names import annex_name, role_name, type_name
from referee.words.text import labelled

_CARD_WIDTH = 20
_COLOURS = {
    CardType.ARTISAN: "red",
    CardType.MERCHANT: "cyan",
    CardType.RELIGIOUS: "magenta",
    CardType.NOBLE: "green",
    CardType.POLICE: "bold",
}


def show_inns(screen: TerminalScreen, view: View) -> None:
    """Show Maurice's inn and the player's: their money, their rooms and the player's cards."""
    maurice_rooms = view.maurice.rooms
    screen.say(describe_score_and_station(view), "strong")
    _show_rooms(
        screen,
        maurice_rooms,
        [guest_kind(guest) if guest and guest.is_police else "" for guest in maurice_rooms],
        lines=1,
    )
    if next_events := describe_next_kidnapping(view):
        screen.say(next_events)
    screen.say(describe_money_and_burials(view), "strong")
    _show_rooms(screen, view.inn.rooms, room_marks(view.inn), lines=3)
    screen.show(describe_belongings(view))


def _show_rooms(screen: TerminalScreen, rooms: Sequence[Card | None], marks: list[str], lines: int) -> None:
    """Show an inn's rooms as cards of so many `lines`, or as a list on a plain or narrow screen.

    A card of one line is only its name, since types and annexes do not matter in Maurice's rooms.
    """
    titles = [f"{room} {mark}".strip() for room, mark in enumerate(marks, 1)]
    if screen.plain or screen.width < _CARD_WIDTH * ROOMS:
        for title, card in zip(titles, rooms, strict=True):
            screen.say(labelled(room_name(title) if screen.plain else title, card_text(card)), bullet=" ")
    else:
        slots = [_card_frame(title, card, lines) for title, card in zip(titles, rooms, strict=True)]
        screen.cards(slots, _CARD_WIDTH, lines)


def _card_frame(title: str, card: Card | None, lines: int) -> CardFrame:
    """Return the drawing of one room, with its traveler's card if it has one."""
    if card is None:
        return CardFrame(title)
    annex = f"({annex_name(card.role.annex)})" if card.role.annex else ""
    face = (role_name(card.role), f"{type_name(card.type)} {card.value}F", annex)
    foot = rank_text(card) if lines > 1 else f"{rank_text(card)}, {card.value}F"
    return CardFrame(title, face[:lines], foot, _COLOURS[card.type])
