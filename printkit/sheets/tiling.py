"""Splits a piece that is larger than the paper over as few pages as hold it, with seams only between its parts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.pen import Pen
from printkit.layout.geometry import Box, Size
from printkit.sheets import marks
from printkit.sheets.page import PrintPage
from printkit.sheets.settings import PrintSettings
from referee.errors import BadArgumentError
from referee.locale import _

OVERLAP = 2.5  # printed past a seam, so that a slip in gluing shows no white
_TARGET = 5


class KeepOnOnePage(NamedTuple):
    """A part of a large piece that no seam may cross: a card slot, a text or a portrait."""

    box: Box
    draw: Callable[[Pen, Box], None]


class LargePiece(NamedTuple):
    """A piece that may need several pages, such as the mat.

    `scenery` lies behind the parts, and may be cut anywhere.
    """

    size: Size
    scenery: Callable[[Pen], None]
    parts: Sequence[KeepOnOnePage]


def tiled_pages(piece: LargePiece, settings: PrintSettings, title: str) -> list[PrintPage]:
    """Split a large piece into pages to glue together. The paper is turned only when that takes fewer pages."""
    ways = [(paper, _tiles(piece, paper, settings.margin)) for paper in (settings.paper, settings.paper[::-1])]
    if not any(tiles for _paper, tiles in ways):
        message = _(
            "{title}: this paper is too small to hold each place whole. "
            "Choose a larger paper, a narrower margin or a smaller card size."
        )
        raise BadArgumentError(message.format(title=title))
    paper, tiles = min((way for way in ways if way[1]), key=lambda way: len(way[1]))
    numbered = _("{title}, part {n} of {total}")
    names = [numbered.format(title=title, n=n + 1, total=len(tiles)) if tiles[1:] else title for n in range(len(tiles))]
    targets = list(_alignment_targets(tiles, piece))
    return [
        PrintPage(paper, partial(_draw_tile, piece=piece, tile=tile, targets=targets, name=name), name)
        for tile, name in zip(tiles, names, strict=True)
    ]


def _tiles(piece: LargePiece, paper: Size, margin: float) -> list[Box]:
    """Return the fewest page-sized boxes that cover a piece, row by row, or none if a part fits no page."""
    (width, height), boxes = piece.size, [part.box for part in piece.parts]
    across, down = (side - 2 * margin + 1e-6 for side in paper)
    levels = _seams([(box.y, box.bottom) for box in boxes], height)
    fewest: dict[float, list[Box]] = {0: []}  # for all that lies above each level
    for bottom in levels[1:]:
        ways = [
            above + row
            for top, above in reversed(fewest.items())
            if bottom - top <= down and (row := _split_band(Box(0, top, width, bottom - top), boxes, across))
        ]
        if ways:
            fewest[bottom] = min(ways, key=len)
    return fewest.get(height, [])


def _split_band(band: Box, boxes: list[Box], room: float) -> list[Box]:
    """Split a horizontal band into tiles no wider than `room` without cutting a box, or return none if that fails."""
    spans = [(box.x, box.right) for box in boxes if box.overlaps(band)]

    def is_clear(x: float) -> bool:
        return not any(start - OVERLAP < x < end + OVERLAP for start, end in spans)

    if band.w / 2 <= room < band.w and is_clear(band.cx):
        return band.columns(2)  # equal halves leave each page room for its notes
    seams, edges = [*_seams(spans, band.w), min(spans)[0] - OVERLAP], [0.0]
    while edges[-1] < band.w:
        furthest = min(edges[-1] + room - OVERLAP, band.w)
        reached = [x for x in seams if 0 < x - edges[-1] <= room]
        if is_clear(furthest):
            reached.append(furthest)
        if not reached:
            return []
        edges.append(max(reached))
    return [band._replace(x=left, w=right - left) for left, right in pairwise(edges)]


def _seams(spans: list[tuple[float, float]], length: float) -> list[float]:
    """Return where a length can be cut: at both ends, and in the middle of each gap between the spans."""
    seams, reached = [0.0], 0.0
    for start, end in sorted(spans):
        if 0 < reached < start:
            seams.append((reached + start) / 2)
        reached = max(reached, end)
    return [*seams, length]


def _alignment_targets(tiles: list[Box], piece: LargePiece) -> Iterator[Box]:
    """Yield the boxes of the targets that help to line up two pages when gluing.

    Half of each lies on either side of a seam, as near to the seam's ends as it can without touching a part.
    """
    for tile in tiles:
        left = [Box.around(tile.x, tile.y + y, _TARGET) for y in range(3, int(tile.h) - 2)] if tile.x else []
        top = [Box.around(tile.x + x, tile.y, _TARGET) for x in range(9, int(tile.w) - 8)] if tile.y else []
        for seam in (left, top):
            free = [spot for spot in seam if not any(spot.overlaps(part.box) for part in piece.parts)]
            yield from free[:1] + free[1:][-1:]


def _draw_tile(pen: Pen, piece: LargePiece, tile: Box, targets: list[Box], name: str) -> None:
    """Draw one page of a large piece, with its alignment targets, gluing advice and crop marks."""
    limit = pen.box.inset(pen.layout.margin)
    width = min(tile.w + OVERLAP, piece.size[0] - tile.x, limit.w)
    height = min(tile.h + OVERLAP, piece.size[1] - tile.y, limit.h)
    inked = Box.around(pen.box.cx, pen.box.cy, width, height)
    cut = inked._replace(w=tile.w, h=tile.h)
    with pen.clipped_to(inked), pen.at(cut.x - tile.x, cut.y - tile.y):
        piece.scenery(pen)
        for part in piece.parts:
            if part.box.overlaps(tile):
                part.draw(pen, part.box)
        for target in targets:
            if target.overlaps(tile):
                pen.art("ornaments/target", target)
    advice = {
        (True, False): _("Trim the left edge, then glue on the part before, matching the targets."),
        (False, True): _("A new row: trim the top edge, then glue under the first part of the row above."),
        (True, True): _("Trim the left and top edges, then glue on the part before, matching the targets."),
    }.get((tile.x > 0, tile.y > 0), "")
    taken = marks.draw_margin_notes(pen, inked, name, second=cut.h / 2, advice=advice)
    marks.draw_crop_marks(pen, (cut.x, cut.right), (cut.y, cut.bottom), inked, taken)
