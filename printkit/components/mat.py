"""Maurice's mat: his inn in cross-section, over the police station, the cellar and the tunnel."""

from functools import partial

from printkit.components import places, sheet
from printkit.components.places import GAP, CardSlotGrid
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label
from printkit.layout.geometry import Box, Point, Size
from printkit.sheets.tiling import KeepOnOnePage, LargePiece
from referee.locale import _
from referee.rules.constants import ROOMS

STATION, CELLAR, TUNNEL = 0, 2, 3  # their columns
_ROOF = 28.5
_SIGN = 9
_LANE = 11  # It runs from the cellar to the police station, under the text that lies between them.


def mat(card: Size) -> LargePiece:
    """Return Maurice's mat, with slots for cards of this size."""
    grid = CardSlotGrid(card, _ROOF)
    return LargePiece(grid.whole[2:], partial(_draw_scenery, grid=grid), [*_upstairs(grid), *_downstairs(grid)])


def _upstairs(grid: CardSlotGrid) -> list[KeepOnOnePage]:
    """Return the parts of the mat's top row: Maurice's four rooms, his portrait and the reminders."""
    left, right = grid.wing(False, 0), grid.wing(True, 0)
    deck = _("Face down, beside the mat.")
    shift = _("Shift right, up to an empty room.")
    kidnap = _("Pushed out of room {n}: kidnapped.").format(n=ROOMS)
    parts = [
        places.reminder(left.row(0, 49), _("His deck"), deck, places.arrow_icon(180)),
        places.reminder(left.row(50.5, 50.5), "", shift, places.art_icon("icons/when-welcome")),
        places.reminder(right.below(right.y + 42), "", kidnap, places.art_icon("scenes/cellar")),
        KeepOnOnePage(right.row(12, 27), partial(_draw_portrait, who="maurice", tone="artisan-tone")),
    ]
    for number in range(1, ROOMS + 1):
        room = grid.slot(number - 1, 0)
        name = _("Room {n}").format(n=number)
        parts += [places.slot(room, "annexes/room"), places.sign(places.above(room, 40, _SIGN), name)]
    return parts


def _downstairs(grid: CardSlotGrid) -> list[KeepOnOnePage]:
    """Return the parts of the mat's bottom row: the police station, the cellar, the tunnel and their texts."""
    left, middle, right = grid.wing(False, 1), grid.slot(1, 1), grid.wing(True, 1)
    arrest = _("These cards score nothing.")
    sold = _("These cards are his score.")
    parts = [
        places.reminder(left, "", arrest, places.art_icon("icons/police", "police-tone")),
        KeepOnOnePage(Box(middle.x, middle.y - _SIGN - 0.8, middle.w, 29), _draw_title),
        KeepOnOnePage(middle.row(21, middle.h - 21 - _LANE), _draw_investigation_rules),
        KeepOnOnePage(right.row(12, 27), partial(_draw_portrait, who="smuggler", tone="pine")),
        places.reminder(right.row(42, 40), "", sold, places.art_icon("icons/coin")),
    ]
    for column, name, art, width in (
        (STATION, _("Police station"), "scenes/station", 54),
        (CELLAR, _("Cellar"), "scenes/cellar", 40),
        (TUNNEL, _("Tunnel"), "scenes/tunnel", 40),
    ):
        place = grid.slot(column, 1)
        parts += [places.slot(place, art), places.sign(places.above(place, width, _SIGN), name)]
    return parts


def _draw_portrait(pen: Pen, box: Box, who: str, tone: str) -> None:
    sheet.draw_cameo(pen, box, who, tone)


def _draw_title(pen: Pen, box: Box) -> None:
    sheet.draw_nameplate(pen, box)
    words = box.inset(4, 0)
    label(pen, "Maurice", words.row(3, 13), "banner", "accent")
    label(pen, _("Rooms for the night"), words.row(16.4, 6), "subtitle")
    pen.art("ornaments/flourish", words.row(23, 3), "gilt")


def _draw_investigation_rules(pen: Pen, box: Box) -> None:
    sheet.draw_nameplate(pen, box)
    words = box.inset(4, 3.4)
    label(pen, _("At the end of the round"), words.row(0, 7), "heading", "accent")
    freed = _("the captive and the rightmost officer go to the police station.")
    entries = [
        Paragraph(_("nothing happens, and any officer stays."), _("Empty cellar:"), "icons/police", "police-tone"),
        Paragraph(freed, _("A captive, and an officer in his rooms:"), "scenes/station"),
        Paragraph(_("the captive is sold, and goes to the tunnel."), _("A captive, and no officer:"), "scenes/tunnel"),
        Paragraph(_("The cellar holds one captive, face down."), icon="scenes/cellar"),
    ]
    flow(pen, entries, words.below(words.y + 9), "body", icon=10, gap=1.5, spread=5)


def _draw_scenery(pen: Pen, grid: CardSlotGrid) -> None:
    """Draw the mat's background, and the arrows that show how cards move."""
    ground = grid.slot(0, 0).bottom + 2.4
    _draw_night_sky(pen, grid.whole.row(0, ground))
    _draw_house(pen, grid, ground)
    _draw_underground(pen, grid, ground)
    for column in range(1, ROOMS):
        places.draw_arrow(pen, grid.slot(column, 0).x - GAP / 2, grid.slot(column, 0).cy, 0)
    station, cellar = grid.slot(STATION, 1), grid.slot(CELLAR, 1)
    lane = cellar.bottom - _LANE / 2 + 1
    places.draw_arrow(pen, cellar.right + GAP / 2, cellar.cy, 0)
    _draw_path(pen, (cellar.x, lane), (station.right + 4.4, lane))
    room, sign = grid.slot(ROOMS - 1, 0), places.above(cellar, 40, _SIGN)
    _draw_path(pen, (room.x + 6, room.bottom), (room.x + 6, sign.cy), (sign.right + 4.4, sign.cy))
    places.draw_border(pen, grid.whole)


def _draw_night_sky(pen: Pen, sky: Box) -> None:
    pen.rect(sky, "night")
    for x in range(0, int(sky.w), 60):
        pen.art("scenes/stars", Box(x, -1, 60, 60))
    pen.art("scenes/moon", Box(13, 13, 46, 46))


def _draw_house(pen: Pen, grid: CardSlotGrid, ground: float) -> None:
    whole, eaves, ridge = grid.whole, _ROOF - 3.4, 9
    left, right = grid.slot(0, 0).x - 1, whole.right
    pen.rect(Box(left, eaves, right - left, ground - eaves), "oak", "ink", 0.4)
    for x in (grid.slot(0, 0).cx, grid.slot(ROOMS - 1, 0).right):
        pen.rect(Box(x, 5, 8, 6), "brick", "ink", 0.4)
        pen.rect(Box(x - 1.2, 3.6, 10.4, 2), "stone", "ink", 0.4)
    pen.polygon(
        (left - 4, eaves), (left + 6, ridge), (right, ridge), (right, eaves), fill="slate", stroke="ink", width=0.5
    )
    for row in range(4):
        x = left + 6.5 - 2.5 * row
        pen.wallpaper("ornaments/tiles", Box(x, ridge + 4 * row, right - x, 4), 4, "ink")
    pen.rect(Box(left - 5, eaves, right - left + 5, 2.4), "wood", "ink", 0.4)
    for column in (1, ROOMS - 1):
        pen.art("scenes/dormer", Box.around(grid.slot(column, 0).x - GAP / 2, eaves - 9, 21, 18))


def _draw_underground(pen: Pen, grid: CardSlotGrid, ground: float) -> None:
    earth = grid.whole.below(ground)
    pen.rect(earth, "earth")
    pen.wallpaper("ornaments/pebbles", earth, 20, "oak")
    station = earth._replace(w=grid.slot(STATION, 1).right + GAP / 2)
    pen.rect(station, "stone")
    pen.wallpaper("ornaments/stones", station, 13, "slate")
    pen.rect(station, stroke="ink", width=0.4)
    pen.rect(earth.row(-1.4, 2.8), "pine", "ink", 0.4)
    cellar = grid.slot(CELLAR, 1)
    passage = Box(cellar.cx, cellar.y + 8, earth.right - cellar.cx, 78)
    pen.rect(passage, "dusk", "ink", 0.4)
    for beam in (passage.row(-1.5, 3), passage.row(passage.h - 1.5, 3)):
        pen.rect(beam, "wood", "ink", 0.4)


def _draw_path(pen: Pen, *way: Point) -> None:
    """Draw a golden line that ends in an arrow to the left."""
    for colour, width in (("ink", 3.4), ("gold", 2.8)):
        pen.line(*way, stroke=colour, width=width)
    places.draw_arrow(pen, *way[-1], 180, 0.6)
