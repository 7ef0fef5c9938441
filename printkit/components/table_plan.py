"""The table seen from above, with the box's board, and everything in its starting place."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import figures
from referee.rules.annexes import BARN
from referee.rules.levels import Level
from referee.words.names import annex_name

_WIDTHS = (1, 1, 1, 1, 1, 1.45, 1, 1)  # The columns are the decks', the four rooms', and three on the right.
_LABEL, _DOOR, _CARD = 4, 5, 13.5  # These are heights.


def draw_plan(pen: Pen, box: Box, level: Level, his_cards: str) -> None:
    card = min(box.h * 0.19, _CARD)
    his, yours = box.row(0, card + 2 * _LABEL + 3), box.below(box.bottom - card - _LABEL - 0.6)
    board = box.row(his.h + 1.5, yours.y - his.bottom - 3)
    _his_side(pen, his, level, his_cards)
    cells = board.inset(0, (board.h - yours.h) / 2).uneven_columns(_WIDTHS)
    sheet.face_down(pen, _place(pen, cells[0], _("Entrance")), level.player_cards)
    sheet.empty_place(pen, _place(pen, cells[5], _("Exit")))
    pen.art("icons/check", _place(pen, cells[7], _("Checks")))
    _board(pen, Box(cells[1].x, board.y, cells[5].x - cells[1].x, board.h))
    cells = yours.uneven_columns(_WIDTHS)
    for room in cells[1:5]:
        sheet.empty_place(pen, _place(pen, room, ""))
    label(pen, _("Your rooms"), cells[1].below(yours.bottom - _LABEL)._replace(w=4 * cells[1].w), "margin")
    _peasants(pen, _place(pen, cells[5], _("Your hand")), figures.PEASANTS_IN_HAND)
    pen.art("annexes/barn", _place(pen, cells[6], annex_name(BARN)).inset(-1.5, 0))
    sheet.empty_place(pen, _place(pen, cells[7], _("Corpses")))


def _his_side(pen: Pen, box: Box, level: Level, his_cards: str) -> None:
    deck, *rooms, station, cellar, tunnel = box.row(_LABEL + 1, box.h - _LABEL - 1.4).uneven_columns(_WIDTHS)
    mat = Box(rooms[0].x, box.y, box.right - rooms[0].x, box.h)
    pen.rect(mat, stroke="accent", width=0.3, dash=1.2)
    note = _("Maurice's mat has these places. If you use it, lay it above the board.")
    label(pen, note, mat.inset(1, 0).row(0.5, _LABEL), "note", "accent")
    sheet.face_down(pen, _place(pen, deck, his_cards), level.rounds)
    for number, room in enumerate(rooms, 1):
        place = _place(pen, room, _("Room {n}").format(n=number))
        if number == 1:
            pen.art("icons/card", Box.around(place.cx, place.cy, place.h * 1.06))
        else:
            sheet.empty_place(pen, place)
        pen.arrow((room.x - 2, place.cy), (room.x + 2, place.cy), width=0.35)
    for cell, name in ((station, _("Police station")), (cellar, _("Cellar")), (tunnel, _("Tunnel"))):
        sheet.empty_place(pen, _place(pen, cell, name))


def _board(pen: Pen, box: Box) -> None:
    """It has four doors along each long edge. The rest is a sketch, since the publisher's picture is not ours."""
    pen.rect(box, "parchment", "ink", 0.4)
    for edge in (box.row(0, _DOOR), box.row(box.h - _DOOR, _DOOR)):
        pen.rect(edge, "wood", "ink", 0.25)
        for number, cell in enumerate(edge.columns(figures.ROOMS)):
            door = Box.around(cell.cx, cell.cy, _DOOR * 1.5, _DOOR)
            pen.rect(door, "oak", "ink", 0.25)
            if edge.y > box.y:
                pen.art("icons/white-key" if number else "icons/own-key", door.inset(-0.3))
    hall = box.inset(2, _DOOR + 0.4)
    bistro, track = hall._replace(w=hall.w * 0.3), Box(hall.x + hall.w * 0.34, hall.y, hall.w * 0.66, hall.h)
    seats = bistro.inset(0, max(0.4, (bistro.h - _CARD - _LABEL) / 2))
    _peasants(pen, _place(pen, seats, _("Bistro")), figures.PEASANTS_IN_BISTRO)
    label(pen, _("The box's board"), track.row(0, _LABEL), "label", "accent")
    label(pen, _("Track"), track.row(track.h / 2 + 2.3, _LABEL - 0.6), "margin")
    spaces = Box.around(track.cx, track.cy + 1, track.w, 2.4).columns(figures.TRACK_LIMIT + 1)
    for francs, space in enumerate(spaces):
        pen.rect(space, "white" if francs % figures.CHECK else "gold", "ink", 0.1)
    start = spaces[figures.STARTING_FRANCS]
    pen.art("icons/marker", Box.around(start.cx, start.cy - 1, 4.6))


def _place(pen: Pen, cell: Box, name: str) -> Box:
    """Writes the name, and returns where the card goes."""
    label(pen, name, cell.below(cell.bottom - _LABEL), "margin")
    height = min(cell.h - _LABEL - 0.6, _CARD)
    return cell.row(cell.h - _LABEL - 0.6 - height, height).fitted(*sheet.CARD_SHAPE)


def _peasants(pen: Pen, place: Box, count: int) -> None:
    for n in range(count):
        sheet.face_up(pen, place.moved((n - (count - 1) / 2) * place.w * 0.6, 0), "peasant")
