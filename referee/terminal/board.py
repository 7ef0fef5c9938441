"""Maurice's side of a game with real cards: his rooms drawn as cards, or told in sentences."""

from referee.rules.cards import Card, Guest
from referee.rules.real_view import RealCardsView
from referee.terminal.screen import CardFrame, TerminalScreen
from referee.words.board import (
    cellar_name,
    describe_deck_tops,
    describe_rooms_and_cellar,
    describe_score_and_burials,
    guest_kind,
    rank_text,
)
from referee.words.maurice_events import describe_captives_next_move
from referee.words.names import role_name

_NARROWEST_CARD, _WIDEST_CARD = 10, 14


def show_maurice(screen: TerminalScreen, view: RealCardsView) -> None:
    """Show Maurice's rooms, cellar and total in a game with real cards. Travelers have names only if it is stacked."""
    width = min(_WIDEST_CARD, screen.width // 5)
    if screen.plain or width < _NARROWEST_CARD:
        for text in describe_rooms_and_cellar(view):
            screen.say(text)
    else:
        slots = [_card_frame(str(room), guest, width) for room, guest in enumerate(view.maurice.rooms, 1)]
        screen.cards([*slots, _card_frame(cellar_name(), view.maurice.cellar, width)], width, lines=3)
    screen.say(" ".join([describe_score_and_burials(view), *describe_deck_tops(view)]))
    if next_events := describe_captives_next_move(view):
        screen.say(next_events)


def _card_frame(title: str, guest: Guest | Card | None, width: int) -> CardFrame:
    """Return the drawing of one of Maurice's rooms or of his cellar, with its traveler if it has one."""
    if guest is None:
        return CardFrame(title)
    face = (f"{guest.value}F", guest_kind(guest), rank_text(guest))
    if isinstance(guest, Card):
        name = role_name(guest.role)
        face = (face[0], name if len(name) <= width - 2 else f"{name[: width - 3]}.", face[1 if guest.is_police else 2])
    return CardFrame(title, face, colour="bold red" if guest.is_police else "bold")
