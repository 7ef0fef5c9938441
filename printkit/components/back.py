"""The back of a card, which shows its corpse, rank and value, and nothing of its type."""

from printkit.components.face import Pictures
from printkit.components.ornaments import draw_card_background, draw_velvet_background
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from referee.locale import _

ANY_BACK = "back"


def back_key(value: int) -> str:
    """Return the key that identifies the back of the cards of this value."""
    return f"back-{value}"


def _draw_custom_back(pen: Pen, picture: bytes) -> None:
    """Draw a user's picture as a card's back. It keeps the border, which hides a slip of the knife."""
    inner = draw_card_background(pen)
    pen.picture(picture, inner)
    pen.rect(inner, stroke="ink", width=0.3)


def draw_back(pen: Pen, rank: int, value: int, pictures: Pictures) -> None:
    fields = pen.layout.fields("back", pen.size)
    if picture := pictures.get(back_key(value), pictures.get(ANY_BACK)):
        _draw_custom_back(pen, picture)
    else:
        draw_velvet_background(pen)
        pen.art(f"scenes/corpse-{value}", fields["corpse"])
    for field, text, style in (
        ("value", f"{value}F", "back-value"),
        ("rank", _("Rank {n}").format(n=rank), "back-rank"),
    ):
        pen.plaque(fields[field], 1.5 * pen.scale, "paper", "ink", 0.25)
        pen.plaque(fields[field].inset(0.6 * pen.scale), 1.3 * pen.scale, stroke="gilt")
        label(pen, text, fields[field].inset(2, 0.5), style)
