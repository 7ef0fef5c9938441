"""Turns a print order into named files.

Everything is laid out before anything is written, so a fault in a text leaves no file.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from printkit.drawing.pen import CardSide
from printkit.formats import pdf, png, tabletop
from printkit.formats.catalogue import COMPONENTS
from printkit.formats.own_prints import with_checksum
from printkit.formats.packs import CardSet, separate_instructions
from printkit.formats.print_order import DPI, OutputFormat, PrintOrder
from printkit.sheets.cards import PrintableCard, single_page
from printkit.sheets.settings import PrintSides


class OutputFile(NamedTuple):
    """A file to write.

    `content` is a function because pictures are slow and large: each is made when its turn comes. `series` names the
    pictures that are always made together, such as a booklet's pages.
    """

    name: str
    content: Callable[[], bytes]
    series: str = ""


def _file_with_checksum(name: str, content: Callable[[], bytes], series: str = "") -> OutputFile:
    """Return a PNG or JSON file whose content carries our checksum, so that a later print can recognise it."""
    return OutputFile(name, lambda: with_checksum(content(), f"{series}/{name}"), series)


def component_files(
    component: str, order: PrintOrder, format: OutputFormat = OutputFormat.PDF, dpi: int = DPI, folder: Path = Path()
) -> list[OutputFile]:
    """Return the files of one component. `folder` is where they will go, which Tabletop Simulator must know."""
    if format is OutputFormat.PDF or not (packs := COMPONENTS[component].packs):
        return _document_files(COMPONENTS[component].documents(order), order, format, dpi)
    files = []
    for pack in packs(order):
        files += (
            _card_pictures(pack, order, dpi)
            if format is OutputFormat.PNG
            else _tabletop_files(pack, order, dpi, folder)
        )
        files += _document_files(separate_instructions(pack, order), order, format, dpi)
    return files


def _document_files(
    documents: Sequence[pdf.PdfDocument], order: PrintOrder, format: OutputFormat, dpi: int
) -> list[OutputFile]:
    """Return a PDF for each document or, in any other format, a PNG for each page."""
    files = []
    for document in documents:
        if format is OutputFormat.PDF:
            files.append(OutputFile(f"{document.name}.pdf", partial(bytes, pdf.render(document, order.layout))))
            continue
        pictures = _page_pictures(document, order, dpi)
        names = [f"{document.name}-{n + 1}" for n in range(len(pictures))] if len(pictures) > 1 else [document.name]
        files += [
            _file_with_checksum(f"{name}.png", picture, document.name)
            for name, picture in zip(names, pictures, strict=True)
        ]
    return files


def _page_pictures(document: pdf.PdfDocument, order: PrintOrder, dpi: int) -> list[Callable[[], bytes]]:
    """Return, for each page of a document, a function that renders it as a PNG."""
    png.check_resolution(document.pages[0].size, dpi)
    data = pdf.render(document, order.layout)

    def picture(number: int) -> bytes:
        return png.png_bytes(png.render_pdf_page(data, number, dpi), dpi)

    return [partial(picture, number) for number in range(len(document.pages))]


def _one_side_a_page(title: str, pieces: Sequence[CardSide], order: PrintOrder) -> pdf.PdfDocument:
    """Return a document with one card side on each page."""
    return pdf.PdfDocument("", title, [single_page(piece, order.settings) for piece in pieces])


def _card_pictures(pack: CardSet, order: PrintOrder, dpi: int) -> list[OutputFile]:
    """Return a PNG file for each card's face, and one for each different back."""
    if pack.is_secret:
        files = {f"{place:02}": cutout.front for place, cutout in enumerate(pack.cutouts, 1)}
    else:
        files = {cutout.id: cutout.front for cutout in pack.cutouts}
    if order.settings.sides is not PrintSides.FRONTS:
        files |= {cutout.back.key: cutout.back for cutout in _cards_hiding_order(pack)}
    pieces = {piece.key: piece for piece in files.values()}
    singles = _one_side_a_page(pack.title, list(pieces.values()), order)
    pictures = dict(zip(pieces, map(cache, _page_pictures(singles, order, dpi)), strict=True))
    # A reprint renews some of the deck's pictures, and the others are not stale for that.
    name, series = ("deck", "") if pack.name in ("deck", "deck-reprint") else (pack.name, pack.name)
    return [_file_with_checksum(f"{name}-{id}.png", pictures[piece.key], series) for id, piece in files.items()]


def _cards_hiding_order(pack: CardSet) -> list[PrintableCard]:
    """Return a set's cards, sorted if their order is secret so that the files do not reveal it."""
    return sorted(pack.cutouts, key=lambda cutout: (cutout.back.key, cutout.id)) if pack.is_secret else pack.cutouts


def _tabletop_files(pack: CardSet, order: PrintOrder, dpi: int, folder: Path) -> list[OutputFile]:
    """Return a card set's Tabletop Simulator files: a sheet of faces, a sheet of backs and the saved object."""
    name, title, cutouts, is_secret, _page = pack
    designs = tabletop.distinct_cards(_cards_hiding_order(pack))
    resolution = tabletop.resolution(len(designs), order.settings.card, dpi)
    trimmed = order._replace(settings=order.settings._replace(bleed=0))

    def sheet(data: bytes) -> bytes:
        return png.png_bytes(
            tabletop.sheet([png.render_pdf_page(data, n, resolution) for n in range(len(designs))]), resolution
        )

    sides = {f"{name}-tts-faces.png": [d.front for d in designs], f"{name}-tts-backs.png": [d.back for d in designs]}
    files = [
        _file_with_checksum(file, partial(sheet, pdf.render(_one_side_a_page(title, pieces, trimmed), order.layout)))
        for file, pieces in sides.items()
    ]
    addresses = tabletop.addresses(list(sides), folder, order.sheets_online)
    has_one_back = len({cutout.back.key for cutout in cutouts}) == 1
    saved = tabletop.saved_object(title, cutouts, designs, addresses, hides_names=is_secret or has_one_back)
    return [*files, _file_with_checksum(f"{name}-tts.json", partial(bytes, saved))]
