"""An aid card as a stack of lines and pictures on one grid, in one size of type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.components.ornaments import BORDER, card_ground
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import LEADING, Item, abridged, entry_height, flow, label, legible, sizes
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import SMALLEST, Layout, stretch

STYLE = "aid-text"
_EDGE = 3.8  # from the cut to the text
# These are for a poker card.
_BAND, _RAIL, _DISC, _GAP, _MOST_GAP, _PADDING = 5.8, 5.2, 3.9, 0.9, 3.2, 0.9
_LARGEST_TYPE, _EASY_TYPE, _AIR = 9, 8.25, 0.5  # Down to an easy size, wider gaps come before larger type.


class Grid(NamedTuple):
    """`size` is that of the type, and `scale` that of the pictures: 1 on a poker card."""

    width: float
    font: str
    size: float
    scale: float

    @property
    def line(self) -> float:
        return self.size * LEADING

    @property
    def rail(self) -> float:
        """The column on the left, for a line's number or icon."""
        return _RAIL * max(self.scale, 0.8)

    def height(self, entry: Item, width: float) -> float:
        return entry_height(entry, width, self.font, self.size)

    def write(self, pen: Pen, entry: Item, box: Box) -> None:
        flow(pen, [entry], box, STYLE, largest=self.size)


class Block(NamedTuple):
    """A panel has a ground of its own, from border to border."""

    height: Callable[[Grid], float]
    draw: Callable[[Pen, Box, Grid], None]
    is_panel: bool = False


Side = tuple[str, str, list[Block]]  # A key for its file, a title, and what it shows.


def line(entry: Item, number: int = 0) -> Block:
    """Its number, or else its icon, hangs in the rail."""

    def indent(grid: Grid) -> float:
        return grid.rail if number or entry.icon else 0

    def height(grid: Grid) -> float:
        return max(grid.height(entry, grid.width - indent(grid)), indent(grid) * _DISC / _RAIL)

    def draw(pen: Pen, box: Box, grid: Grid) -> None:
        words = Box(box.x + indent(grid), box.y, box.w - indent(grid), box.h)
        grid.write(pen, entry._replace(icon=""), words.below(box.y + max(0, box.h - grid.height(entry, words.w)) / 2))
        if number:
            step_number(pen, box.x, box.y, number, grid)
        elif entry.icon:
            side = grid.rail * _DISC / _RAIL
            pen.art(entry.icon, Box(box.x, box.y, side, side), entry.tone)

    return Block(height, draw)


def panel(*blocks: Block) -> Block:
    def height(grid: Grid) -> float:
        return sum(block.height(grid) + _PADDING * grid.scale for block in blocks) + _PADDING * grid.scale

    def draw(pen: Pen, box: Box, grid: Grid) -> None:
        y = _PADDING * grid.scale
        for block in blocks:
            block.draw(pen, box.row(y, block.height(grid)), grid)
            y += block.height(grid) + _PADDING * grid.scale

    return Block(height, draw, is_panel=True)


def picture(height: float, draw: Callable[[Pen, Box], None], lines: int = 0) -> Block:
    """It is `height` high on a poker card, with room for some lines of labels besides."""
    return Block(lambda grid: height * grid.scale + lines * grid.line, lambda pen, box, _grid: draw(pen, box))


def step_number(pen: Pen, x: float, y: float, number: int, grid: Grid) -> None:
    disc = Box(x, y, *[grid.rail * _DISC / _RAIL] * 2)
    pen.oval(disc, "accent")
    label(pen, str(number), disc, "aid-title", "paper", largest=grid.size)


def one_face(key: str, title: str, blocks: Sequence[Block]) -> Piece:
    return Piece(key, legible(title), partial(_draw, blocks=blocks))


def faces(key: str, title: str, blocks: Sequence[Block], layout: Layout, card: Size) -> list[Piece]:
    """One, but on a card so small that the blocks must go on over more."""
    room = _room(card)
    grid = Grid(room.w, layout.styles("card-text")[STYLE].font, SMALLEST["card-text"], min(stretch(card)))
    parts: list[list[Block]] = [[]]
    for block in blocks:
        if parts[-1] and _height([*parts[-1], block], grid) > room.h:
            parts.append([])
        parts[-1].append(block)
    return [one_face(f"{key}-{n}" if n > 1 else key, title, part) for n, part in enumerate(parts, 1)]


def _room(card: Size) -> Box:
    """Gives the room that is left under the band."""
    box = Box(0, 0, *card).inset(_EDGE, _EDGE - 0.4)
    return box.below(BORDER + _BAND * max(0.85, min(stretch(card))))


def _gaps(blocks: Sequence[Block]) -> int:
    """One comes before each block, except a panel that touches the band."""
    return len(blocks) - blocks[0].is_panel


def _height(blocks: Sequence[Block], grid: Grid) -> float:
    return sum(block.height(grid) for block in blocks) + _gaps(blocks) * _GAP * grid.scale


def _draw(pen: Pen, blocks: Sequence[Block]) -> None:
    inner, room, (font, largest) = card_ground(pen), _room(pen.size), pen.styles[STYLE]
    for size in sizes(min(largest, _LARGEST_TYPE * pen.scale), pen.smallest):
        grid = Grid(room.w, font, size, pen.scale)
        spare = room.h - _height(blocks, grid)
        if spare >= (_AIR * _gaps(blocks) if size > _EASY_TYPE * pen.scale else 0):
            break
    gap = min(_GAP * pen.scale + max(spare, 0) / (_gaps(blocks) + 0.5), _MOST_GAP * pen.scale)
    y = room.y - (gap if blocks[0].is_panel else 0)
    for block in blocks:
        box = Box(room.x, y + gap, room.w, min(block.height(grid), room.bottom - y - gap))
        if block.is_panel:
            reaches_the_foot = block is blocks[-1] and room.bottom - box.bottom < room.h / 10
            pen.rect(
                Box(inner.x, box.y, inner.w, inner.bottom - box.y if reaches_the_foot else box.h), "parchment", "faint"
            )
        block.draw(pen, box, grid)
        y = box.bottom
    if room.bottom - y > room.h / 4:
        pen.art("scenes/medallion", room.below(y).inset(room.w / 8, 3))
    pen.rect(inner._replace(h=room.y - inner.y), "velvet", "ink", 0.3)
    pen.rect(inner, stroke="ink", width=0.3)
    title = Box(room.x, room.y - 0.5 - (height := room.y - _EDGE + 0.1), room.w, height)
    label(pen, abridged(pen, pen.subject, title.w, "aid-title"), title, "aid-title", "on-tone")
