"""A two-sided page from which to read how far a printer puts its backs from its fronts."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label
from printkit.layout.geometry import Box
from printkit.sheets.imposition import CardSlot, back_slot
from printkit.sheets.settings import PrintSettings
from referee.locale import _
from referee.words.numbers import with_decimal_sign

_TICKS = [half / 2 for half in range(-10, 11)]  # millimetres
_ACROSS, _DOWN = 7.0, 8.2  # from one mark to the next, on each scale


def draw_front(pen: Pen, settings: PrintSettings) -> None:
    """Draw the calibration page's front: the instructions, and two lines that cross in the middle.

    There, the lines are in the same place whichever way the page is turned over. Both sides take the cards' shift: once
    the paper is turned, it changes the offset by twice its length.
    """
    sheet.check_paper(pen)
    box, middle = pen.box.inset(max(12, pen.layout.margin + 0.5)), pen.box.moved(*settings.shift)
    pen.line((middle.cx, box.y), (middle.cx, box.bottom), width=0.35)
    pen.line((box.x, middle.cy), (box.right, middle.cy), width=0.35)
    quarter = Box(box.x, box.y, box.w / 2 - 19 + min(settings.shift[0], 0), box.h / 2 - 17 + min(settings.shift[1], 0))
    label(pen, _("Calibration"), quarter.row(0, 12), "title", "accent", "left")
    steps = (
        _("Print both sides at 100%, turning the paper as you will for the cards."),
        _("Hold the sheet up to a lamp, with the scales facing you."),
        _("On each scale, find the stroke that lies on the long line showing through. Those are X and Y."),
        _(
            "Run the command again with those numbers, which replace any earlier ones. "
            "For X\u00a0=\u00a01.5 and Y\u00a0=\u00a0-0.5:"
        ),
    )
    entries = [Paragraph(step, f"{n}.") for n, step in enumerate(steps, 1)]
    shift = ["--shift={:g},{:g}".format(*settings.shift)] if any(settings.shift) else []
    entries.append(Paragraph("", " ".join([f"--sides={settings.sides}", *shift, "--offset=1.5,-0.5 --save-offset"])))
    entries.append(Paragraph(_("Print the new page: its two frames should coincide."), f"{len(steps) + 1}."))
    flow(pen, entries, quarter.below(quarter.y + 15), "body", gap=2.4)
    pen.rect(_test_frame(pen, settings), stroke="ink", width=0.35)


def draw_back(pen: Pen, settings: PrintSettings) -> None:
    """Draw the calibration page's back: the X and Y scales that are read against the front's lines."""
    middle = pen.box.moved(*settings.shift)
    for step, tick in enumerate(_TICKS, -(len(_TICKS) // 2)):
        # Each scale leaves a gap in the middle, for the other.
        x, y = middle.cx + tick, middle.cy + step * _ACROSS + (18 if step >= 0 else -16)
        pen.line((x, y - 3), (x, y + 3), width=0.25)
        label(pen, _format_number(tick), Box(middle.cx + 7, y - 2, 10, 4), "margin", align="left")
        x, y = pen.box.cx + step * _DOWN, middle.cy + tick
        pen.line((x - 3.6, y), (x + 3.6, y), width=0.25)
        label(pen, _format_number(tick), Box.around(x, middle.cy + 9, _DOWN, 4), "margin")
    label(pen, "X", Box.around(middle.cx, middle.cy - 96, 10), "figure", "accent")
    label(pen, "Y", Box.around(pen.box.cx - 10 * _DOWN, middle.cy - 13, 8), "figure", "accent")
    frame = back_slot(CardSlot(_test_frame(pen, settings), 0), settings).box
    pen.rect(frame, stroke="ink", width=0.35, dash=2)
    label(pen, _("Offset in use"), frame.row(frame.h / 2 - 6, 6), "note")
    label(pen, "X {}   Y {}".format(*map(_format_number, settings.offset)), frame.row(frame.h / 2, 6), "label")


def _test_frame(pen: Pen, settings: PrintSettings) -> Box:
    """Return the rectangle that is printed on both sides, and coincides once the offset is right."""
    return Box.around(pen.box.cx + 52, pen.box.cy + 66, 44, 60).moved(*settings.shift)


def _format_number(millimetres: float) -> str:
    return with_decimal_sign(f"{millimetres:g}")
