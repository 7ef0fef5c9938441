"""An order as files. Everything is laid out before anything is written, so a fault in a text leaves no file."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from printkit.drawing.pen import Piece
from printkit.formats import pdf, png, tabletop
from printkit.formats.documents import cutouts_of, documents
from printkit.formats.print_order import CARD_COMPONENTS, DPI, Format, PrintOrder
from printkit.sheets.cards import single_page
from printkit.sheets.settings import Sides


class Output(NamedTuple):
    """`content` is a function because pictures are slow and large: each is made when its turn comes."""

    name: str
    content: Callable[[], bytes]


def files_of(
    component: str, order: PrintOrder, format: Format = Format.PDF, dpi: int = DPI, folder: Path = Path()
) -> list[Output]:
    """`folder` is where they will be kept, which a Tabletop Simulator object must know."""
    if format is not Format.PDF and component in CARD_COMPONENTS:
        return (
            _card_pictures(component, order, dpi) if format is Format.PNG else _tabletop(component, order, dpi, folder)
        )
    made = []
    for document in documents(component, order):
        if format is Format.PDF:
            made.append(Output(f"{document.name}.pdf", partial(bytes, pdf.render(document, order.layout))))
            continue
        pictures = _page_pictures(document, order, dpi)
        names = [f"{document.name}-{n + 1}" for n in range(len(pictures))] if len(pictures) > 1 else [document.name]
        made += [Output(f"{name}.png", picture) for name, picture in zip(names, pictures, strict=True)]
    return made


def _page_pictures(document: pdf.Document, order: PrintOrder, dpi: int) -> list[Callable[[], bytes]]:
    png.check_resolution(document.pages[0].size, dpi)
    data = pdf.render(document, order.layout)

    def picture(number: int) -> bytes:
        return png.encoded(png.picture_of(data, number, dpi), dpi)

    return [partial(picture, number) for number in range(len(document.pages))]


def _singles(title: str, pieces: Sequence[Piece], order: PrintOrder) -> pdf.Document:
    return pdf.Document("", title, [single_page(piece, order.settings) for piece in pieces])


def _card_pictures(component: str, order: PrintOrder, dpi: int) -> list[Output]:
    """A picture of each card's face, and one of each different back."""
    _name, title, cutouts = cutouts_of(component, order)
    files = {cutout.id: cutout.front for cutout in cutouts}
    if order.settings.sides is not Sides.FRONTS:
        files |= {cutout.back.key: cutout.back for cutout in cutouts}
    pieces = {piece.key: piece for piece in files.values()}
    pictures = dict(
        zip(pieces, map(cache, _page_pictures(_singles(title, list(pieces.values()), order), order, dpi)), strict=True)
    )
    return [Output(f"{component}-{id}.png", pictures[piece.key]) for id, piece in files.items()]


def _tabletop(component: str, order: PrintOrder, dpi: int, folder: Path) -> list[Output]:
    name, title, cutouts = cutouts_of(component, order)
    designs = tabletop.designs(cutouts)
    resolution = tabletop.resolution(len(designs), order.settings.card, dpi)
    trimmed = order._replace(settings=order.settings._replace(bleed=0))

    def sheet(data: bytes) -> bytes:
        return png.encoded(
            tabletop.sheet([png.picture_of(data, n, resolution) for n in range(len(designs))]), resolution
        )

    sides = {f"{name}-tts-faces.png": [d.front for d in designs], f"{name}-tts-backs.png": [d.back for d in designs]}
    made = [
        Output(file, partial(sheet, pdf.render(_singles(title, pieces, trimmed), order.layout)))
        for file, pieces in sides.items()
    ]
    saved = tabletop.saved_object(title, cutouts, *tabletop.addresses(list(sides), folder, order.sheets_online))
    return [*made, Output(f"{name}-tts.json", partial(bytes, saved))]
