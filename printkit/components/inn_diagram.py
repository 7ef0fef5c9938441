"""Maurice's round in one picture: the shift through his rooms, then the captive's two ways out of the cellar."""

from itertools import pairwise

from printkit.components import sheet
from printkit.components.stacked_card import STYLE, Block, Grid, step_number
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, flow, label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.aptitudes import APTITUDES, Type
from referee.rules.figures import ROOMS

_GUEST, _SMALL_GUEST, _PLACE, _AIR = 7.2, 4.6, 10.2, 0.8  # These are heights on a poker card.
_GAP_ROOM = 3  # It is the empty one, in the small picture.
_GAP_SHARE, _STAIRS_SHARE = 0.38, 0.12  # of the width


def diagram(welcome: int, investigation: int) -> Block:
    """It bears the numbers of the two steps in which Maurice acts."""

    def draw(pen: Pen, box: Box, grid: Grid) -> None:
        rows, y = [], 0.0
        for height in _heights(grid):
            rows.append(box.row(y, height))
            y += height + _AIR * grid.scale
        rooms, gap, places, fates = rows
        step_number(pen, box.x, rooms.y + grid.line + _GUEST * grid.scale / 4, welcome, grid)
        step_number(pen, box.x, places.y + places.h / 4, investigation, grid)
        last_room = _rooms(pen, _past_the_rail(rooms, grid), grid)
        _gap(pen, _past_the_rail(gap, grid), grid)
        _places(pen, _past_the_rail(places, grid), last_room, grid)
        for entry, half in zip(_fates(), fates.columns(2, 2), strict=True):
            flow(pen, [entry], half, STYLE, largest=grid.size, align="left" if half.x == fates.x else "right")

    return Block(lambda grid: sum(_heights(grid)) + 3 * _AIR * grid.scale, draw)


def symbol_card(pen: Pen, box: Box, type: Type) -> None:
    """A card of that type, known by its aptitude."""
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.rect(card, f"{type}-tint", "ink", 0.25)
    pen.art(f"icons/{APTITUDES[type]}", card.inset(card.w / 16))


def guest_card(pen: Pen, box: Box) -> None:
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.art("icons/card", Box.around(card.cx, card.cy, card.h * 1.05))


def _gap_text() -> Item:
    return Item(_("An empty room stops the shift."))


def _fates() -> tuple[Item, Item]:
    return (
        Item(_("An officer in his rooms leaves with the captive.")),
        Item(_("If not, he scores the captive's value.")),
    )


def _heights(grid: Grid) -> list[float]:
    words = (grid.width - grid.rail) * (1 - _GAP_SHARE - _STAIRS_SHARE)
    return [
        grid.line + _GUEST * grid.scale,
        max(grid.height(_gap_text(), words), _SMALL_GUEST * grid.scale),
        _PLACE * grid.scale,
        max(grid.height(entry, (grid.width - 2) / 2) for entry in _fates()),
    ]


def _past_the_rail(box: Box, grid: Grid) -> Box:
    return Box(box.x + grid.rail, box.y, box.w - grid.rail, box.h)


def _rooms(pen: Pen, box: Box, grid: Grid) -> Box:
    """Returns the last room's card."""
    cells = box.columns(1 + ROOMS)
    cards = [cell.below(box.y + grid.line).fitted(*sheet.CARD_SHAPE) for cell in cells]
    name = Box(box.x - grid.rail, box.y, grid.rail + cells[0].w * 1.2, grid.line)
    label(pen, "Maurice", name, "label", "accent", "left", grid.size)
    sheet.face_down(pen, cards[0], 3)
    for number in range(1, ROOMS + 1):
        label(pen, str(number), cells[number].row(0, grid.line), STYLE, largest=grid.size)
        guest_card(pen, cards[number])
    for before, after in pairwise(cards):
        pen.arrow((before.right + 0.6, before.cy), (after.x - 0.3, after.cy), width=0.4 * grid.scale)
    return cards[-1]


def _gap(pen: Pen, box: Box, grid: Grid) -> None:
    strip = Box(box.x, box.cy - _SMALL_GUEST * grid.scale / 2, box.w * _GAP_SHARE, _SMALL_GUEST * grid.scale)
    cards = [cell.fitted(*sheet.CARD_SHAPE) for cell in strip.columns(ROOMS)]
    for number, card in enumerate(cards, 1):
        (sheet.empty_place if number == _GAP_ROOM else guest_card)(pen, card)
    for card in cards[1:_GAP_ROOM]:
        head = strip.h / 5
        pen.polygon(
            (card.x + 0.1, card.cy),
            (card.x - head * 1.4, card.cy - head),
            (card.x - head * 1.4, card.cy + head),
            fill="accent",
        )
    grid.write(
        pen, _gap_text(), Box(strip.right + grid.scale / 2, box.y, box.w * (1 - _GAP_SHARE - _STAIRS_SHARE), box.h)
    )


def _places(pen: Pen, box: Box, last_room: Box, grid: Grid) -> None:
    """They stand in the order of the mat."""
    side, width = box.h, 0.4 * grid.scale
    station, cellar, tunnel = (Box(x, box.y, side, side) for x in (box.x, box.cx - side / 2, box.right - side))
    names = (_("Station"), _("Cellar"), _("Tunnel"))
    for place, scene, name in zip((station, cellar, tunnel), ("station", "cellar", "tunnel"), names, strict=True):
        pen.art(f"scenes/{scene}", place.row(side * 0.08, side * 0.82))
        sign = Box.around(place.cx, place.bottom - grid.line / 2, max(side, grid.line * 3.2), grid.line)
        pen.rect(sign, "paper", "ink")
        label(pen, name, sign, "label", largest=grid.size)
    level, low = box.y + side * 0.02, box.y + side * 0.6
    stairs = ((last_room.cx, last_room.bottom + 0.3), (last_room.cx, level), (cellar.right + side / 3, level))
    pen.arrow(*stairs, (cellar.right - side / 6, box.y + side / 4), width=width)
    pen.arrow((cellar.x, low), (station.right, low), width=width)
    pen.arrow((cellar.right, low), (tunnel.x, low), width=width)
    officer, captive = Box.around(
        (station.right + cellar.x) / 2 + 0.4, box.y + side * 0.25, side * 0.8, side * 0.5
    ).columns(2)
    symbol_card(pen, officer, Type.POLICE)
    guest_card(pen, captive)
    pen.art("icons/coin", Box.around((cellar.right + tunnel.x) / 2, box.y + side * 0.34, side * 0.36))
