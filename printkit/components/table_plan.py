"""A diagram of the table from above: Maurice's mat, the box's board, and everything in its starting place."""

from printkit.components import mat, sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import constants
from referee.rules.annexes import BARN
from referee.rules.levels import Level
from referee.words.names import annex_name

_WIDTHS = (1, 4.5, 1)  # The decks are on the left, the mat and the board in the middle, and the rest on the right.
_LABEL, _DOOR = 3.8, 3.6  # These are heights.


def draw_plan(pen: Pen, box: Box, level: Level, his_cards: str) -> None:
    """Draw the table as it is at the start of a game. `his_cards` is the caption under Maurice's deck or stocks."""
    box = box.row(0, min(box.h, 82))
    row = (box.h - 2 * _DOOR - 6) / 4  # the height of a card with its name
    his, yours = box.row(0, 2 * row + 2), box.below(box.bottom - row)
    board = box.row(his.h + 1.2, yours.y - his.bottom - 2.4)
    left, middle, right = his.uneven_columns(_WIDTHS)
    sheet.draw_face_down(pen, _label_place(pen, left.row(_LABEL + 1.4, row).moved(-1, 0), his_cards), level.rounds)
    _draw_mat(pen, middle)
    left, middle, right = board.uneven_columns(_WIDTHS)
    sheet.draw_face_down(
        pen, _label_place(pen, left.inset(0, (board.h - row) / 2).moved(-1, 0), _("Entrance")), level.player_cards
    )
    _draw_board(pen, middle)
    sheet.draw_empty_place(pen, _label_place(pen, right.inset(0, (board.h - row) / 2), _("Exit")))
    left, middle, right = yours.uneven_columns(_WIDTHS)
    for room in middle.columns(constants.ROOMS):
        sheet.draw_empty_place(pen, _label_place(pen, room, ""))
    label(pen, _("Your rooms"), middle.below(yours.bottom - _LABEL), "margin")
    _draw_peasants(pen, _label_place(pen, left, _("Your hand")), constants.PEASANTS_IN_HAND)
    pen.art("annexes/barn", _label_place(pen, right, annex_name(BARN)).inset(-1.2, 0))


def _draw_mat(pen: Pen, box: Box) -> None:
    """Draw the mat's places where the printed mat has them."""
    pen.rect(box, "paper", "ink", 0.4)
    upstairs, downstairs = (floor.columns(constants.ROOMS) for floor in box.inset(0, 1).rows(2, 0.4))
    for number, room in enumerate(upstairs, 1):
        label(pen, _("Room {n}").format(n=number), room.row(0, _LABEL).inset(-1, 0), "margin")
        place = room.row(_LABEL + 0.6, room.h - _LABEL - 1.4).fitted(*sheet.CARD_SHAPE)
        if number == 1:
            pen.art("icons/card", Box.around(place.cx, place.cy, place.h * 1.06))
        else:
            sheet.draw_empty_place(pen, place)
        pen.arrow((room.x - 2.4, place.cy), (room.x + 2.4, place.cy), width=0.35)
    for column, name in ((mat.STATION, _("Station")), (mat.CELLAR, _("Cellar")), (mat.TUNNEL, _("Tunnel"))):
        sheet.draw_empty_place(pen, _label_place(pen, downstairs[column], name))
    sheet.draw_cameo(pen, _label_place(pen, downstairs[mat.STATION + 1], ""), "maurice", "artisan-tone")


def _draw_board(pen: Pen, box: Box) -> None:
    """Sketch the box's board, whose picture is not ours. It has four doors along each long edge."""
    pen.rect(box, "parchment", "ink", 0.4)
    for edge in (box.row(0, _DOOR), box.row(box.h - _DOOR, _DOOR)):
        pen.rect(edge, "wood", "ink", 0.25)
        for number, cell in enumerate(edge.columns(constants.ROOMS)):
            door = Box.around(cell.cx, cell.cy, _DOOR * 1.8, _DOOR)
            pen.rect(door, "oak", "ink", 0.25)
            if edge.y > box.y:
                pen.art("icons/white-key" if number else "icons/own-key", door.inset(-0.2))
    hall = box.inset(2, _DOOR + 0.8)
    bistro, track = hall._replace(w=hall.w * 0.24), Box(hall.x + hall.w * 0.3, hall.y, hall.w * 0.7, hall.h)
    _draw_peasants(pen, _label_place(pen, bistro, _("Bistro")), constants.PEASANTS_IN_BISTRO)
    label(pen, _("The box's board"), track.row(0, _LABEL), "label", "accent")
    label(pen, _("Track"), track.below(track.bottom - _LABEL), "margin")
    spaces = track.row(track.h - _LABEL - 3, 2.4).columns(constants.TRACK_LIMIT + 1)
    for francs, space in enumerate(spaces):
        pen.rect(space, "white" if francs % constants.CHECK else "gold", "ink", 0.1)
    start = spaces[constants.STARTING_FRANCS]
    pen.art("icons/marker", Box.around(start.cx, start.cy - 1, 4.6))


def _label_place(pen: Pen, cell: Box, name: str) -> Box:
    """Write a place's name, and return where its card goes."""
    label(pen, name, cell.below(cell.bottom - _LABEL).inset(-1, 0), "margin")
    return cell.row(0, cell.h - _LABEL - 1).fitted(*sheet.CARD_SHAPE)


def _draw_peasants(pen: Pen, place: Box, count: int) -> None:
    for n in range(count):
        sheet.draw_face_up(pen, place.moved((n - (count - 1) / 2) * place.w * 0.6, 0), "peasant")
