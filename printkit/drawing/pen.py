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
from printkit.layout.themes import SMALLEST, Layout, stretch

HAIR = 0.15  # millimetres: 0.43 pt, which any printer prints


class Piece(NamedTuple):
    """One side of a card. Pieces with the same key are drawn once in a file."""

    key: str
    name: str
    draw: Callable[["Pen"], None]


class Pen:
    """`subject` names what is being drawn, for errors. `scale` is 1 but on a card of another size than poker."""

    def __init__(self, canvas: Canvas, layout: Layout, size: Size, subject: str, on_card: bool = False) -> None:
        self.canvas = canvas
        self.layout = layout
        self.size = size
        self.box = Box(0, 0, *size)
        self.subject = subject
        self.scale = min(stretch(size)) if on_card else 1
        kind = "card-text" if on_card else "sheet-text"
        self.styles = layout.styles(kind, self.scale)
        self.smallest = SMALLEST[kind]
        self._zoom = 1.0
        canvas.addLiteral(f"1 0 0 1 0 {size[1] * POINTS:.3f} cm 1 j")

    def enlarge(self, zoom: float) -> None:
        """All that follows is drawn larger, on a page that measures as much less."""
        self.canvas.addLiteral(f"{zoom:.5f} 0 0 {zoom:.5f} 0 0 cm")
        self._zoom *= zoom
        self.size = self.size[0] / zoom, self.size[1] / zoom
        self.box = Box(0, 0, *self.size)

    def paint(self, colour: str) -> str:
        return _components(self.layout.colours[colour])

    def rect(self, box: Box, fill: str = "", stroke: str = "", width: float = HAIR, dash: float = 0) -> None:
        self._show(_rectangle(box), fill, stroke, width, dash)

    def oval(self, box: Box, fill: str = "", stroke: str = "", width: float = HAIR, dash: float = 0) -> None:
        self._show(_oval(box), fill, stroke, width, dash)

    def plaque(self, box: Box, notch: float, fill: str = "", stroke: str = "", width: float = HAIR) -> None:
        """A rectangle with its corners scooped out, like a door plate."""
        x, y, right, bottom, n, k = box.x, box.y, box.right, box.bottom, notch, notch * 0.55
        corners = (
            ((right - n, y), (right - n, y + k), (right - k, y + n), (right, y + n)),
            ((right, bottom - n), (right - k, bottom - n), (right - n, bottom - k), (right - n, bottom)),
            ((x + n, bottom), (x + n, bottom - k), (x + k, bottom - n), (x, bottom - n)),
            ((x, y + n), (x + k, y + n), (x + n, y + k), (x + n, y)),
        )
        curves = " ".join(f"{_at(a)} l {_at(b)} {_at(c)} {_at(d)} c" for a, b, c, d in corners)
        self._show(f"{_at((x + n, y))} m {curves} h", fill, stroke, width)

    def line(self, *points: Point, stroke: str = "ink", width: float = HAIR, dash: float = 0) -> None:
        self._show(_through(points), "", stroke, width, dash)

    def polygon(self, *points: Point, fill: str = "", stroke: str = "", width: float = HAIR) -> None:
        self._show(_through(points) + " h", fill, stroke, width)

    def arrow(self, *points: Point, colour: str = "accent", width: float = 0.5) -> None:
        (x0, y0), (x, y) = points[-2:]
        reach = (1 + 2.6 * width) / math.hypot(x - x0, y - y0)
        dx, dy = (x - x0) * reach, (y - y0) * reach
        self.line(*points[:-1], (x - dx * 0.9, y - dy * 0.9), stroke=colour, width=width)
        self.polygon((x, y), (x - dx - dy / 2, y - dy + dx / 2), (x - dx + dy / 2, y - dy - dx / 2), fill=colour)

    def art(self, name: str, box: Box, tone: str = "ink", repeated: bool = True) -> None:
        """A drawing, as large as fits in the box. `tone` is the colour of whatever it paints in `tone`."""
        matrix = _fitting(name, box)
        if repeated:
            self._place(self._form(name, tone), matrix)
        else:  # a form would only cost time
            self.canvas.addLiteral(f"q {matrix} cm {self._operators(name, tone)} Q")

    def wallpaper(self, name: str, box: Box, step: float, tone: str) -> None:
        """A drawing repeated over the box, in staggered rows."""
        form, first = self._form(name, tone), Box.around(box.cx, box.y, step)
        across, side = math.ceil(box.w / step / 2), art.drawing(name).size[0]
        with self.inside(box):
            self.canvas.addLiteral(f"{_fitting(name, first)} cm")
            for row in range(math.ceil(box.h / step) + 1):
                for column in range(-across - row % 2, across + 1):
                    self._place(form, f"1 0 0 1 {(column + row % 2 / 2) * side:g} {row * side:g}")

    def modules(self, rows: Sequence[Sequence[int]], box: Box, link: str) -> None:
        """A QR code, which can be clicked too. It is black in any theme, and one shape, so that it has no seams."""
        side = box.w / len(rows)
        dark = ((x, y) for y, row in enumerate(rows) for x, module in enumerate(row) if module)
        squares = " ".join(f"{x} {y} 1 1 re" for x, y in dark)
        self.canvas.addLiteral(
            f"q {side * POINTS:.4f} 0 0 {-side * POINTS:.4f} {_at((box.x, box.y))} cm 0 g {squares} f Q"
        )
        unit = POINTS * self._zoom
        left, bottom = box.x * unit, (self.size[1] - box.bottom) * unit
        self.canvas.linkURL(link, (left, bottom, left + box.w * unit, bottom + box.h * unit))

    def picture(self, jpeg: bytes, box: Box) -> None:
        corner = in_points((box.x, box.bottom))
        self.canvas.drawImage(ImageReader(BytesIO(jpeg)), *corner, box.w * POINTS, box.h * POINTS)

    def stamp(self, key: str, box: Box, draw: Callable[["Pen"], None], card: str = "") -> None:
        """Shows what `draw` draws, which the file holds once. `card` names the card, if it is one."""
        form = _form_name(f"{key} {box.w:.2f} {box.h:.2f}")
        if not self.canvas.hasForm(form):
            self.canvas.beginForm(form, 0, 0, box.w * POINTS, box.h * POINTS)
            draw(Pen(self.canvas, self.layout, (box.w, box.h), card or self.subject, on_card=bool(card)))
            self.canvas.endForm()
        self._place(form, f"1 0 0 1 {_at((box.x, box.bottom))}")

    def card(self, piece: Piece, box: Box) -> None:
        self.stamp(piece.key, box, piece.draw, card=piece.name)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """Moves the origin, and turns clockwise about it."""
        cos, sin = math.cos(math.radians(angle)) * scale, math.sin(math.radians(angle)) * scale
        self.canvas.addLiteral(f"q {cos:.5f} {-sin:.5f} {sin:.5f} {cos:.5f} {_at((x, y))} cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def inside(self, box: Box, oval: bool = False) -> Iterator[None]:
        self.canvas.addLiteral(f"q {_oval(box) if oval else _rectangle(box)} W n")
        yield
        self.canvas.addLiteral("Q")

    def _show(self, outline: str, fill: str, stroke: str, width: float, dash: float = 0) -> None:
        state = f"{self.paint(fill)} rg " if fill else ""
        if stroke:
            state += f"{self.paint(stroke)} RG {width * POINTS:.2f} w "
        code = f"{state}{outline} {'B' if fill and stroke else 'f' if fill else 'S'}"
        self.canvas.addLiteral(f"q [{dash * POINTS:.2f}] 0 d {code} Q" if dash else code)

    def _form(self, name: str, tone: str) -> str:
        form = _form_name(f"{name} {tone}" if _takes_a_tone(name) else name)
        if not self.canvas.hasForm(form):
            reach = int(max(art.drawing(name).size))
            self.canvas.beginForm(form, -reach, -reach, 2 * reach, 2 * reach)
            self.canvas.addLiteral(self._operators(name, tone))
            self.canvas.endForm()
        return form

    def _operators(self, name: str, tone: str) -> str:
        return "1 j 1 J " + "\n".join(art.operators(name, tone, self.paint))

    def _place(self, form: str, matrix: str) -> None:
        self.canvas.addLiteral(f"q {matrix} cm")
        self.canvas.doForm(form)
        self.canvas.addLiteral("Q")


def in_points(point: Point) -> Point:
    """The canvas counts upward. Hundredths are enough, and keep the file small."""
    return round(point[0] * POINTS, 2), round(-point[1] * POINTS, 2)


def _fitting(name: str, box: Box) -> str:
    """The matrix that puts a drawing in a box."""
    width, height = art.drawing(name).size
    box = box.fitted(width, height)
    scale = box.w / width * POINTS
    return f"{scale:.4f} 0 0 {-scale:.4f} {_at((box.x, box.y))}"


@cache
def _takes_a_tone(name: str) -> bool:
    return any(line.startswith("use ") or "tone" in line for line in art.drawing(name).lines)


@cache
def _components(colour: str) -> str:
    return " ".join(f"{byte / 255:.3g}" for byte in bytes.fromhex(colour[1:]))


def _form_name(key: str) -> str:
    return key.replace("/", "-").replace(" ", "_")


def _at(point: Point) -> str:
    return f"{point[0] * POINTS:.2f} {-point[1] * POINTS:.2f}"


def _through(points: tuple[Point, ...]) -> str:
    return f"{_at(points[0])} m " + " ".join(f"{_at(point)} l" for point in points[1:])


def _rectangle(box: Box) -> str:
    return f"{_at((box.x, box.bottom))} {box.w * POINTS:.2f} {box.h * POINTS:.2f} re"


def _oval(box: Box) -> str:
    return art.ellipse(box.cx * POINTS, -box.cy * POINTS, box.w / 2 * POINTS, box.h / 2 * POINTS)
