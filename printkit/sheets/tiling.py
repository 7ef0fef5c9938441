"""A piece that is larger than the paper, over several pages that overlap and carry marks to align them."""

import math
from collections.abc import Callable
from functools import partial

from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box, Size
from printkit.sheets import marks
from printkit.sheets.page import Page
from printkit.sheets.settings import PrintSettings
from referee.errors import WrongCall
from referee.locale import _

OVERLAP = 4  # printed past a seam, for the next part to be glued on
MOST_PAGES = 24
_TARGET = 6
_ROOM = 5  # inside the margin, for marks and notes


def tiles(size: Size, settings: PrintSettings) -> list[Box]:
    """Equal parts of the piece, row by row."""
    columns, rows = (
        math.ceil(side / (paper - 2 * (settings.margin + _ROOM)) - 1e-9)
        for side, paper in zip(size, settings.paper, strict=True)
    )
    return [tile for row in Box(0, 0, *size).rows(rows) for tile in row.columns(columns)]


def tiled_pages(
    draw: Callable[[Pen], None], size: Size, scale: float, settings: PrintSettings, title: str
) -> list[Page]:
    whole = Box(0, 0, size[0] * scale, size[1] * scale)
    parts = tiles((whole.w, whole.h), settings)
    if len(parts) > MOST_PAGES:
        message = _("{title} would take {n} pages, and {most} is the most. Choose a smaller card size.")
        raise WrongCall(message.format(title=title, n=len(parts), most=MOST_PAGES))
    names = [
        _("{title}, part {n} of {total}").format(title=title, n=n + 1, total=len(parts)) for n in range(len(parts))
    ]
    return [
        Page(settings.paper, partial(_tile, draw=draw, whole=whole, scale=scale, tile=tile, name=name), name)
        for tile, name in zip(parts, names, strict=True)
    ]


def _tile(pen: Pen, draw: Callable[[Pen], None], whole: Box, scale: float, tile: Box, name: str) -> None:
    shown = tile._replace(w=min(tile.w + OVERLAP, whole.right - tile.x), h=min(tile.h + OVERLAP, whole.bottom - tile.y))
    cut = Box.around(pen.box.cx, pen.box.cy, tile.w, tile.h)
    inked = cut._replace(w=shown.w, h=shown.h)
    with pen.inside(inked), pen.at(cut.x - tile.x, cut.y - tile.y):
        pen.window = Box(*(length / scale for length in shown))
        with pen.at(0, 0, scale=scale):
            draw(pen)
        pen.window = None
        _targets(pen, tile, whole)
    taken = marks.margin_notes(pen, inked, name, second=cut.cy)
    marks.crop_marks(pen, (cut.x, cut.right), (cut.y, cut.bottom), inked, taken)
    advice = {
        (True, False): _("Trim the left edge, then glue on the part before, matching the targets."),
        (False, True): _("A new row: trim the top edge, then glue under the first part of the row above."),
        (True, True): _("Trim the left and top edges, then glue on the part before, matching the targets."),
    }.get((tile.x > 0, tile.y > 0))
    if advice:
        label(pen, advice, Box.around(cut.cx, cut.y - 2.6, pen.box.w / 1.4, 3.6), "margin")


def _targets(pen: Pen, tile: Box, whole: Box) -> None:
    """Half of each lies on either side of a seam."""
    spots = [(x, y) for x in (tile.x, tile.right) if 1 < x < whole.right - 1 for y in (tile.y + 3.2, tile.bottom - 3.2)]
    spots += [(x, y) for y in (tile.y, tile.bottom) if 1 < y < whole.bottom - 1 for x in (tile.x + 12, tile.right - 12)]
    for x, y in spots:
        pen.art("ornaments/target", Box.around(x, y, _TARGET))
