"""A worked kidnapping and a worked arrest, played by the rules themselves."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, flow, label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.cards import Guest
from referee.rules.figures import ROOMS
from referee.rules.maurice import Maurice

Step = tuple[str, Maurice[Guest]]
STEPS, HEADER = 3, 4.8  # The rule sheet shows three steps of each, under a line with the names of the places.
_ROOMY = 20  # A step that is higher has two lines for its words.


def _traveler(value: int) -> Guest:
    return Guest(value, is_police=False)


def kidnapping() -> list[Step]:
    arrival = _traveler(12)
    full = Maurice(tuple(map(_traveler, (8, 18, 12, 26))))
    welcomed, _events = full.welcome(arrival)
    sold, _events = welcomed.investigate()
    return [
        (_("All of Maurice's rooms are taken."), full),
        (_arrives(arrival, welcomed), welcomed),
        (_("No police: the captive is sold, and Maurice scores {n}F.").format(n=sold.score), sold),
    ]


def arrest() -> list[Step]:
    arrival = _traveler(8)
    full = Maurice((_traveler(18), Guest(12, is_police=True), _traveler(12), _traveler(26)))
    welcomed, _events = full.welcome(arrival)
    caught, _events = welcomed.investigate()
    filled, _events = caught.welcome(_traveler(26))
    return [
        (_("The rooms are full, and one traveler is an officer."), full),
        (_arrives(arrival, welcomed), welcomed),
        (_("The officer frees the captive. Maurice scores nothing."), caught),
        (_("The next arrival only fills the gap: no kidnapping."), filled),
    ]


def _arrives(arrival: Guest, after: Maurice[Guest]) -> str:
    assert after.cellar
    text = _("A traveler worth {arrival}F arrives; the one worth {captive}F is kidnapped.")
    return text.format(arrival=arrival.value, captive=after.cellar.value)


def draw_example(pen: Pen, box: Box, steps: list[Step], step_height: float) -> float:
    """Returns where it ends."""
    last = _("Station") if steps[-1][1].station else _("Tunnel")
    for cell, name in zip(_cells(box.row(0, 4.4)), (*map(str, range(1, ROOMS + 1)), _("Cellar"), last), strict=True):
        label(pen, name, cell, "label", "faint")
    words = 9.6 if step_height > _ROOMY else 5.8
    for number, (text, maurice) in enumerate(steps):
        row = box.row(HEADER + number * step_height, step_height)
        *singles, pile = _cells(row.row(0, row.h - words - 0.7))
        for cell, who in zip(singles, (*maurice.rooms, maurice.cellar), strict=True):
            _cards(pen, cell, (who,) if who else ())
        _cards(pen, pile, maurice.station or maurice.tunnel)
        flow(pen, [Item(text, f"{number + 1}.")], row.row(row.h - words, words - 1.8), "note")
    return box.y + HEADER + len(steps) * step_height


def _cells(row: Box) -> list[Box]:
    """Four rooms, the cellar, and a double place for the tunnel or the station."""
    unit = (row.w - 4) / (ROOMS + 3)
    rooms = row._replace(w=ROOMS * unit).columns(ROOMS)
    return [*rooms, Box(rooms[-1].right + 2, row.y, unit, row.h), Box(row.right - 2 * unit, row.y, 2 * unit, row.h)]


def _cards(pen: Pen, cell: Box, guests: tuple[Guest, ...]) -> None:
    width = cell.w / max(1, round(cell.w / 11.5))
    if not guests:
        sheet.empty_place(pen, Box.around(cell.cx, cell.cy, width - 1, cell.h))
    for n, who in enumerate(guests):
        sheet.guest(pen, Box.around(cell.cx + (n - (len(guests) - 1) / 2) * width, cell.cy, width - 1, cell.h), who)
