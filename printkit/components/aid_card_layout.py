"""Lays out an aid card as a stack of lines and pictures, in one size of type."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.components.ornaments import BORDER, draw_card_background
from printkit.drawing.pen import CardSide, Pen
from printkit.drawing.text import LEADING, Paragraph, abridged, entry_height, flow, label, legible, type_sizes
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import SMALLEST, Layout, card_stretch

STYLE = "aid-text"
_EDGE = 3.8  # from the cut to the text
# These are for a poker card.
_BAND, _RAIL, _DISC, _GAP, _MOST_GAP, _PADDING = 5.8, 5.2, 3.9, 0.9, 3.2, 0.9
_LARGEST_TYPE, _EASY_TYPE, _AIR = 9, 8.25, 0.5  # Down to an easy size, wider gaps come before larger type.


class CardMetrics(NamedTuple):
    """The text width, font and sizes with which an aid card is laid out.

    `size` is that of the type, and `scale` that of the pictures: 1 on a poker card.
    """

    width: float
    font: str
    size: float
    scale: float

    @property
    def line(self) -> float:
        """The height of one line of text."""
        return self.size * LEADING

    @property
    def rail(self) -> float:
        """The width of the column on the left, for a line's number or icon."""
        return _RAIL * max(self.scale, 0.8)

    def height(self, entry: Paragraph, width: float) -> float:
        """Return the height of a paragraph wrapped to `width`."""
        return entry_height(entry, width, self.font, self.size)

    def write(self, pen: Pen, entry: Paragraph, box: Box) -> None:
        """Draw a paragraph in the card's size of type."""
        flow(pen, [entry], box, STYLE, largest=self.size)


class AidCardSection(NamedTuple):
    """One item in an aid card's stack. A panel has a background of its own, from border to border."""

    height: Callable[[CardMetrics], float]
    draw: Callable[[Pen, Box, CardMetrics], None]
    is_panel: bool = False


SideContent = tuple[str, str, list[AidCardSection]]  # A key for its file, a title, and what it shows.


def line(entry: Paragraph, number: int = 0) -> AidCardSection:
    """Return a block that holds one paragraph, with its number, or else its icon, hanging on the left."""

    def indent(metrics: CardMetrics) -> float:
        return metrics.rail if number or entry.icon else 0

    def height(metrics: CardMetrics) -> float:
        return max(metrics.height(entry, metrics.width - indent(metrics)), indent(metrics) * _DISC / _RAIL)

    def draw(pen: Pen, box: Box, metrics: CardMetrics) -> None:
        words = Box(box.x + indent(metrics), box.y, box.w - indent(metrics), box.h)
        metrics.write(
            pen, entry._replace(icon=""), words.below(box.y + max(0, box.h - metrics.height(entry, words.w)) / 2)
        )
        if number:
            _draw_step_number(pen, box.x, box.y, number, metrics)
        elif entry.icon:
            side = metrics.rail * _DISC / _RAIL
            pen.art(entry.icon, Box(box.x, box.y, side, side), entry.tone)

    return AidCardSection(height, draw)


def panel(*blocks: AidCardSection) -> AidCardSection:
    """Return a block that groups other blocks on a tinted background."""

    def height(metrics: CardMetrics) -> float:
        return sum(block.height(metrics) + _PADDING * metrics.scale for block in blocks) + _PADDING * metrics.scale

    def draw(pen: Pen, box: Box, metrics: CardMetrics) -> None:
        y = _PADDING * metrics.scale
        for block in blocks:
            block.draw(pen, box.row(y, block.height(metrics)), metrics)
            y += block.height(metrics) + _PADDING * metrics.scale

    return AidCardSection(height, draw, is_panel=True)


def picture(height: float, draw: Callable[[Pen, Box], None], lines: int = 0) -> AidCardSection:
    """Return a block that holds a picture, `height` high on a poker card, plus room for some `lines` of labels."""
    return AidCardSection(
        lambda metrics: height * metrics.scale + lines * metrics.line, lambda pen, box, _m: draw(pen, box)
    )


def _draw_step_number(pen: Pen, x: float, y: float, number: int, metrics: CardMetrics) -> None:
    disc = Box(x, y, *[metrics.rail * _DISC / _RAIL] * 2)
    pen.oval(disc, "accent")
    label(pen, str(number), disc, "aid-title", "paper", largest=metrics.size)


def one_face(key: str, title: str, blocks: Sequence[AidCardSection]) -> CardSide:
    """Return one card side that shows all the blocks."""
    return CardSide(key, legible(title), partial(_draw_side, blocks=blocks))


def faces(key: str, title: str, blocks: Sequence[AidCardSection], layout: Layout, card: Size) -> list[CardSide]:
    """Return the card sides that show the blocks: one, or more if the card is too small for them all."""
    room = _content_box(card)
    metrics = CardMetrics(
        room.w, layout.styles("card-text")[STYLE].font, SMALLEST["card-text"], min(card_stretch(card))
    )
    parts: list[list[AidCardSection]] = [[]]
    for block in blocks:
        if parts[-1] and _total_height([*parts[-1], block], metrics) > room.h:
            parts.append([])
        parts[-1].append(block)
    return [one_face(f"{key}-{n}" if n > 1 else key, title, part) for n, part in enumerate(parts, 1)]


def _content_box(card: Size) -> Box:
    """Return the space that is left under a card's title band."""
    box = Box(0, 0, *card).inset(_EDGE, _EDGE - 0.4)
    return box.below(BORDER + _BAND * max(0.85, min(card_stretch(card))))


def _gap_count(blocks: Sequence[AidCardSection]) -> int:
    """Count the gaps: one comes before each block, except a panel that touches the title band."""
    return len(blocks) - blocks[0].is_panel


def _total_height(blocks: Sequence[AidCardSection], metrics: CardMetrics) -> float:
    return sum(block.height(metrics) for block in blocks) + _gap_count(blocks) * _GAP * metrics.scale


def _draw_side(pen: Pen, blocks: Sequence[AidCardSection]) -> None:
    """Draw a card side: its title, and its blocks in the largest type that fits."""
    inner, room, (font, largest) = draw_card_background(pen), _content_box(pen.size), pen.styles[STYLE]
    for size in type_sizes(min(largest, _LARGEST_TYPE * pen.scale), pen.smallest):
        metrics = CardMetrics(room.w, font, size, pen.scale)
        spare = room.h - _total_height(blocks, metrics)
        if spare >= (_AIR * _gap_count(blocks) if size > _EASY_TYPE * pen.scale else 0):
            break
    gap = min(_GAP * pen.scale + max(spare, 0) / (_gap_count(blocks) + 0.5), _MOST_GAP * pen.scale)
    y = room.y - (gap if blocks[0].is_panel else 0)
    for block in blocks:
        box = Box(room.x, y + gap, room.w, min(block.height(metrics), room.bottom - y - gap))
        if block.is_panel:
            reaches_the_foot = block is blocks[-1] and room.bottom - box.bottom < room.h / 10
            pen.rect(
                Box(inner.x, box.y, inner.w, inner.bottom - box.y if reaches_the_foot else box.h), "parchment", "faint"
            )
        block.draw(pen, box, metrics)
        y = box.bottom
    if room.bottom - y > room.h / 4:
        pen.art("scenes/medallion", room.below(y).inset(room.w / 8, 3))
    pen.rect(inner._replace(h=room.y - inner.y), "velvet", "ink", 0.3)
    pen.rect(inner, stroke="ink", width=0.3)
    title = Box(room.x, room.y - 0.5 - (height := room.y - _EDGE + 0.1), room.w, height)
    label(pen, abridged(pen, pen.subject, title.w, "aid-title"), title, "aid-title", "on-tone")
