"""The back of a card: its corpse, with the rank and the value, and nothing of the type."""

from printkit.components.ornaments import velvet_ground
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from referee.locale import _


def draw_back(pen: Pen, rank: int, value: int) -> None:
    fields = pen.layout.fields("back", pen.size)
    velvet_ground(pen)
    pen.art(f"scenes/corpse-{value}", fields["corpse"])
    for field, text, style in (
        ("value", f"{value}F", "back-value"),
        ("rank", _("Rank {n}").format(n=rank), "back-rank"),
    ):
        pen.plaque(fields[field], 1.5 * pen.scale, "paper", "ink", 0.25)
        pen.plaque(fields[field].inset(0.6 * pen.scale), 1.3 * pen.scale, stroke="gilt")
        label(pen, text, fields[field].inset(2, 0.5), style)
