"""The Barn, which is printed with the aid cards."""

from printkit.components.ornaments import draw_corners
from printkit.drawing.pen import Pen
from printkit.drawing.text import paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.annexes import BARN
from referee.words.effects import graves_text

_PICTURE = 0.68  # of the height


def picture_field(box: Box) -> Box:
    """Return the square for the Barn's picture, within the card's text box."""
    return box.row(1, box.h * _PICTURE).fitted(1, 1)


def draw_barn(pen: Pen, box: Box, picture: bytes | None) -> None:
    """Draw the Barn's picture and text in `box`, the space under the card's title. `picture` is a user's own."""
    if picture is None:
        pen.art("annexes/barn", picture_field(box))
    else:
        pen.picture(picture, picture_field(box))
        pen.art("annexes/mount", picture_field(box))
    bottom = box.y + 1 + box.h * _PICTURE
    pen.art("icons/grave", Box.around(box.cx, bottom + box.h * 0.06, 6 * pen.scale))
    text = _("Yours from the start: an annex of rank {n}, of no type.").format(n=BARN.rank)
    paragraph(pen, f"{text} {graves_text(BARN)}", box.below(bottom + box.h * 0.12), "aid-text", align="centre")
    draw_corners(pen, box.row(-0.6, box.h + 1.2), 6 * pen.scale, "gilt")
