"""The page that comes with Maurice's own deck: which of its cards a level takes, and which of the box's stay out."""

from collections.abc import Sequence

from printkit.components import own_cards, sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box, Size
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.levels import Level
from referee.rules.maurice_deck import officer_cards

_SIZE = (138, 196)  # It fits A5, and is enlarged on more.
_ROW = 7


def fits(paper: Size, margin: float) -> bool:
    """Tell whether the instruction page fits on this paper, within the margin."""
    return _zoom(paper, margin) >= 1


def _zoom(paper: Size, margin: float) -> float:
    """Return the factor by which the page can be scaled to fill the paper."""
    return min((side - 2 * margin) / least for side, least in zip(paper, _SIZE, strict=True))


def draw_page(pen: Pen, levels: Sequence[Level]) -> None:
    """Draw the instructions for using Maurice's own deck at these levels."""
    pen.enlarge(max(1, _zoom(pen.size, max(pen.layout.margin, 12))))
    box = Box.around(pen.box.cx, pen.box.cy, *_SIZE).inset(0.5)
    picture = box.row(0, 21.3)
    pen.art("scenes/banner", picture)
    sheet.draw_nameplate(pen, sign := Box.around(picture.cx + 1.4, picture.cy, 76, 14))
    label(pen, pen.subject, sign.inset(3, 2), "title", "accent")
    why = _(
        "The backs of the box's cards show their values, and so give away Maurice's next traveler. "
        "These cards all have the same back. They take the place of the ones that you would draw for him."
    )
    y = paragraph(pen, why, box.row(picture.h + 3, 17), "body")
    y = _draw_cards_to_take(pen, sheet.draw_heading(pen, box.below(y + 2.5), _("1. Take his cards")), levels)
    y = _draw_cards_to_leave(
        pen, sheet.draw_heading(pen, box.below(y + 3), _("2. Leave real cards in the box")), levels
    )
    notes = [
        _(
            "Build his deck in piles, and make your Entrance from the other real cards, as your level's card or "
            "setup sheet says."
        ),
        _("A traveler whom you stab goes with your corpses, and is buried face up, so that the value shows."),
    ]
    if len(officer_cards(levels)) == len(VALUES) and any(level.police > 1 for level in levels):
        notes.append(_("With this deck, two of his officers are never of the same value, as they can be with the box."))
    y = flow(pen, list(map(Paragraph, notes)), sheet.draw_heading(pen, box.below(y + 3), _("3. Play")), "body", gap=1)
    pen.art("scenes/coach", box.below(max(y + 3, box.bottom - 34)).inset(1))


def _draw_cards_to_take(pen: Pen, box: Box, levels: Sequence[Level]) -> float:
    """Say which of Maurice's cards each level takes, and return the y at which the text ends."""
    text = _("Take the travelers that bear your level's mark. Draw the officers face down, and do not look at any.")
    y = paragraph(pen, text, box.row(0, 10), "body") + 1.5
    for level in levels:
        row = box.row(y - box.y, _ROW)
        own_cards.draw_mark(pen, row.inset(0, 0.6)._replace(w=26), level)
        travelers = _("Take the {n} travelers, and no officer.")
        if level.police:
            travelers = _("Take the {n} travelers, and draw {police} of the {all} officers.")
        instruction = travelers.format(n=level.travelers, police=level.police, all=len(officer_cards(levels)))
        label(pen, instruction, Box(row.x + 29, row.y, row.w - 29, row.h), "body", align="left")
        y = row.bottom
    return y


def _draw_cards_to_leave(pen: Pen, box: Box, levels: Sequence[Level]) -> float:
    """Draw the table of real cards that each level leaves in the box, and return the y at which it ends."""
    text = _(
        "So that your Entrance keeps its size and its mix, leave these real cards in the box: officers of any rank, "
        "and other travelers by value, all drawn at random. Kept apart, they can stay there for your next game at "
        "that level."
    )
    table = box.below(paragraph(pen, text, box.row(0, 18), "body") + 2).row(0, _ROW * (len(levels) + 1))
    head, *rows = table.rows(len(levels) + 1)
    names = [_("Police"), *(f"{value}F" for value in VALUES)]
    pen.rect(head, "velvet", "ink", 0.2)
    for cell, name in zip(_cells(head), names, strict=True):
        label(pen, name, cell, "label", "on-tone")
    for row, level in zip(rows, levels, strict=True):
        pen.rect(row, "paper", "ink", 0.2)
        own_cards.draw_mark(pen, row.inset(0.8)._replace(w=24.4), level)
        for cell, count in zip(_cells(row), (level.police, *level.values), strict=True):
            label(pen, str(count), cell, "body")
    return table.bottom


def _cells(row: Box) -> list[Box]:
    """Return the cells for the officers and for the four values."""
    return Box(row.x + 26, row.y, row.w - 26, row.h).columns(1 + len(VALUES))
