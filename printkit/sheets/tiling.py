"""A piece that is larger than the paper, over as few pages as hold it. They meet between its parts."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from printkit.drawing.pen import Pen
from printkit.layout.geometry import Box, Size
from printkit.sheets import marks
from printkit.sheets.page import Page
from printkit.sheets.settings import PrintSettings
from referee.errors import WrongCall
from referee.locale import _

OVERLAP = 2.5  # printed past a seam, so that a slip in gluing shows no white
_TARGET = 5


class Part(NamedTuple):
    """A slot, a text or a face, which no seam may cross."""

    box: Box
    draw: Callable[[Pen, Box], None]


class Spread(NamedTuple):
    """`scenery` lies behind the parts, and may be cut anywhere."""

    size: Size
    scenery: Callable[[Pen], None]
    parts: Sequence[Part]


def tiled_pages(spread: Spread, settings: PrintSettings, title: str) -> list[Page]:
    """The paper is turned only when that takes fewer pages."""
    ways = [(paper, _tiles(spread, paper, settings.margin)) for paper in (settings.paper, settings.paper[::-1])]
    if not any(tiles for _paper, tiles in ways):
        message = _(
            "{title}: this paper is too small to hold each place whole. "
            "Choose a larger paper, a narrower margin or a smaller card size."
        )
        raise WrongCall(message.format(title=title))
    paper, tiles = min((way for way in ways if way[1]), key=lambda way: len(way[1]))
    numbered = _("{title}, part {n} of {total}")
    names = [numbered.format(title=title, n=n + 1, total=len(tiles)) if tiles[1:] else title for n in range(len(tiles))]
    targets = list(_targets(tiles, spread))
    return [
        Page(paper, partial(_tile, spread=spread, tile=tile, targets=targets, name=name), name)
        for tile, name in zip(tiles, names, strict=True)
    ]


def _tiles(spread: Spread, paper: Size, margin: float) -> list[Box]:
    """Row by row; none if a part is too large for the paper."""
    (width, height), boxes = spread.size, [part.box for part in spread.parts]
    across, down = (side - 2 * margin + 1e-6 for side in paper)
    levels = _seams([(box.y, box.bottom) for box in boxes], height)
    fewest: dict[float, list[Box]] = {0: []}  # for all that lies above each level
    for bottom in levels[1:]:
        ways = [
            above + row
            for top, above in reversed(fewest.items())
            if bottom - top <= down and (row := _row(Box(0, top, width, bottom - top), boxes, across))
        ]
        if ways:
            fewest[bottom] = min(ways, key=len)
    return fewest.get(height, [])


def _row(band: Box, boxes: list[Box], room: float) -> list[Box]:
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
    """Both ends, and the middle of each gap between the spans."""
    seams, reached = [0.0], 0.0
    for start, end in sorted(spans):
        if 0 < reached < start:
            seams.append((reached + start) / 2)
        reached = max(reached, end)
    return [*seams, length]


def _targets(tiles: list[Box], spread: Spread) -> Iterator[Box]:
    """Half of each lies on either side of a seam, as near to its ends as they can without touching a part."""
    for tile in tiles:
        left = [Box.around(tile.x, tile.y + y, _TARGET) for y in range(3, int(tile.h) - 2)] if tile.x else []
        top = [Box.around(tile.x + x, tile.y, _TARGET) for x in range(9, int(tile.w) - 8)] if tile.y else []
        for seam in (left, top):
            free = [spot for spot in seam if not any(spot.overlaps(part.box) for part in spread.parts)]
            yield from free[:1] + free[1:][-1:]


def _tile(pen: Pen, spread: Spread, tile: Box, targets: list[Box], name: str) -> None:
    limit = pen.box.inset(pen.layout.margin)
    width = min(tile.w + OVERLAP, spread.size[0] - tile.x, limit.w)
    height = min(tile.h + OVERLAP, spread.size[1] - tile.y, limit.h)
    inked = Box.around(pen.box.cx, pen.box.cy, width, height)
    cut = inked._replace(w=tile.w, h=tile.h)
    with pen.inside(inked), pen.at(cut.x - tile.x, cut.y - tile.y):
        spread.scenery(pen)
        for part in spread.parts:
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
    taken = marks.margin_notes(pen, inked, name, second=cut.h / 2, advice=advice)
    marks.crop_marks(pen, (cut.x, cut.right), (cut.y, cut.bottom), inked, taken)
