"""Places cards on pages: nine to a sheet for a home printer, or one a page for a print shop."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.drawing.pen import CardSide, Pen
from printkit.layout.geometry import Box
from printkit.sheets import marks
from printkit.sheets.imposition import CardSlot, back_slot, border_overrun, front_slots
from printkit.sheets.page import PrintPage
from printkit.sheets.settings import PrintSettings, PrintSides
from referee.locale import _


class PrintableCard(NamedTuple):
    """A card to print and cut out, with its two sides. `id` is safe in a file name."""

    id: str
    front: CardSide
    back: CardSide


def home_pages(cutouts: Sequence[PrintableCard], settings: PrintSettings, title: str) -> list[PrintPage]:
    """Return the sheets of cards for a home printer, with fronts and backs in the order that --sides needs."""
    slots = front_slots(settings)
    backs = [back_slot(slot, settings) for slot in slots]
    batches = [cutouts[start : start + len(slots)] for start in range(0, len(cutouts), len(slots))]
    front_pages, back_pages = [], []
    for number, batch in enumerate(batches, 1):
        faces = [(cutout.front, slot) for cutout, slot in zip(batch, slots, strict=False)]
        reverses = [(cutout.back, slot) for cutout, slot in zip(batch, backs, strict=False)]
        sheet = _("{title}, sheet {n} of {total}").format(title=title, n=number, total=len(batches))
        if settings.sides is PrintSides.FOLD:
            draw = partial(
                _draw_sheet_side, settings=settings, placed=faces + reverses, grid=slots + backs, name=sheet, front=True
            )
        else:
            draw = partial(_draw_sheet_side, settings=settings, placed=faces, grid=slots, name=sheet, front=True)
        front_pages.append(PrintPage(settings.paper, draw, f"{number}. {_first_and_last_names(batch)}"))
        name = _("{sheet}, backs").format(sheet=sheet)
        draw = partial(_draw_sheet_side, settings=settings, placed=reverses, grid=backs, name=name, front=False)
        back_pages.append(
            PrintPage(settings.paper, draw, name if settings.sides is PrintSides.FRONTS_THEN_BACKS else "")
        )
    if not settings.sides.is_two_sided:
        return front_pages
    if settings.sides is PrintSides.FRONTS_THEN_BACKS:
        return front_pages + back_pages
    return [page for pair in zip(front_pages, back_pages, strict=True) for page in pair]


def shop_pages(cutouts: Sequence[PrintableCard], settings: PrintSettings, backs_first: bool) -> list[PrintPage]:
    """Return the pages for a print shop, with one side of one card on each."""
    faces = [single_page(cutout.front, settings) for cutout in cutouts]
    backs = [single_page(cutout.back, settings)._replace(bookmark="") for cutout in cutouts]
    if settings.sides is PrintSides.FRONTS:
        return faces
    if settings.sides is PrintSides.FRONTS_THEN_BACKS:
        return faces + backs
    pairs = zip(backs, faces, strict=True) if backs_first else zip(faces, backs, strict=True)
    return [page for pair in pairs for page in pair]


def single_page(piece: CardSide, settings: PrintSettings) -> PrintPage:
    """Return a page that holds just one side of a card, and its bleed."""
    trim = Box(settings.bleed, settings.bleed, *settings.card)
    whole = trim.inset(-settings.bleed)

    def draw(pen: Pen) -> None:
        pen.rect(whole.inset(-1), "border")
        pen.card(piece, trim)

    return PrintPage((whole.w, whole.h), draw, piece.name, trim, whole)


def _first_and_last_names(batch: Sequence[PrintableCard]) -> str:
    return " – ".join(dict.fromkeys((batch[0].front.name, batch[-1].front.name)))


def _draw_sheet_side(
    pen: Pen,
    settings: PrintSettings,
    placed: list[tuple[CardSide, CardSlot]],
    grid: list[CardSlot],
    name: str,
    front: bool,
) -> None:
    """Draw one side of a sheet: its cards, its margin notes, and its cutting and folding guides."""
    card = Box.around(0, 0, *settings.card)
    for _piece, slot in placed:
        pen.rect(slot.box.inset(-border_overrun(settings)), "border")
    for piece, slot in placed:
        with pen.at(slot.box.cx, slot.box.cy, slot.angle):
            pen.card(piece, card)
    left, top = min(slot.box.x for slot in grid), min(slot.box.y for slot in grid)
    right, bottom = max(slot.box.right for slot in grid), max(slot.box.bottom for slot in grid)
    inked = Box(left, top, right - left, bottom - top).inset(-border_overrun(settings))
    taken = marks.draw_margin_notes(
        pen, inked, name, second=grid[0].box.h + 2 * settings.bleed + border_overrun(settings), ruler=front
    )
    if settings.is_marked(front):
        marks.draw_cutting_guides(pen, settings.marks, [slot.box for _piece, slot in placed], inked, taken)
    if settings.sides is PrintSides.FOLD:
        pen.line((inked.cx, pen.layout.margin), (inked.cx, pen.box.h - pen.layout.margin), width=0.25, dash=2)
