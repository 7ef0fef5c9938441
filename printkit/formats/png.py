"""Renders PDF pages as PNG pictures."""

import math
from io import BytesIO

from PIL import Image

from printkit.layout.geometry import INCH, Size
from referee.errors import BadArgumentError
from referee.locale import _

MOST_PIXELS = 36_000_000  # a page of A4 at 600 dots an inch


def check_resolution(size: Size, dpi: int) -> None:
    """Raise a usage error if a page of this size would have too many pixels at this resolution."""
    most = int(INCH * math.sqrt(MOST_PIXELS / (size[0] * size[1])))
    if dpi > most:
        message = _("At {dpi} dots an inch, a page would be over {n} million pixels. Use --dpi {most} or less.")
        raise BadArgumentError(message.format(dpi=dpi, n=MOST_PIXELS // 10**6, most=most))


def render_pdf_page(pdf: bytes, number: int, dpi: float) -> Image.Image:
    """Render one page of a PDF, counted from 0, as an RGB picture."""
    import pypdfium2  # a compiled library, which PDF files do without

    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        width, height = (round(points / 72 * dpi) for points in page.get_size())
        # pdfium rounds sizes up, so ask for a hair less than the pixels wanted.
        scale = min((width - 0.01) / page.get_width(), (height - 0.01) / page.get_height())
        picture: Image.Image = page.render(scale=scale).to_pil()
        picture = picture if picture.mode == "RGB" else picture.convert("RGB")  # which would copy it in any case
    return picture if picture.size == (width, height) else picture.resize((width, height))


def png_bytes(picture: Image.Image, dpi: float) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
