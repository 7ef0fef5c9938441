"""The player's side of the table: the track, the bistro, the Exit, the Entrance and four rooms."""

from printkit.components import places, sheet
from printkit.components.tokens import TOKEN
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _, pgettext
from referee.rules import figures

_HALL, _ROOMS = 44, 159


def draw_board(pen: Pen) -> None:
    floor = Box(0, 0, *places.SIZE)
    pen.rect(floor, "wood")
    pen.wallpaper("ornaments/planks", floor, 38, "oak")
    _track(pen)
    notes = (_("Peasants wait here to be bribed or killed."), _("Those played as accomplices come back here."))
    for column, note in enumerate(notes):
        places.draw_place(
            pen, places.place(column, _HALL), _("Bistro"), ("annexes/peasant", "annexes/brewery")[column], note
        )
    middle = places.place(2, _HALL)
    pen.art("scenes/medallion", middle.inset(-1))
    corpses = _("Bury them before police sleep in your inn.")
    places.draw_place(pen, places.place(3, _HALL), _("Unburied corpses"), "scenes/corpses", corpses)
    leaving = _("Travelers who leave, and spent accomplices.")
    places.draw_place(pen, places.place(4, _HALL), _("Exit"), "scenes/exit", leaving)
    entrance = _("Face down. When it runs out, shuffle the Exit to make another.")
    places.draw_place(pen, places.place(0, _ROOMS), _("Entrance"), "scenes/entrance", entrance)
    sign = Box(places.place(0, 0).x, _ROOMS - 19.5, middle.w, 16)
    sheet.nameplate(pen, sign)
    label(pen, _("Your inn"), sign.inset(4, 0), "title", "accent")
    for number in range(1, figures.ROOMS + 1):
        room = places.place(number, _ROOMS)
        places.draw_room(pen, room, pgettext("of an inn", "Room"), number, tone="merchant-tone")
        _hooks(pen, room.row(-20.5, 19))
    places.edge(pen)


def _hooks(pen: Pen, box: Box) -> None:
    """Above a room, a place for its key and one for a Room Service mark."""
    pen.plaque(box, 2.5, "oak", "ink", 0.4)
    for dx, icon in ((-14, "icons/key"), (14, "icons/service")):
        spot = Box.around(box.cx + dx, box.cy, TOKEN)
        pen.rect(spot, "parchment", "ink", 0.3)
        pen.art(icon, spot.inset(3.6))


def _track(pen: Pen) -> None:
    across = figures.TRACK_LIMIT // 2
    track = Box.around(places.SIZE[0] / 2, 23, across * (TOKEN + 0.4), 2 * (TOKEN + 0.4))
    pen.rect(track.inset(-20.6, -1.6), "oak", "ink", 0.4)
    cells = [track._replace(x=track.x - 19, w=19), *(cell for row in track.rows(2) for cell in row.columns(across))]
    for francs, cell in enumerate(cells):
        pen.rect(cell, "paper" if francs % 2 else "parchment", "ink", 0.3)
        if francs % figures.CHECK == 0:
            pen.art("icons/coin", cell.inset(1))
        elif francs == figures.STARTING_FRANCS:
            pen.oval(cell.inset(1.6), stroke="accent", width=0.7)
        label(pen, str(francs), cell, "figure")
    end = track._replace(x=track.right, w=19)
    pen.rect(end, "paper", "ink", 0.3)
    pen.art("icons/check", end.inset(3, 0).row(4, 13))
    label(pen, f"= {figures.CHECK}F", end.row(18, 8), "heading")
