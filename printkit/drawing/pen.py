"""Shapes and drawings on a PDF page, in millimetres from the top left, with colours named as in the layout.

Outlines go through `Canvas.addLiteral`, since art.py writes the drawings as PDF operators too, and reportlab's
path objects are slower.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from printkit.drawing import art
from printkit.layout.geometry import POINTS, Box, Point, Size
from printkit.layout.themes import SMALLEST, Layout, card_stretch

HAIR = 0.15  # millimetres: 0.43 pt, which any printer prints


class CardSide(NamedTuple):
    """One side of a card, with the function that draws it. Sides with the same key are drawn once in a file."""

    key: str
    name: str
    draw: Callable[["Pen"], None]


class Pen:
    """Draws on one page or one card.

    `subject` names what is being drawn, for errors. `scale` is 1, except on a card of another size than poker.
    """

    def __init__(self, canvas: Canvas, layout: Layout, size: Size, subject: str, on_card: bool = False) -> None:
        self.canvas = canvas
        self.layout = layout
        self.size = size
        self.box = Box(0, 0, *size)
        self.subject = subject
        self.scale = min(card_stretch(size)) if on_card else 1
        kind = "card-text" if on_card else "sheet-text"
        self.styles = layout.styles(kind, self.scale)
        self.smallest = SMALLEST[kind]
        self._zoom = 1.0
        canvas.addLiteral(f"1 0 0 1 0 {size[1] * POINTS:.3f} cm 1 j")

    def enlarge(self, zoom: float) -> None:
        """Zoom all that is drawn from now on, and shrink `size` and `box` to match."""
        self.canvas.addLiteral(f"{zoom:.5f} 0 0 {zoom:.5f} 0 0 cm")
        self._zoom *= zoom
        self.size = self.size[0] / zoom, self.size[1] / zoom
        self.box = Box(0, 0, *self.size)

    def pdf_colour(self, colour: str) -> str:
        """Return a colour of the layout as the "r g b" operands of a PDF operator."""
        return _hex_to_pdf_colour(self.layout.colours[colour])

    def rect(self, box: Box, fill: str = "", stroke: str = "", width: float = HAIR, dash: float = 0) -> None:
        self._fill_and_stroke(_rectangle_path(box), fill, stroke, width, dash)

    def oval(self, box: Box, fill: str = "", stroke: str = "", width: float = HAIR, dash: float = 0) -> None:
        self._fill_and_stroke(_oval_path(box), fill, stroke, width, dash)

    def plaque(self, box: Box, notch: float, fill: str = "", stroke: str = "", width: float = HAIR) -> None:
        """Draw a rectangle with its corners scooped out, like a door plate."""
        x, y, right, bottom, n, k = box.x, box.y, box.right, box.bottom, notch, notch * 0.55
        corners = (
            ((right - n, y), (right - n, y + k), (right - k, y + n), (right, y + n)),
            ((right, bottom - n), (right - k, bottom - n), (right - n, bottom - k), (right - n, bottom)),
            ((x + n, bottom), (x + n, bottom - k), (x + k, bottom - n), (x, bottom - n)),
            ((x, y + n), (x + k, y + n), (x + n, y + k), (x + n, y)),
        )
        curves = " ".join(
            f"{_pdf_point(a)} l {_pdf_point(b)} {_pdf_point(c)} {_pdf_point(d)} c" for a, b, c, d in corners
        )
        self._fill_and_stroke(f"{_pdf_point((x + n, y))} m {curves} h", fill, stroke, width)

    def line(self, *points: Point, stroke: str = "ink", width: float = HAIR, dash: float = 0) -> None:
        self._fill_and_stroke(_polyline_path(points), "", stroke, width, dash)

    def polygon(self, *points: Point, fill: str = "", stroke: str = "", width: float = HAIR) -> None:
        self._fill_and_stroke(_polyline_path(points) + " h", fill, stroke, width)

    def arrow(self, *points: Point, colour: str = "accent", width: float = 0.5) -> None:
        """Draw a line through the points, with an arrowhead at the last."""
        (x0, y0), (x, y) = points[-2:]
        reach = (1 + 2.6 * width) / math.hypot(x - x0, y - y0)
        dx, dy = (x - x0) * reach, (y - y0) * reach
        self.line(*points[:-1], (x - dx * 0.9, y - dy * 0.9), stroke=colour, width=width)
        self.polygon((x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2), fill=colour)

    def art(self, name: str, box: Box, tone: str = "ink", repeated: bool = True) -> None:
        """Draw a named drawing as large as fits in the box. `tone` is the colour of whatever it paints in `tone`."""
        matrix = _fitting_matrix(name, box)
        if repeated:
            self._place_form(self._form(name, tone), matrix)
        else:  # a form would only cost time
            self.canvas.addLiteral(f"q {matrix} cm {self._art_operators(name, tone)} Q")

    def wallpaper(self, name: str, box: Box, step: float, tone: str) -> None:
        """Fill the box with a drawing, repeated in staggered rows."""
        form, first = self._form(name, tone), Box.around(box.cx, box.y, step)
        across, side = math.ceil(box.w / step / 2), art.drawing(name).size[0]
        with self.clipped_to(box):
            self.canvas.addLiteral(f"{_fitting_matrix(name, first)} cm")
            for row in range(math.ceil(box.h / step) + 1):
                for column in range(-across - row % 2, across + 1):
                    self._place_form(form, f"1 0 0 1 {(column + row % 2 / 2) * side:g} {row * side:g}")

    def qr_code(self, rows: Sequence[Sequence[int]], box: Box, link: str) -> None:
        """Draw a QR code from its rows of modules, and make it a clickable link.

        It is black in any theme, and one shape, so that it has no seams.
        """
        side = box.w / len(rows)
        dark = ((x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module)
        squares = " ".join(f"{x} {y} 1 1 re" for x, y in dark)
        self.canvas.addLiteral(
            f"q {side * POINTS:.4f} 0 0 {-side * POINTS:.4f} {_pdf_point((box.x, box.y))} cm 0 g {squares} f Q"
        )
        unit = POINTS * self._zoom
        left, bottom = box.x * unit, (self.size[1] - box.bottom) * unit
        self.canvas.linkURL(link, (left, bottom, left + box.w * unit, bottom + box.h * unit))

    def picture(self, jpeg: bytes, box: Box) -> None:
        """Draw a JPEG picture so that it fills the box."""
        corner = in_points((box.x, box.bottom))
        self.canvas.drawImage(ImageReader(BytesIO(jpeg)), *corner, box.w * POINTS, box.h * POINTS)

    def stamp(self, key: str, box: Box, draw: Callable[["Pen"], None], card: str = "") -> None:
        """Draw something in the box as a PDF form, which the file stores once however often it is shown.

        `card` names the card, if it is one.
        """
        form = _form_name(f"{key} {box.w:.2f} {box.h:.2f}")
        if not self.canvas.hasForm(form):
            self.canvas.beginForm(form, 0, 0, box.w * POINTS, box.h * POINTS)
            draw(Pen(self.canvas, self.layout, (box.w, box.h), card or self.subject, on_card=bool(card)))
            self.canvas.endForm()
        self._place_form(form, f"1 0 0 1 {_pdf_point((box.x, box.bottom))}")

    def card(self, piece: CardSide, box: Box) -> None:
        """Draw one side of a card in the box."""
        self.stamp(piece.key, box, piece.draw, card=piece.name)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """Move the origin, turn clockwise about it and scale, for the length of a `with` block."""
        cos, sin = math.cos(math.radians(angle)) * scale, math.sin(math.radians(angle)) * scale
        self.canvas.addLiteral(f"q {cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {_pdf_point((x, y))} cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def clipped_to(self, box: Box, oval: bool = False) -> Iterator[None]:
        """Clip drawing to a box, or to the oval in it, for the length of a `with` block."""
        self.canvas.addLiteral(f"q {_oval_path(box) if oval else _rectangle_path(box)} W n")
        yield
        self.canvas.addLiteral("Q")

    def _fill_and_stroke(self, outline: str, fill: str, stroke: str, width: float, dash: float = 0) -> None:
        state = f"{self.pdf_colour(fill)} rg " if fill else ""
        if stroke:
            state += f"{self.pdf_colour(stroke)} RG {width * POINTS:.2f} w "
        code = f"{state}{outline} {'B' if fill and stroke else 'f' if fill else 'S'}"
        self.canvas.addLiteral(f"q [{dash * POINTS:.2f}] 0 d {code} Q" if dash else code)

    def _form(self, name: str, tone: str) -> str:
        """Store a drawing in the PDF as a reusable form unless it is there already, and return the form's name."""
        form = _form_name(f"{name} {tone}" if _takes_a_tone(name) else name)
        if not self.canvas.hasForm(form):
            reach = int(max(art.drawing(name).size))
            self.canvas.beginForm(form, -reach, -reach, 2 * reach, 2 * reach)
            self.canvas.addLiteral(self._art_operators(name, tone))
            self.canvas.endForm()
        return form

    def _art_operators(self, name: str, tone: str) -> str:
        return "1 j 1 J " + "\n".join(art.operators(name, tone, self.pdf_colour))

    def _place_form(self, form: str, matrix: str) -> None:
        self.canvas.addLiteral(f"q {matrix} cm")
        self.canvas.doForm(form)
        self.canvas.addLiteral("Q")


def in_points(point: Point) -> Point:
    """Convert a point from millimetres to the canvas's points, which count upward. Hundredths keep the file small."""
    return round(point[0] * POINTS, 2), round(-point[1] * POINTS, 2)


def _fitting_matrix(name: str, box: Box) -> str:
    """Return the PDF matrix that fits a drawing in a box."""
    width, height = art.drawing(name).size
    box = box.fitted(width, height)
    scale = box.w / width * POINTS
    return f"{scale:.4f} 0 0 {-scale:.4f} {_pdf_point((box.x, box.y))}"


@cache
def _takes_a_tone(name: str) -> bool:
    """Tell whether a drawing's colours may depend on the tone that it is given."""
    return any(line.startswith("use ") or "tone" in line for line in art.drawing(name).lines)


@cache
def _hex_to_pdf_colour(colour: str) -> str:
    return " ".join(f"{byte / 255:.3g}" for byte in bytes.fromhex(colour[1:]))


def _form_name(key: str) -> str:
    return key.replace("/", "-").replace(" ", "_")


def _pdf_point(point: Point) -> str:
    return f"{point[0] * POINTS:.2f} {-point[1] * POINTS:.2f}"


def _polyline_path(points: tuple[Point, ...]) -> str:
    return f"{_pdf_point(points[0])} m " + " ".join(f"{_pdf_point(point)} l" for point in points[1:])


def _rectangle_path(box: Box) -> str:
    return f"{_pdf_point((box.x, box.bottom))} {box.w * POINTS:.2f} {box.h * POINTS:.2f} re"


def _oval_path(box: Box) -> str:
    return art.ellipse(box.cx * POINTS, -box.cy * POINTS, box.w / 2 * POINTS, box.h / 2 * POINTS)
