"""Maurice's side of the table: his inn in cross-section, over the cellar, the tunnel and the police station."""

from printkit.components import places, sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _, pgettext
from referee.rules.figures import ROOMS

_UPSTAIRS, _GROUND, _DOWNSTAIRS = 43, 140, 158
_WIDTH, _HEIGHT = places.SIZE


def draw_mat(pen: Pen) -> None:
    _night(pen)
    _house(pen)
    _underground(pen)
    deck = _("Face down. The round that takes its last card is the last.")
    places.draw_place(pen, places.place(0, _UPSTAIRS), _("His deck"), "scenes/entrance", deck)
    notes = {
        1: _("Each round, guests shift right as far as the first empty room, and a new one arrives here."),
        ROOMS: _("When all the rooms are taken, the shift sends this guest to the cellar."),
    }
    for number in range(1, ROOMS + 1):
        room = places.place(number, _UPSTAIRS)
        places.draw_room(pen, room, pgettext("of an inn", "Room"), number, notes.get(number, ""))
        _signpost(pen, room.x - 4, room.cy, 0)
    cellar, tunnel = places.place(4, _DOWNSTAIRS), places.place(3, _DOWNSTAIRS)
    places.draw_place(
        pen, cellar, _("Cellar"), "scenes/cellar", _("One captive, face down, until the end of the round.")
    )
    sold = _("No police in his rooms: the captive is sold. These values are Maurice's score.")
    places.draw_place(pen, tunnel, _("Tunnel"), "scenes/tunnel", sold)
    officers, freed = places.place(0, _DOWNSTAIRS), places.place(1, _DOWNSTAIRS)
    places.draw_place(
        pen, officers, _("Officers"), "scenes/station", _("The rightmost one comes here, and his room stays empty.")
    )
    places.draw_place(pen, freed, _("Freed captives"), "scenes/exit", _("They score nothing."))
    _signpost(pen, cellar.cx + 12, (_GROUND + _DOWNSTAIRS) / 2 - 2, 90)
    for place in (cellar, tunnel):
        _signpost(pen, place.x - 4, place.cy, 180)
    _road_to_the_station(pen, cellar, freed)
    places.edge(pen)


def _night(pen: Pen) -> None:
    pen.rect(Box(0, 0, _WIDTH, _GROUND), "night")
    for x in range(0, _WIDTH, 76):
        pen.art("scenes/stars", Box(x, -1, 76, 76))
    sign = Box(8, 9, 62, 27)
    sheet.nameplate(pen, sign)
    sheet.cameo(pen, Box(sign.x + 2.6, sign.y + 2.6, 18, sign.h - 5.2), "maurice", "artisan-tone")
    words = Box(sign.x + 21.5, sign.y, sign.w - 24.5, sign.h)
    label(pen, "Maurice", words.row(5.5, 10), "title", "accent")
    label(pen, _("Rooms for the night"), words.row(16, 6), "subtitle")


def _house(pen: Pen) -> None:
    wall = Box(77, 37, _WIDTH - 78, _GROUND - 37)
    pen.rect(wall, "oak", "ink", 0.4)
    for x in (112, 296):
        pen.rect(Box(x, 6, 10, 12), "brick", "ink", 0.4)
        pen.rect(Box(x - 1.4, 4.6, 12.8, 2.6), "stone", "ink", 0.4)
    pen.polygon((73, 38), (88, 13), (_WIDTH, 13), (_WIDTH, 38), fill="slate", stroke="ink", width=0.5)
    for row, y in enumerate(range(13, 38, 5)):
        left = 88 - 3 * row
        pen.wallpaper("ornaments/tiles", Box(left + 0.5, y, _WIDTH - left, 5), 5, "ink")
    pen.rect(Box(72, 37, _WIDTH - 72, 3), "wood", "ink", 0.4)
    for number in range(1, ROOMS + 1):
        pen.art("scenes/dormer", Box.around(places.place(number, 0).cx + 20, 26, 25, 22))
    pen.art("scenes/raven", Box(238, 1.6, 14, 12))


def _underground(pen: Pen) -> None:
    earth = Box(0, _GROUND, _WIDTH, _HEIGHT - _GROUND)
    pen.rect(earth, "earth")
    pen.wallpaper("ornaments/pebbles", earth, 20, "oak")
    pen.rect(Box(0, _GROUND - 2, _WIDTH, 4), "pine", "ink", 0.4)
    station = Box(0, _GROUND + 2, 154, _HEIGHT - _GROUND - 2)
    pen.rect(station, "stone", "ink", 0.4)
    pen.wallpaper("ornaments/stones", station, 13, "slate")
    sign = Box.around(79, _GROUND + 9.6, 84, 12)
    sheet.nameplate(pen, sign)
    label(pen, _("Police station"), sign.inset(14, 0), "figure", "accent")
    for x in (sign.x + 8, sign.right - 8):
        pen.art("icons/police", Box.around(x, sign.cy, 7), "police-tone")
    passage = Box(_WIDTH / 2, 188, 120, 32)
    pen.rect(passage, "dusk", "ink", 0.4)
    for beam in (passage.row(-1.5, 3), passage.row(passage.h - 1.5, 3)):
        pen.rect(beam, "wood", "ink", 0.4)
    sheet.cameo(pen, Box.around(_WIDTH / 2, passage.cy, 58, 70), "smuggler", "pine")


def _signpost(pen: Pen, x: float, y: float, angle: float) -> None:
    with pen.at(x, y, angle):
        points = ((-6, -2.4), (0, -2.4), (0, -5.4), (6.6, 0), (0, 5.4), (0, 2.4), (-6, 2.4))
        pen.polygon(*points, fill="gold", stroke="ink", width=0.4)


def _road_to_the_station(pen: Pen, cellar: Box, station: Box) -> None:
    y = _GROUND + 9.6
    for colour, width in (("ink", 3), ("gold", 2.2)):
        pen.line((cellar.x + 12, cellar.y), (cellar.x + 12, y), (station.right + 14, y), stroke=colour, width=width)
    _signpost(pen, station.right + 10, y, 180)
    sign = Box(200, y - 4.6, 106, 9.2)
    sheet.nameplate(pen, sign)
    label(pen, _("Police in his rooms: the captive is freed"), sign.inset(3, 0), "subtitle")
