"""What the mat and the board share: their size, and the places that take real cards."""

from printkit.components.ornaments import corners
from printkit.drawing.pen import Pen
from printkit.drawing.text import label, paragraph
from printkit.layout.geometry import Box, Size

SIZE = (380, 256)  # two pages side by side, on A4 and on Letter
_PLACE = (66, 92)
_PITCH = 74


def enlargement(card: Size) -> float:
    """How much the whole must grow for its places to take larger cards."""
    return max(1, *((side + 2) / room for side, room in zip(card, _PLACE, strict=True)))


def place(column: int, top: float) -> Box:
    """One of five places in a row. The pages meet down the middle of the third."""
    return Box(SIZE[0] / 2 + (column - 2) * _PITCH - _PLACE[0] / 2, top, *_PLACE)


def draw_place(pen: Pen, box: Box, name: str, art: str, note: str = "", tone: str = "artisan-tone") -> None:
    pen.rect(box, "paper", "ink", 0.5)
    pen.rect(box.inset(1.4), stroke="gilt", width=0.3)
    corners(pen, box.inset(2.2), 8, "gilt")
    label(pen, name, box.inset(5, 0).row(9, 9), "figure", "accent")
    pen.art(art, Box.around(box.cx, box.y + 44.5, 46), tone)
    if note:
        paragraph(pen, note, box.inset(6, 0).row(70, 14), "note", align="centre")
    else:
        pen.art("ornaments/flourish", box.inset(10, 0).row(73, 5), "gilt")


def draw_room(pen: Pen, box: Box, name: str, number: int, note: str = "", tone: str = "artisan-tone") -> None:
    """The word and the number sit on either side of the middle, where a seam may run."""
    draw_place(pen, box, "", "annexes/room", note, tone)
    label(pen, name, Box(box.x + 5, box.y + 9, box.w / 2 - 6, 9), "figure", "accent", "right")
    badge = Box.around(box.cx + 11, box.y + 13.2, 12)
    pen.art("icons/coin", badge)
    label(pen, str(number), badge, "figure")


def edge(pen: Pen) -> None:
    whole = Box(0, 0, *SIZE)
    pen.rect(whole.inset(0.9), stroke="border", width=1.8)
    pen.rect(whole, stroke="ink", width=0.3)
    pen.rect(whole.inset(1.9), stroke="gilt", width=0.4)
