"""The player's board: the bistro, the corpses and the track, over four rooms."""

from functools import partial

from printkit.components import places, sheet
from printkit.components.places import CardSlotGrid
from printkit.components.tokens import TOKEN
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box, Size
from printkit.sheets.tiling import KeepOnOnePage, LargePiece
from referee.locale import _
from referee.rules import constants

_SIGN = 17.4
_CELL = TOKEN + 0.2


def board(card: Size) -> LargePiece:
    """Return the player's board, with slots for cards of this size."""
    grid = CardSlotGrid(card, _SIGN + 4)
    return LargePiece(grid.whole[2:], partial(_draw_scenery, grid=grid), [*_top_row(grid), *_bottom_row(grid)])


def _draw_scenery(pen: Pen, grid: CardSlotGrid) -> None:
    pen.rect(grid.whole, "wood")
    pen.wallpaper("ornaments/planks", grid.whole, 38, "oak")
    places.draw_border(pen, grid.whole)


def _top_row(grid: CardSlotGrid) -> list[KeepOnOnePage]:
    """Return the parts of the board's top row: the bistro, the unburied corpses, the title and the money track."""
    bistro, corpses, rest = (grid.slot(column, 0) for column in range(3))
    track = Box(rest.x - 0.6, rest.bottom - 5 * _CELL - 2, constants.CHECK * _CELL + 2, 5 * _CELL + 2)
    back = _("Peasants played as accomplices come back to the bistro.")
    return [
        places.slot(bistro, "annexes/peasant"),
        places.sign(
            places.above(bistro, bistro.w, _SIGN), _("Bistro"), _("Peasants wait here to be bribed or killed.")
        ),
        places.reminder(grid.wing(False, 0), "", back, places.art_icon("icons/return")),
        places.slot(corpses, "scenes/corpses"),
        places.sign(
            places.above(corpses, corpses.w, _SIGN),
            _("Unburied corpses"),
            _("Bury them before police sleep in your inn."),
        ),
        KeepOnOnePage(Box(track.x, track.y - 35.4, track.w, 34), _draw_title),
        KeepOnOnePage(track, _draw_track),
    ]


def _bottom_row(grid: CardSlotGrid) -> list[KeepOnOnePage]:
    """Return the parts of the board's bottom row: the four rooms, between reminders of the Entrance and the Exit."""
    entrance = _("Face down, beside the board. When you must draw and it is empty, shuffle the Exit to make another.")
    leaving = _("Beside the board: travelers who leave, and spent accomplices.")
    parts = [
        places.reminder(grid.wing(False, 1), _("Entrance"), entrance, places.arrow_icon(180)),
        places.reminder(grid.wing(True, 1), _("Exit"), leaving, places.arrow_icon(0)),
    ]
    for number in range(1, constants.ROOMS + 1):
        room = grid.slot(number - 1, 1)
        sign = KeepOnOnePage(places.above(room, room.w, TOKEN + 3.4), partial(_draw_room_sign, number=number))
        parts += [places.slot(room, "annexes/room", "merchant-tone"), sign]
    return parts


def _draw_title(pen: Pen, box: Box) -> None:
    sign = Box.around(box.cx + 17, box.cy, 96, 22)
    sheet.draw_nameplate(pen, sign)
    label(pen, _("Your inn"), sign.inset(6, 0), "title", "accent")
    pen.art("scenes/medallion", Box.around(sign.x - 20, box.cy, box.h))


def _draw_room_sign(pen: Pen, box: Box, number: int) -> None:
    """Draw a room's name, between a place for its key and one for a Room Service mark."""
    pen.plaque(box, 1.2, "oak", "ink", 0.4)
    for x, icon in ((box.x + 1.7 + TOKEN / 2, "icons/key"), (box.right - 1.7 - TOKEN / 2, "icons/service")):
        spot = Box.around(x, box.cy, TOKEN)
        pen.rect(spot, "parchment", "ink", 0.3)
        pen.art(icon, spot.inset(3.6))
    name = box.inset(TOKEN + 2.7, 4.6)
    sheet.draw_nameplate(pen, name)
    label(pen, _("Room {n}").format(n=number), name.inset(2, 0), "heading", "accent")


def _track_cells(box: Box) -> list[Box]:
    """Return the money track's cells, indexed by francs.

    They are in rows of ten, so that each check laundered moves the marker up a row.
    """
    rows = box.rows(1 + constants.TRACK_LIMIT // constants.CHECK)
    return [cell for row in rows for cell in row.columns(constants.CHECK)][constants.CHECK - 1 :]


def _draw_track(pen: Pen, box: Box) -> None:
    pen.rect(box, "oak", "ink", 0.4)
    cells = _track_cells(box.inset(1))
    for francs, cell in enumerate(cells):
        pen.rect(cell, "paper" if francs % 2 else "parchment", "ink", 0.3)
        if francs % constants.CHECK == 0:
            pen.art("icons/coin", cell.inset(1))
        elif francs == constants.STARTING_FRANCS:
            pen.oval(cell.inset(1.6), stroke="accent", width=0.7)
        label(pen, str(francs), cell, "figure")
    legend = cells[0]._replace(x=cells[1].x, w=cells[0].x - cells[1].x).inset(1, 2)  # the first row, left of 0
    sheet.draw_nameplate(pen, legend)
    pen.art("icons/check", Box.around(legend.x + 11, legend.cy, 11))
    launder = _("To launder, move up a row and take a {n}F check.").format(n=constants.CHECK)
    label(pen, launder, Box(legend.x + 19, legend.y, legend.w - 24, legend.h), "subtitle")
