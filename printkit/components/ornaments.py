"""Frames, scrolls and coins that several pieces share."""

from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box

BORDER = 2.4  # of a card: wide enough that a cut 1 mm off still leaves some


def draw_card_background(pen: Pen, fill: str = "paper") -> Box:
    """Draw a card's border and plain background, and return the box inside the border."""
    inner = pen.box.inset(BORDER)
    pen.rect(pen.box.inset(-1), "border")
    pen.rect(inner, fill, "ink", 0.3)
    return inner


def draw_velvet_background(pen: Pen) -> None:
    """Draw the patterned background of a card's back."""

    def draw(pen: Pen) -> None:
        inner = draw_card_background(pen, "velvet")
        pen.wallpaper("ornaments/damask", inner.inset(1), 7 * pen.scale, "damask")
        pen.rect(inner.inset(1), stroke="gilt", width=0.4)
        pen.rect(inner.inset(1.8), stroke="gilt")
        draw_corners(pen, inner.inset(2.4), 12 * pen.scale, "gilt")

    pen.stamp("velvet", pen.box, draw, card=pen.subject)


def draw_corners(pen: Pen, box: Box, size: float, tone: str) -> None:
    """Draw an ornament in each corner of the box."""
    for angle, x, y in (
        (0, box.x, box.y),
        (90, box.right, box.y),
        (180, box.right, box.bottom),
        (270, box.x, box.bottom),
    ):
        with pen.at(x, y, angle):
            pen.art("ornaments/corner", Box(0, 0, size, size), tone)


def draw_scroll(pen: Pen, box: Box, tone: str) -> None:
    """Draw a band of paper for a name, with its ends folded back."""
    drop, reach = box.h * 0.22, box.h * 0.56
    for edge, out in ((box.x, -1), (box.right, 1)):
        tip, fold, low = edge + out * reach, edge - out * reach * 0.6, box.bottom + drop
        tail = ((fold, box.y + drop), (tip, box.y + drop), (tip - out * reach * 0.45, box.cy + drop), (tip, low))
        pen.polygon(*tail, (fold, low), fill=tone, stroke="ink", width=0.2)
        pen.polygon((edge, box.bottom), (fold, box.bottom), (fold, low), fill="ink")
    pen.rect(box, "paper", "ink", 0.25)


def draw_coin(pen: Pen, box: Box, text: str, style: str) -> None:
    box = box.fitted(1, 1)
    pen.art("icons/coin" if box.w > 6 else "icons/franc", box)
    label(pen, text, box.inset(box.w * 0.12, 0), style)
