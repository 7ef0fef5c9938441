"""An order as files. Everything is laid out before anything is written, so a fault in a text leaves no file."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from printkit.drawing.pen import Piece
from printkit.formats import pdf, png, tabletop
from printkit.formats.catalogue import COMPONENTS
from printkit.formats.own_prints import sealed
from printkit.formats.packs import Pack, page_apart
from printkit.formats.print_order import DPI, Format, PrintOrder
from printkit.sheets.cards import Cutout, single_page
from printkit.sheets.settings import Sides


class Output(NamedTuple):
    """`content` is a function because pictures are slow and large: each is made when its turn comes.

    `series` names the pictures that are always made together, such as a booklet's pages.
    """

    name: str
    content: Callable[[], bytes]
    series: str = ""


def _sealed(name: str, content: Callable[[], bytes], series: str = "") -> Output:
    return Output(name, lambda: sealed(content(), f"{series}/{name}"), series)


def files_of(
    component: str, order: PrintOrder, format: Format = Format.PDF, dpi: int = DPI, folder: Path = Path()
) -> list[Output]:
    """`folder` is where they will be kept, which a Tabletop Simulator object must know."""
    if format is Format.PDF or not (packs := COMPONENTS[component].packs):
        return _document_files(COMPONENTS[component].documents(order), order, format, dpi)
    made = []
    for pack in packs(order):
        made += _card_pictures(pack, order, dpi) if format is Format.PNG else _tabletop(pack, order, dpi, folder)
        made += _document_files(page_apart(pack, order), order, format, dpi)
    return made


def _document_files(documents: Sequence[pdf.Document], order: PrintOrder, format: Format, dpi: int) -> list[Output]:
    made = []
    for document in documents:
        if format is Format.PDF:
            made.append(Output(f"{document.name}.pdf", partial(bytes, pdf.render(document, order.layout))))
            continue
        pictures = _page_pictures(document, order, dpi)
        names = [f"{document.name}-{n + 1}" for n in range(len(pictures))] if len(pictures) > 1 else [document.name]
        made += [_sealed(f"{name}.png", picture, document.name) for name, picture in zip(names, pictures, strict=True)]
    return made


def _page_pictures(document: pdf.Document, order: PrintOrder, dpi: int) -> list[Callable[[], bytes]]:
    png.check_resolution(document.pages[0].size, dpi)
    data = pdf.render(document, order.layout)

    def picture(number: int) -> bytes:
        return png.encoded(png.picture_of(data, number, dpi), dpi)

    return [partial(picture, number) for number in range(len(document.pages))]


def _singles(title: str, pieces: Sequence[Piece], order: PrintOrder) -> pdf.Document:
    return pdf.Document("", title, [single_page(piece, order.settings) for piece in pieces])


def _card_pictures(pack: Pack, order: PrintOrder, dpi: int) -> list[Output]:
    """A picture of each card's face, and one of each different back."""
    if pack.is_secret:
        files = {f"{place:02}": cutout.front for place, cutout in enumerate(pack.cutouts, 1)}
    else:
        files = {cutout.id: cutout.front for cutout in pack.cutouts}
    if order.settings.sides is not Sides.FRONTS:
        files |= {cutout.back.key: cutout.back for cutout in _in_no_telling_order(pack)}
    pieces = {piece.key: piece for piece in files.values()}
    singles = _singles(pack.title, list(pieces.values()), order)
    pictures = dict(zip(pieces, map(cache, _page_pictures(singles, order, dpi)), strict=True))
    # A reprint renews some of the deck's pictures, and the others are not stale for that.
    name, series = ("deck", "") if pack.name in ("deck", "deck-reprint") else (pack.name, pack.name)
    return [_sealed(f"{name}-{id}.png", pictures[piece.key], series) for id, piece in files.items()]


def _in_no_telling_order(pack: Pack) -> list[Cutout]:
    return sorted(pack.cutouts, key=lambda cutout: (cutout.back.key, cutout.id)) if pack.is_secret else pack.cutouts


def _tabletop(pack: Pack, order: PrintOrder, dpi: int, folder: Path) -> list[Output]:
    name, title, cutouts, is_secret, _page = pack
    designs = tabletop.designs(_in_no_telling_order(pack))
    resolution = tabletop.resolution(len(designs), order.settings.card, dpi)
    trimmed = order._replace(settings=order.settings._replace(bleed=0))

    def sheet(data: bytes) -> bytes:
        return png.encoded(
            tabletop.sheet([png.picture_of(data, n, resolution) for n in range(len(designs))]), resolution
        )

    sides = {f"{name}-tts-faces.png": [d.front for d in designs], f"{name}-tts-backs.png": [d.back for d in designs]}
    made = [
        _sealed(file, partial(sheet, pdf.render(_singles(title, pieces, trimmed), order.layout)))
        for file, pieces in sides.items()
    ]
    addresses = tabletop.addresses(list(sides), folder, order.sheets_online)
    has_one_back = len({cutout.back.key for cutout in cutouts}) == 1
    saved = tabletop.saved_object(title, cutouts, designs, addresses, hides_names=is_secret or has_one_back)
    return [*made, _sealed(f"{name}-tts.json", partial(bytes, saved))]
