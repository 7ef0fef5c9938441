"""Renders pages as a PDF. The same pages always give the same bytes."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing import fonts
from printkit.drawing.pen import Pen
from printkit.layout.geometry import POINTS, Box, Size
from printkit.layout.themes import Layout
from printkit.sheets.page import PrintPage
from referee.locale import language
from referee.steps import Steps, finish

rl_config.useA85 = 0  # ASCII85 makes every stream a quarter larger, and is slow
_VERSION = (1, 7)  # the first PDF version that has the Duplex hint


class PdfDocument(NamedTuple):
    """The pages of one PDF file.

    `name` is the file's, without its extension. `duplex` is the PDF's hint to the print dialog.
    """

    name: str
    title: str
    pages: Sequence[PrintPage]
    duplex: str = "Simplex"


def render(document: PdfDocument, layout: Layout) -> bytes:
    """Draw a document's pages, and return the bytes of its PDF."""
    return finish(render_in_steps(document, layout))


def render_in_steps(document: PdfDocument, layout: Layout) -> Steps[bytes]:
    """Draw a document as `render` does, pausing after each page."""
    regular = fonts.font("regular").fontName  # or the file would name Helvetica, and not embed it
    file = BytesIO()
    canvas = Canvas(file, invariant=True, initialFontName=regular, lang=language(), pdfVersion=_VERSION)  # type: ignore[arg-type]
    canvas.setTitle(f"Maurice – {document.title}")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Maurice")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", document.duplex)
    canvas.setViewerPreference("DisplayDocTitle", "true")
    for number, page in enumerate(document.pages):
        canvas.setPageSize((page.size[0] * POINTS, page.size[1] * POINTS))
        if page.trim and page.bleed:
            canvas.setTrimBox(_pdf_rectangle(page.trim, page.size))
            canvas.setBleedBox(_pdf_rectangle(page.bleed, page.size))
        if bookmark := page.bookmark or ("" if number else document.title):
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(bookmark, str(number))
        page.draw(Pen(canvas, layout, page.size, document.title))
        canvas.showPage()
        yield
    canvas.save()
    return file.getvalue()


def _pdf_rectangle(box: Box, page: Size) -> tuple[float, float, float, float]:
    """Convert a box to PDF coordinates: left, bottom, right and top, in points from the bottom left."""
    return box.x * POINTS, (page[1] - box.bottom) * POINTS, box.right * POINTS, (page[1] - box.y) * POINTS
