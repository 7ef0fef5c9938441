"""Draws a sheet's crop marks or cut lines, and the label and ruler in its margins."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from printkit.drawing.pen import Pen
from printkit.drawing.text import label, label_width
from printkit.layout.geometry import INCH, Box
from printkit.sheets.imposition import MIN_OVERRUN, NOTES_WIDTH
from printkit.sheets.settings import CutMarks
from referee.locale import _

_NOTE = 3.4  # the height of a note in a margin
_RULER = 76.0  # with its caption


def draw_cutting_guides(
    pen: Pen, kind: CutMarks, cuts: Sequence[Box], inked: Box, taken: Sequence[Box] = (), reach: float = 5
) -> None:
    """Draw the crop marks, corner crosses and, if asked for, cut lines of the boxes `cuts`.

    `inked` holds all the pieces, `taken` is what the margins already carry, and `reach` a crop mark's length.
    """
    if kind is CutMarks.NONE:
        return
    corners = sorted({(round(x, 3), round(y, 3)) for c in cuts for x in (c.x, c.right) for y in (c.y, c.bottom)})
    if kind is CutMarks.LINES:
        for cut in cuts:
            pen.rect(cut, stroke="guide")
    for x, y in corners:  # these outlast the first cut, which takes the crop marks away
        pen.line((x - MIN_OVERRUN, y), (x + MIN_OVERRUN, y), stroke="guide")
        pen.line((x, y - MIN_OVERRUN), (x, y + MIN_OVERRUN), stroke="guide")
    draw_crop_marks(pen, sorted({x for x, _y in corners}), sorted({y for _x, y in corners}), inked, taken, reach)


def draw_crop_marks(
    pen: Pen, xs: Sequence[float], ys: Sequence[float], inked: Box, taken: Sequence[Box] = (), reach: float = 5
) -> None:
    """Draw a crop mark outside `inked` at both ends of each cut, except where it would cross a `taken` box."""
    limit, outer = pen.box.inset(pen.layout.margin + 0.1), inked.inset(-reach)
    down = ((max(limit.y, outer.y), inked.y), (inked.bottom, min(limit.bottom, outer.bottom)))
    across = ((max(limit.x, outer.x), inked.x), (inked.right, min(limit.right, outer.right)))
    strokes = [Box(x, start, 0, end - start) for x in xs for start, end in down if start < end]
    strokes += [Box(start, y, end - start, 0) for y in ys for start, end in across if start < end]
    for stroke in strokes:
        if not any(note.overlaps(stroke.inset(-0.5)) for note in taken):
            pen.line((stroke.x, stroke.y), (stroke.right, stroke.bottom))


def draw_margin_notes(
    pen: Pen, inked: Box, name: str, second: float, ruler: bool = True, advice: str = ""
) -> list[Box]:
    """Draw a sheet's label and ruler in its margins, and return the boxes that they take.

    The label is beside the first row of pieces, and the ruler beside the row that starts `second` further on. They go
    above and below when the sides have no room. Whatever finds no room at all is left out.
    """
    limit = pen.box.inset(pen.layout.margin)
    sides, ends = (
        _lanes(inked.x, inked.right, limit.x, limit.right),
        _lanes(inked.y, inked.bottom, limit.y, limit.bottom),
    )
    if not (lanes := sides or ends):
        return []
    first, last, begin = (limit.y, limit.bottom, inked.y) if sides else (limit.x, limit.right, inked.x)
    taken = []

    def along(lane: float, start: float, length: float) -> AbstractContextManager[None]:
        taken.append(Box(lane, start, _NOTE, length) if sides else Box(start, lane, length, _NOTE))
        return pen.at(lane + _NOTE, start, 90) if sides else pen.at(start, lane)

    free = first
    for text in (f"Maurice · {name}. {advice}" if advice else f"Maurice · {name}", advice or name):
        if (length := label_width(pen, text, "margin") + 0.1) <= last - first:
            start = min(begin + 5, last - length) if lanes[1:] else first
            with along(lanes[0], start, length):
                label(pen, text, Box(0, 0, length, _NOTE), "margin", align="left")
            free = first if lanes[1:] else start + length + 4
            break
    if ruler and free <= last - _RULER:
        with along(lanes[-1], min(max(begin + second + 4, free), last - _RULER), _RULER):
            _draw_ruler(pen)
    return taken


def _lanes(near: float, far: float, least: float, most: float) -> list[float]:
    """Return where a margin note can start on either side of the ink, which spans from `near` to `far`."""
    return [at for at in (near - NOTES_WIDTH, far + NOTES_WIDTH - _NOTE) if least - 1e-6 <= at <= most - _NOTE + 1e-6]


def _draw_ruler(pen: Pen) -> None:
    middle = _NOTE / 2
    pen.line((0, middle), (2 * INCH, middle))
    for millimetre in range(0, 51, 5):
        pen.line((millimetre, middle), (millimetre, 0.9 if millimetre % 10 else 0.1))
    for quarter in range(9):
        pen.line((quarter * INCH / 4, middle), (quarter * INCH / 4, _NOTE - (0.9 if quarter % 4 else 0.1)))
    label(pen, _("50 mm · 2 in"), Box(2 * INCH + 2, 0, _RULER - 2 * INCH - 2, _NOTE), "margin", align="left")
