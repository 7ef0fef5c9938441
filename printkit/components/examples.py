"""The worked examples of a kidnapping and an arrest, which the rules engine itself plays."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.cards import Guest
from referee.rules.constants import ROOMS
from referee.rules.maurice import Maurice

ExampleStep = tuple[str, Maurice[Guest]]
STEPS, HEADER = 3, 4.8  # The rule sheet shows three steps of each, under a line with the names of the places.
_ROOMY = 20  # A step that is higher has two lines for its words.


def _traveler(value: int) -> Guest:
    return Guest(value, is_police=False)


def kidnapping() -> list[ExampleStep]:
    """Return the steps of an example in which Maurice sells a captive: each a caption, and his inn at that point."""
    arrival = _traveler(12)
    full = Maurice(tuple(map(_traveler, (8, 18, 12, 26))))
    welcomed, _events = full.welcome(arrival)
    sold, _events = welcomed.investigate()
    return [
        (_("All of Maurice's rooms are taken."), full),
        (_arrival_caption(arrival, welcomed), welcomed),
        (_("No police: the captive is sold, and Maurice scores {n}F.").format(n=sold.score), sold),
    ]


def arrest() -> list[ExampleStep]:
    """Return the steps of an example in which an officer frees the captive: each a caption, and Maurice's inn."""
    arrival = _traveler(8)
    full = Maurice((_traveler(18), Guest(12, is_police=True), _traveler(12), _traveler(26)))
    welcomed, _events = full.welcome(arrival)
    caught, _events = welcomed.investigate()
    filled, _events = caught.welcome(_traveler(26))
    return [
        (_("The rooms are full, and one traveler is an officer."), full),
        (_arrival_caption(arrival, welcomed), welcomed),
        (_("The officer frees the captive. Maurice scores nothing."), caught),
        (_("The next arrival only fills the gap: no kidnapping."), filled),
    ]


def _arrival_caption(arrival: Guest, after: Maurice[Guest]) -> str:
    assert after.cellar
    text = _("A traveler worth {arrival}F arrives; the one worth {captive}F is kidnapped.")
    return text.format(arrival=arrival.value, captive=after.cellar.value)


def draw_example(pen: Pen, box: Box, steps: list[ExampleStep], step_height: float) -> float:
    """Draw an example's steps as rows of small cards with captions, and return the y at which it ends."""
    last = _("Station") if steps[-1][1].station else _("Tunnel")
    for cell, name in zip(_cells(box.row(0, 4.4)), (*map(str, range(1, ROOMS + 1)), _("Cellar"), last), strict=True):
        label(pen, name, cell, "label", "faint")
    words = 9.6 if step_height > _ROOMY else 5.8
    for number, (text, maurice) in enumerate(steps):
        row = box.row(HEADER + number * step_height, step_height)
        *singles, pile = _cells(row.row(0, row.h - words - 0.7))
        for cell, who in zip(singles, (*maurice.rooms, maurice.cellar), strict=True):
            _draw_cards(pen, cell, (who,) if who else ())
        _draw_cards(pen, pile, maurice.station or maurice.tunnel)
        flow(pen, [Paragraph(text, f"{number + 1}.")], row.row(row.h - words, words - 1.8), "note")
    return box.y + HEADER + len(steps) * step_height


def _cells(row: Box) -> list[Box]:
    """Split a row into four rooms, the cellar, and a double place for the tunnel or the station."""
    unit = (row.w - 4) / (ROOMS + 3)
    rooms = row._replace(w=ROOMS * unit).columns(ROOMS)
    return [*rooms, Box(rooms[-1].right + 2, row.y, unit, row.h), Box(row.right - 2 * unit, row.y, 2 * unit, row.h)]


def _draw_cards(pen: Pen, cell: Box, guests: tuple[Guest, ...]) -> None:
    """Draw some travelers side by side in a cell, or an empty place if there are none."""
    width = cell.w / max(1, round(cell.w / 11.5))
    if not guests:
        sheet.draw_empty_place(pen, Box.around(cell.cx, cell.cy, width - 1, cell.h))
    for n, who in enumerate(guests):
        x = cell.cx + (n - (len(guests) - 1) / 2) * width
        sheet.draw_traveler(pen, Box.around(x, cell.cy, width - 1, cell.h), who)
