"""Small pictures for the turn card: a card's symbol, and the way from Maurice's deck to his cellar."""

from itertools import pairwise

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.rules.aptitudes import APTITUDES, Type
from referee.rules.figures import ROOMS


def symbol_card(pen: Pen, box: Box, type: Type) -> None:
    """Draw a card of that type, which is known by its aptitude."""
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.rect(card, f"{type}-tint", "ink", 0.25)
    pen.art(f"icons/{APTITUDES[type]}", card.inset(card.w / 16))


def guest_card(pen: Pen, box: Box) -> None:
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.art("icons/card", Box.around(card.cx, card.cy, card.h * 1.05))


def draw_shift(pen: Pen, box: Box) -> None:
    """Draw his deck, his numbered rooms and his cellar in a row, with an arrow from each to the next."""
    deck, *rooms, cellar = (cell.fitted(*sheet.CARD_SHAPE) for cell in box.columns(ROOMS + 2))
    sheet.face_down(pen, deck, 3)
    for number, room in enumerate(rooms, 1):
        pen.rect(room, "white", "ink", 0.25)
        label(pen, str(number), room, "label")
    pen.art("scenes/cellar", Box(cellar.x - box.h / 12, box.y, box.h, box.h))
    for before, after in pairwise([deck, *rooms, cellar]):
        pen.arrow((before.right + 0.5, before.cy), (after.x - 0.4, after.cy), width=0.4 * pen.scale)
