"""The table seen from above, with everything in its starting place. It follows the mat and the board."""

from printkit.components import board, mat, sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import figures
from referee.rules.annexes import BARN
from referee.rules.levels import Level
from referee.words.names import annex_name

_COLUMNS = 6  # the four of the mat and the board, and one beside them at each end


def draw_plan(pen: Pen, box: Box, level: Level) -> None:
    his, yours = box.rows(2, 1.5)
    for side in (his, yours):
        pen.plaque(side.inset(box.w / _COLUMNS - 0.5, 0), 1.5, "paper", "ink", 0.25)
    rooms, depths, hall, inn = (
        row.columns(_COLUMNS) for side in (his, yours) for row in side.inset(0, 1.2).rows(2, 0.4)
    )

    sheet.face_down(pen, _place(pen, rooms[0], _("His deck")), level.rounds)
    for number in range(1, figures.ROOMS + 1):
        place = _place(pen, rooms[number], _("Room {n}").format(n=number))
        if number == 1:
            sheet.face_up(pen, place, "cultivator", fill="parchment")
        else:
            sheet.empty_place(pen, place)
        pen.arrow((rooms[number].x - 3, place.cy), (rooms[number].x + 3, place.cy), width=0.35)
        _your_room(pen, inn[number], number)
    for cell, name in (
        (depths[1 + mat.STATION], _("Police station")),
        (depths[1 + mat.CELLAR], _("Cellar")),
        (depths[1 + mat.TUNNEL], _("Tunnel")),
        (hall[2], _("Corpses")),
        (inn[5], _("Exit")),
    ):
        sheet.empty_place(pen, _place(pen, cell, name))

    _track(pen, hall[3]._replace(w=2 * hall[3].w))
    _peasants(pen, _place(pen, hall[1], _("Bistro")), figures.PEASANTS_IN_BISTRO)
    sheet.face_down(pen, _place(pen, inn[0], _("Entrance")), level.player_cards)
    pen.art("icons/check", _place(pen, depths[5], _("Checks")))
    pen.art("annexes/barn", _place(pen, hall[5], annex_name(BARN)).inset(-1.5, 0))
    _peasants(pen, _place(pen, hall[0], _("Your hand")), figures.PEASANTS_IN_HAND)


def _place(pen: Pen, cell: Box, name: str) -> Box:
    """Writes the name, and returns where the card goes."""
    label(pen, name, cell.below(cell.bottom - 4).inset(-0.5, 0), "margin")
    return cell.row(0, cell.h - 4.8).fitted(*sheet.CARD_SHAPE)


def _your_room(pen: Pen, cell: Box, number: int) -> None:
    place = _place(pen, cell, _("Your key") if number == 1 else _("White key"))
    sheet.empty_place(pen, place)
    pen.art("icons/own-key" if number == 1 else "icons/white-key", place.inset(0.6))


def _peasants(pen: Pen, place: Box, count: int) -> None:
    for n in range(count):
        sheet.face_up(pen, place.moved((n - (count - 1) / 2) * place.w * 0.6, 0), "peasant")


def _track(pen: Pen, box: Box) -> None:
    label(pen, _("Track"), box.below(box.bottom - 4), "margin")
    cells = board.track_cells(box.row(0, box.h - 4.8).inset(4, 0))
    for francs, cell in enumerate(cells):
        pen.rect(cell, "white" if francs % figures.CHECK else "gold", "ink")
    start = cells[figures.STARTING_FRANCS]
    pen.art("icons/marker", Box.around(start.cx, start.cy - 1, 4.9))
