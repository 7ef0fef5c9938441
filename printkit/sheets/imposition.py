"""Computes where cards go on a sheet. Nothing here draws."""

import math
from typing import NamedTuple

from printkit.layout.geometry import Box, Size
from printkit.sheets.settings import CutMarks, PrintSettings, PrintSides
from referee.errors import BadArgumentError
from referee.locale import _

MIN_OVERRUN = 1.2  # the border colour runs at least this far past a cut, so that a slip of 1 mm shows no white
NOTES_WIDTH = 4.2  # in a margin, for the label and the ruler
_MARK = 1.0  # the least that is left for a crop mark
_CREASE = 1.5  # between the fold and the ink


class CardSlot(NamedTuple):
    """A card's place on a sheet. `box` is where the knife goes, and `angle` how far the card is turned clockwise."""

    box: Box
    angle: int


def border_overrun(settings: PrintSettings) -> float:
    """Return how far the border colour is printed past a card's cut."""
    return max(settings.bleed, MIN_OVERRUN)


def front_slots(settings: PrintSettings) -> list[CardSlot]:
    """Return the places of the card fronts on a full sheet.

    Cards lie on their side only when more of them fit that way.
    """
    width, height = settings.card
    areas = _available_areas(settings)
    ways = (((width, height), 0), ((height, width), 270))
    slots = max((_grid(settings, area, size, angle) for size, angle in ways for area in areas), key=len)
    if not slots:
        scale, area = max(
            (min(space / side for space, side in zip(sorted(area), sorted(settings.card), strict=True)), area)
            for area in areas
        )
        message = _(
            "A card of {size} mm does not fit this paper with these settings. The largest that does is {largest} mm. "
            "For the same shape as yours, try --card-size {alike}."
        )
        same_shape = _format_size((width * scale, height * scale))
        raise BadArgumentError(
            message.format(size=f"{width:g}x{height:g}", largest=_format_size(area), alike=same_shape)
        )
    return slots


def _format_size(size: Size) -> str:
    """Format a size as "WxH", rounded down so that it still fits."""
    return "x".join(f"{math.floor(side * 10 + 1e-6) / 10:g}" for side in size)


def back_slot(slot: CardSlot, settings: PrintSettings) -> CardSlot:
    """Return where a back must be printed to land behind this front, upright."""
    (width, height), (dx, dy) = settings.paper, settings.shift
    box = slot.box.moved(-dx, -dy)
    if settings.sides is PrintSides.SHORT_EDGE:
        box, angle = box._replace(y=height - box.bottom), 180 - slot.angle
    else:
        box, angle = box._replace(x=width - box.right), -slot.angle
    if settings.sides.is_two_sided:
        box = box.moved(*settings.offset)
    return CardSlot(box.moved(dx, dy), angle % 360)


def _available_areas(settings: PrintSettings) -> list[Size]:
    """Return the largest sizes that the fronts may span, from cut to cut.

    One has the margin notes beside the cards, and the other above and below them.
    """
    offset = settings.offset if settings.sides.is_two_sided else (0, 0)
    mark, edge = _MARK if settings.marks is CutMarks.CROP else 0, settings.margin + border_overrun(settings)
    bare, noted = [], []
    for paper, shift, back in zip(settings.paper, settings.shift, offset, strict=True):
        bare.append(paper - 2 * (edge + max(abs(shift) + mark, abs(shift + back))))
        noted.append(min(bare[-1], paper - 2 * (edge + NOTES_WIDTH - abs(shift))))
    if settings.sides is PrintSides.FOLD:  # the fold runs through the top and bottom margins
        return [(noted[0] / 2 - border_overrun(settings) - _CREASE, bare[1])]
    return [(noted[0], bare[1]), (bare[0], noted[1])]


def _grid(settings: PrintSettings, room: Size, size: Size, angle: int) -> list[CardSlot]:
    """Return as many card slots of one size and angle as fit in `room`, placed on the sheet."""
    gap = 2 * settings.bleed
    columns, rows = (int((space + gap + 1e-6) // (side + gap)) for space, side in zip(room, size, strict=True))
    width, height = columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap
    reach = width + border_overrun(settings) + _CREASE if settings.sides is PrintSides.FOLD else width / 2
    left, top = settings.paper[0] / 2 - reach + settings.shift[0], (settings.paper[1] - height) / 2 + settings.shift[1]
    return [
        CardSlot(Box(left + column * (size[0] + gap), top + row * (size[1] + gap), *size), angle)
        for row in range(rows)
        for column in range(columns)
    ]
