"""Cards onto pages: nine to a sheet for a home printer, or one a page for a print shop."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.drawing.pen import Pen, Piece
from printkit.layout.geometry import Box
from printkit.sheets import marks
from printkit.sheets.imposition import Slot, behind, fronts, halo
from printkit.sheets.page import Page
from printkit.sheets.settings import PrintSettings, Sides
from referee.locale import _


class Cutout(NamedTuple):
    """A card to cut out. `id` is safe in a file name."""

    id: str
    front: Piece
    back: Piece


def home_pages(cutouts: Sequence[Cutout], settings: PrintSettings, title: str) -> list[Page]:
    slots = fronts(settings)
    backs = [behind(slot, settings) for slot in slots]
    batches = [cutouts[start : start + len(slots)] for start in range(0, len(cutouts), len(slots))]
    front_pages, back_pages = [], []
    for number, batch in enumerate(batches, 1):
        faces = [(cutout.front, slot) for cutout, slot in zip(batch, slots, strict=False)]
        reverses = [(cutout.back, slot) for cutout, slot in zip(batch, backs, strict=False)]
        sheet = _("{title}, sheet {n} of {total}").format(title=title, n=number, total=len(batches))
        if settings.sides is Sides.FOLD:
            draw = partial(
                _side, settings=settings, placed=faces + reverses, grid=slots + backs, name=sheet, front=True
            )
        else:
            draw = partial(_side, settings=settings, placed=faces, grid=slots, name=sheet, front=True)
        front_pages.append(Page(settings.paper, draw, f"{number}. {_span(batch)}"))
        name = _("{sheet}, backs").format(sheet=sheet)
        draw = partial(_side, settings=settings, placed=reverses, grid=backs, name=name, front=False)
        back_pages.append(Page(settings.paper, draw, name if settings.sides is Sides.FRONTS_THEN_BACKS else ""))
    if not settings.sides.on_both:
        return front_pages
    if settings.sides is Sides.FRONTS_THEN_BACKS:
        return front_pages + back_pages
    return [page for pair in zip(front_pages, back_pages, strict=True) for page in pair]


def shop_pages(cutouts: Sequence[Cutout], settings: PrintSettings, backs_first: bool) -> list[Page]:
    faces = [single_page(cutout.front, settings) for cutout in cutouts]
    backs = [single_page(cutout.back, settings)._replace(bookmark="") for cutout in cutouts]
    if settings.sides is Sides.FRONTS:
        return faces
    if settings.sides is Sides.FRONTS_THEN_BACKS:
        return faces + backs
    pairs = zip(backs, faces, strict=True) if backs_first else zip(faces, backs, strict=True)
    return [page for pair in pairs for page in pair]


def single_page(piece: Piece, settings: PrintSettings) -> Page:
    """A page that is one side of a card, and its bleed."""
    trim = Box(settings.bleed, settings.bleed, *settings.card)
    whole = trim.inset(-settings.bleed)

    def draw(pen: Pen) -> None:
        pen.rect(whole.inset(-1), "border")
        pen.card(piece, trim)

    return Page((whole.w, whole.h), draw, piece.name, trim, whole)


def _span(batch: Sequence[Cutout]) -> str:
    return " – ".join(dict.fromkeys((batch[0].front.name, batch[-1].front.name)))


def _side(
    pen: Pen, settings: PrintSettings, placed: list[tuple[Piece, Slot]], grid: list[Slot], name: str, front: bool
) -> None:
    card = Box.around(0, 0, *settings.card)
    for _piece, slot in placed:
        pen.rect(slot.box.inset(-halo(settings)), "border")
    for piece, slot in placed:
        with pen.at(slot.box.cx, slot.box.cy, slot.angle):
            pen.card(piece, card)
    left, top = min(slot.box.x for slot in grid), min(slot.box.y for slot in grid)
    right, bottom = max(slot.box.right for slot in grid), max(slot.box.bottom for slot in grid)
    inked = Box(left, top, right - left, bottom - top).inset(-halo(settings))
    taken = marks.margin_notes(
        pen, inked, name, second=grid[0].box.h + 2 * settings.bleed + halo(settings), ruler=front
    )
    if settings.is_marked(front):
        marks.cutting_guides(pen, settings.marks, [slot.box for _piece, slot in placed], inked, taken)
    if settings.sides is Sides.FOLD:
        pen.line((inked.cx, pen.layout.margin), (inked.cx, pen.box.h - pen.layout.margin), width=0.25, dash=2)
