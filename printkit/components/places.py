"""What the mat and the board share: two rows of four slots, with every word beside the cards and none under them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from printkit.components import sheet
from printkit.components.ornaments import draw_corners
from printkit.drawing.pen import Pen
from printkit.drawing.text import label, paragraph, paragraph_height
from printkit.layout.geometry import Box, Size
from printkit.sheets.tiling import KeepOnOnePage

LARGEST_CARD = (66, 100)  # that a slot takes unless it is asked for more: the published cards' size is not known
GAP = 7
_PLAY = 1  # around a card in its slot
_EDGE = 3.2
_WING = 24  # at each end, for reminders
_BANDS = 46  # above, between and below the rows: all that Letter leaves within margins of 15 mm


class CardSlotGrid(NamedTuple):
    """The positions of the card slots on the mat or the board.

    Each half is 171.7 × 248 mm, a page of A4 or Letter. `top` is the height of the band above the first row.
    """

    card: Size
    top: float

    @property
    def slot_size(self) -> Size:
        return max(self.card[0], LARGEST_CARD[0]) + _PLAY, max(self.card[1], LARGEST_CARD[1]) + _PLAY

    @property
    def whole(self) -> Box:
        """The box of the whole mat or board."""
        width, height = self.slot_size
        return Box(0, 0, 2 * (_EDGE + _WING) + 4 * width + 3 * GAP, 2 * height + _BANDS)

    def slot(self, column: int, row: int) -> Box:
        """Return the box of a card slot. Columns and rows count from 0."""
        width, height = self.slot_size
        top = self.whole.h - _EDGE - height if row else self.top
        return Box(_EDGE + _WING + column * (width + GAP), top, width, height)

    def wing(self, right: bool, row: int) -> Box:
        """Return the narrow box for reminders at the left or right end of a row."""
        width = _WING - 1.6
        return self.slot(0, row)._replace(x=self.whole.w - _EDGE - width if right else _EDGE, w=width)


def above(slot: Box, width: float, height: float) -> Box:
    """Return a box of this size, centred just above a slot."""
    return Box(slot.cx - width / 2, slot.y - height - 0.8, width, height)


def slot(box: Box, art: str, tone: str = "artisan-tone") -> KeepOnOnePage:
    """Return a card slot with a drawing in its middle, as a part of the mat or the board."""
    return KeepOnOnePage(box, partial(_draw_slot, art=art, tone=tone))


def _draw_slot(pen: Pen, box: Box, art: str, tone: str) -> None:
    pen.rect(box, "paper", "ink", 0.5)
    pen.rect(box.inset(1.4), stroke="gilt", width=0.3)
    draw_corners(pen, box.inset(2.2), 10, "gilt")
    pen.art(art, Box.around(box.cx, box.cy, 52), tone)
    for y in (box.cy - 33.5, box.cy + 33.5):
        pen.art("ornaments/flourish", Box.around(box.cx, y, 46, 5), "gilt")


def sign(box: Box, name: str, note: str = "") -> KeepOnOnePage:
    """Return a nameplate, with an optional note under the name, as a part of the mat or the board."""

    def draw(pen: Pen, box: Box) -> None:
        sheet.draw_nameplate(pen, box)
        label(pen, name, box.inset(3, 0).row(1, 6.6) if note else box.inset(3, 0), "heading", "accent")
        if note:
            paragraph(pen, note, box.inset(3, 1.2).below(box.y + 7.2), "note", align="centre")

    return KeepOnOnePage(box, draw)


def reminder(box: Box, title: str, note: str, icon: Callable[[Pen, Box], None]) -> KeepOnOnePage:
    """Return an upright plate with an icon and a note, for the end of a row. It is no taller than its words need."""

    def draw(pen: Pen, box: Box) -> None:
        lines = sum(
            paragraph_height(pen, text, box.w - 3.6, style) for text, style in ((title, "label"), (note, "note"))
        )
        box = box.inset(0, max(0, box.h - lines - 17.4) / 2)
        sheet.draw_nameplate(pen, box)
        words = box.inset(1.8, 2.4)
        icon(pen, Box.around(box.cx, words.y + 5, 9))
        top = words.y + 10.6
        if title:
            top = paragraph(pen, title, words.below(top).row(0, 9), "label", "accent", "centre") + 0.6
        paragraph(pen, note, words.below(top), "note", align="centre")

    return KeepOnOnePage(box, draw)


def arrow_icon(angle: float) -> Callable[[Pen, Box], None]:
    """Return a function that draws an arrow at this angle, as a reminder's icon."""
    return lambda pen, box: draw_arrow(pen, box.cx, box.cy, angle, 0.85)


def art_icon(art: str, tone: str = "ink") -> Callable[[Pen, Box], None]:
    """Return a function that draws a named drawing, as a reminder's icon."""
    return lambda pen, box: pen.art(art, box, tone)


def draw_arrow(pen: Pen, x: float, y: float, angle: float, scale: float = 0.5) -> None:
    """Draw a wide golden arrow centred on a point. At its usual scale, it fits between two slots."""
    with pen.at(x, y, angle, scale):
        points = ((-6, -2.8), (-0.6, -2.8), (-0.6, -6.4), (6, 0), (-0.6, 6.4), (-0.6, 2.8), (-6, 2.8))
        pen.polygon(*points, fill="gold", stroke="ink", width=0.3 / scale)


def draw_border(pen: Pen, whole: Box) -> None:
    pen.rect(whole.inset(0.9), stroke="border", width=1.8)
    pen.rect(whole, stroke="ink", width=0.3)
    pen.rect(whole.inset(1.9), stroke="gilt", width=0.4)
