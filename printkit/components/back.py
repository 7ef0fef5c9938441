"""The back of a card: its corpse, with the rank and the value, and nothing of the type."""

from printkit.components.face import Pictures
from printkit.components.ornaments import card_ground, velvet_ground
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from referee.locale import _

ANY_BACK = "back"


def back_key(value: int) -> str:
    return f"back-{value}"


def _own_back(pen: Pen, picture: bytes) -> None:
    """A user's picture keeps the border, which hides a slip of the knife."""
    inner = card_ground(pen)
    pen.picture(picture, inner)
    pen.rect(inner, stroke="ink", width=0.3)


def draw_back(pen: Pen, rank: int, value: int, pictures: Pictures) -> None:
    fields = pen.layout.fields("back", pen.size)
    if picture := pictures.get(back_key(value), pictures.get(ANY_BACK)):
        _own_back(pen, picture)
    else:
        velvet_ground(pen)
        pen.art(f"scenes/corpse-{value}", fields["corpse"])
    for field, text, style in (
        ("value", f"{value}F", "back-value"),
        ("rank", _("Rank {n}").format(n=rank), "back-rank"),
    ):
        pen.plaque(fields[field], 1.5 * pen.scale, "paper", "ink", 0.25)
        pen.plaque(fields[field].inset(0.6 * pen.scale), 1.3 * pen.scale, stroke="gilt")
        label(pen, text, fields[field].inset(2, 0.5), style)
