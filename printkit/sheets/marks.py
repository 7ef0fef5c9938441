"""What a sheet carries for the knife: crop marks or cut lines, and a label and a ruler in its side margins."""

from collections.abc import Sequence

from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import INCH, Box
from printkit.sheets.imposition import HALO, STRIP
from printkit.sheets.settings import Marks
from referee.locale import _

_NOTE = 3.4  # the height of a note in a margin
_RULER = 76.0  # with its caption


def cutting_guides(
    pen: Pen, kind: Marks, cuts: Sequence[Box], inked: Box, taken: Sequence[Box] = (), reach: float = 5
) -> None:
    """`inked` holds all the pieces, `taken` is what the margins already carry, and `reach` a crop mark's length."""
    if kind is Marks.NONE:
        return
    corners = sorted({(round(x, 3), round(y, 3)) for c in cuts for x in (c.x, c.right) for y in (c.y, c.bottom)})
    if kind is Marks.LINES:
        for cut in cuts:
            pen.rect(cut, stroke="guide")
    for x, y in corners:  # these outlast the first cut, which takes the crop marks away
        pen.line((x - HALO, y), (x + HALO, y), stroke="guide")
        pen.line((x, y - HALO), (x, y + HALO), stroke="guide")
    crop_marks(pen, sorted({x for x, _y in corners}), sorted({y for _x, y in corners}), inked, taken, reach)


def crop_marks(
    pen: Pen, xs: Sequence[float], ys: Sequence[float], inked: Box, taken: Sequence[Box] = (), reach: float = 5
) -> None:
    limit = pen.box.inset(pen.layout.margin + 0.1)
    for x in xs:
        pen.line((x, max(limit.y, inked.y - reach)), (x, inked.y))
        pen.line((x, inked.bottom), (x, min(limit.bottom, inked.bottom + reach)))
    spans = ((max(limit.x, inked.x - reach), inked.x), (inked.right, min(limit.right, inked.right + reach)))
    for y in ys:
        for start, end in spans:
            if not any(note.overlaps(Box(start, y - 0.5, end - start, 1)) for note in taken):
                pen.line((start, y), (end, y))


def margin_notes(pen: Pen, inked: Box, name: str, second: float, ruler: bool = True) -> list[Box]:
    """The label beside the first row of pieces, and the ruler beside the row that starts at `second`."""
    limit = pen.box.inset(pen.layout.margin)
    left, right = inked.x - STRIP, inked.right + STRIP - _NOTE
    sides = [x for x in (left, right) if limit.x - 1e-6 <= x <= limit.right - _NOTE + 1e-6]
    if not sides:
        return []
    top = inked.y + 5 if inked.h > 2 * _RULER + 30 else limit.y + 3
    with pen.at(sides[0] + _NOTE, top, 90):
        length = label(pen, f"Maurice · {name}", Box(0, 0, 120, _NOTE), "margin", align="left").w
    notes = [Box(sides[0], top, _NOTE, length)]
    if ruler:
        start = min(max(second + 4, top + length + 4), limit.bottom - _RULER)
        with pen.at(sides[-1] + _NOTE, start, 90):
            _ruler(pen)
        notes.append(Box(sides[-1], start, _NOTE, _RULER))
    return notes


def _ruler(pen: Pen) -> None:
    middle = _NOTE / 2
    pen.line((0, middle), (2 * INCH, middle))
    for millimetre in range(0, 51, 5):
        pen.line((millimetre, middle), (millimetre, 0.9 if millimetre % 10 else 0.1))
    for quarter in range(9):
        pen.line((quarter * INCH / 4, middle), (quarter * INCH / 4, _NOTE - (0.9 if quarter % 4 else 0.1)))
    label(pen, _("50 mm · 2 in"), Box(2 * INCH + 2, 0, _RULER - 2 * INCH - 2, _NOTE), "margin", align="left")
