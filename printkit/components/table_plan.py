"""The table seen from above, with everything in its starting place. It follows the mat and the board."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import figures
from referee.rules.annexes import BARN
from referee.rules.levels import Level
from referee.words.names import annex_name

_TRACK = 6.5


def draw_plan(pen: Pen, box: Box, level: Level) -> None:
    row = (box.h - _TRACK - 6) / 4
    boards = box._replace(w=box.w * 5 / 6)
    his, yours = boards.row(0, 2 * row + 2), boards.below(box.y + 2 * row + 3.5)
    for board in (his, yours):
        pen.plaque(board, 1.5, "paper", "ink", 0.25)
    tops = (box.y + 1.6, box.y + 1.6 + row, box.bottom - 2 * row - 0.4, box.bottom - row - 0.4)
    rooms, depths, bistro, inn = (Box(box.x, top, box.w, row).columns(6) for top in tops)

    sheet.face_down(pen, _place(pen, rooms[0], _("His deck")), level.rounds)
    for number in range(1, figures.ROOMS + 1):
        place = _place(pen, rooms[number], _("Room {n}").format(n=number))
        if number == 1:
            sheet.face_up(pen, place, "cultivator", fill="parchment")
        else:
            sheet.empty_place(pen, place)
        pen.arrow((rooms[number].x - 3, place.cy), (rooms[number].x + 3, place.cy), width=0.35)
        _your_room(pen, inn[number], number)
    station = depths[0].moved(depths[0].w / 2, 0).inset(-6, 0)
    for cell, name in (
        (station, _("Police station")),
        (depths[3], _("Tunnel")),
        (depths[4], _("Cellar")),
        (bistro[4], _("Exit")),
    ):
        sheet.empty_place(pen, _place(pen, cell, name))

    _track(pen, yours.inset(4, 0).row(1.4, _TRACK - 1.6))
    _peasants(pen, _place(pen, bistro[0].moved(bistro[0].w / 2, 0), _("Bistro")), figures.PEASANTS_IN_BISTRO)
    sheet.face_down(pen, _place(pen, inn[0], _("Entrance")), level.player_cards)
    pen.art("icons/check", _place(pen, depths[5], _("Checks")))
    pen.art("annexes/barn", _place(pen, bistro[5], annex_name(BARN)).inset(-1.5, 0))
    _peasants(pen, _place(pen, inn[5], _("Your hand")), figures.PEASANTS_IN_HAND)


def _place(pen: Pen, cell: Box, name: str) -> Box:
    """Writes the name, and returns where the card goes."""
    label(pen, name, cell.below(cell.bottom - 4), "margin")
    return cell.row(0, cell.h - 4.8).fitted(*sheet.CARD_SHAPE)


def _your_room(pen: Pen, cell: Box, number: int) -> None:
    place = _place(pen, cell, _("Your key") if number == 1 else _("White key"))
    sheet.empty_place(pen, place)
    pen.art("icons/own-key" if number == 1 else "icons/white-key", place.inset(0.6))


def _peasants(pen: Pen, place: Box, count: int) -> None:
    for n in range(count):
        sheet.face_up(pen, place.moved((n - (count - 1) / 2) * place.w * 0.6, 0), "peasant")


def _track(pen: Pen, box: Box) -> None:
    cells = box.inset(8, 1).columns(figures.TRACK_LIMIT + 1)
    for francs, cell in enumerate(cells):
        pen.rect(cell, "white" if francs % figures.CHECK else "gold", "ink")
    start = cells[figures.STARTING_FRANCS]
    pen.art("icons/marker", Box.around(start.cx, start.cy - 0.4, box.h))
    label(pen, "0F", box._replace(w=7), "margin", align="right")
    label(pen, f"{figures.TRACK_LIMIT}F", Box(box.right - 7, box.y, 7, box.h), "margin", align="left")
