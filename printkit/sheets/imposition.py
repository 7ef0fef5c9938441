"""Where cards go on a sheet. Geometry alone: nothing here draws."""

import math
from typing import NamedTuple

from printkit.layout.geometry import Box, Size
from printkit.sheets.settings import Marks, PrintSettings, Sides
from referee.errors import WrongCall
from referee.locale import _

HALO = 1.2  # the border colour runs at least this far past a cut, so that a slip of 1 mm shows no white
STRIP = 4.2  # in a margin, for the label and the ruler
_MARK = 1.0  # the least that is left for a crop mark
_CREASE = 1.5  # between the fold and the ink


class Slot(NamedTuple):
    """`box` is where the knife goes, and `angle` how far the card is turned clockwise."""

    box: Box
    angle: int


def halo(settings: PrintSettings) -> float:
    return max(settings.bleed, HALO)


def fronts(settings: PrintSettings) -> list[Slot]:
    """The places of a full sheet. Cards lie on their side only when more of them fit that way."""
    width, height = settings.card
    rooms = _rooms(settings)
    ways = (((width, height), 0), ((height, width), 270))
    slots = max((_grid(settings, room, size, angle) for size, angle in ways for room in rooms), key=len)
    if not slots:
        scale, room = max(
            (min(space / side for space, side in zip(sorted(room), sorted(settings.card), strict=True)), room)
            for room in rooms
        )
        message = _(
            "A card of {size} mm does not fit this paper with these settings. The largest that does is {largest} mm. "
            "For the same shape as yours, try --card-size {alike}."
        )
        alike = _written((width * scale, height * scale))
        raise WrongCall(message.format(size=f"{width:g}x{height:g}", largest=_written(room), alike=alike))
    return slots


def _written(size: Size) -> str:
    """Rounded down, so that it still fits."""
    return "x".join(f"{math.floor(side * 10 + 1e-6) / 10:g}" for side in size)


def behind(slot: Slot, settings: PrintSettings) -> Slot:
    """Tells where a back must be printed to land behind that front, upright."""
    (width, height), (dx, dy) = settings.paper, settings.shift
    box = slot.box.moved(-dx, -dy)
    if settings.sides is Sides.SHORT_EDGE:
        box, angle = box._replace(y=height - box.bottom), 180 - slot.angle
    else:
        box, angle = box._replace(x=width - box.right), -slot.angle
    if settings.sides.on_both:
        box = box.moved(*settings.offset)
    return Slot(box.moved(dx, dy), angle % 360)


def _rooms(settings: PrintSettings) -> list[Size]:
    """The most that the fronts may span, from cut to cut: with the notes beside them, or else above and below."""
    offset = settings.offset if settings.sides.on_both else (0, 0)
    mark, edge = _MARK if settings.marks is Marks.CROP else 0, settings.margin + halo(settings)
    bare, noted = [], []
    for paper, shift, back in zip(settings.paper, settings.shift, offset, strict=True):
        bare.append(paper - 2 * (edge + max(abs(shift) + mark, abs(shift + back))))
        noted.append(min(bare[-1], paper - 2 * (edge + STRIP - abs(shift))))
    if settings.sides is Sides.FOLD:  # the fold runs through the top and bottom margins
        return [(noted[0] / 2 - halo(settings) - _CREASE, bare[1])]
    return [(noted[0], bare[1]), (bare[0], noted[1])]


def _grid(settings: PrintSettings, room: Size, size: Size, angle: int) -> list[Slot]:
    gap = 2 * settings.bleed
    columns, rows = (int((space + gap + 1e-6) // (side + gap)) for space, side in zip(room, size, strict=True))
    width, height = columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap
    reach = width + halo(settings) + _CREASE if settings.sides is Sides.FOLD else width / 2
    left, top = settings.paper[0] / 2 - reach + settings.shift[0], (settings.paper[1] - height) / 2 + settings.shift[1]
    return [
        Slot(Box(left + column * (size[0] + gap), top + row * (size[1] + gap), *size), angle)
        for row in range(rows)
        for column in range(columns)
    ]
