"""Reading a PDF back, in millimetres from the top left of a page, with none of the code that wrote it."""

import ctypes
import math
import re
from functools import cached_property
from typing import NamedTuple

import pypdf
import pypdfium2
import pypdfium2.raw as pdfium

MM = 72 / 25.4
_TOKEN = re.compile(rb"(?s)\((?:\\.|[^\\)])*\)|[^\s(]+")  # a string, or else a number, a name or an operator


class Matrix(NamedTuple):
    """A PDF's affine transformation."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply_on(self, point):
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def after(self, a, b, c, d, e, f):
        """Return the matrix that applies the one given, and then this one."""
        linear = Matrix(*self[:4])
        return Matrix(*linear.apply_on((a, b)), *linear.apply_on((c, d)), *self.apply_on((e, f)))


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Area(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other):
        return (
            self.left <= other.left
            and self.top <= other.top
            and self.right >= other.right
            and self.bottom >= other.bottom
        )

    def meets(self, other):
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )


class PlacedForm(NamedTuple):
    """A form that a page shows. `head` is the middle of its top edge."""

    form: str
    area: Area
    head: tuple


class TextRun(NamedTuple):
    text: str
    area: Area
    size: float


class Stroke(NamedTuple):
    start: tuple
    end: tuple
    width: float


def bounds_of(points):
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


class PdfPageReader:
    def __init__(self, file, number):
        self.page = file.reader.pages[number]
        self._rendered = file.pdfium[number]
        self._pictures = {}
        self._text = self._rendered.get_textpage()
        self.width, self.height = (points / MM for points in self._rendered.get_size())
        self.area = Area(0, 0, self.width, self.height)

    def text(self, area=None):
        left, top, right, bottom = area or self.area
        found = self._text.get_text_bounded(
            left * MM, (self.height - bottom) * MM, right * MM, (self.height - top) * MM
        )
        return " ".join(found.split())

    def words(self):
        """Return each run of text, with the bounds of its ink and its size as printed."""
        return list(self._words)

    @cached_property
    def _words(self):
        runs, matrix = {}, pdfium.FS_MATRIX()
        for index in range(self._text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(self._text, index))
            if letter.isspace():
                continue
            owner = ctypes.cast(pdfium.FPDFText_GetTextObject(self._text, index), ctypes.c_void_p).value
            left, bottom, right, top = self._text.get_charbox(index)
            if owner not in runs:
                pdfium.FPDFText_GetMatrix(self._text, index, matrix)
                runs[owner] = ([], [], pdfium.FPDFText_GetFontSize(self._text, index) * math.hypot(matrix.a, matrix.b))
            runs[owner][0].append(letter)
            runs[owner][1].extend([self._mm(left, top), self._mm(right, bottom)])
        return [TextRun("".join(letters), bounds_of(points), size) for letters, points, size in runs.values()]

    def cards(self):
        return list(self._cards)

    @cached_property
    def _cards(self):
        found = []
        for operator, operands, matrix, _width in self._operations:
            if operator == b"Do":
                x0, y0, x1, y1 = map(float, self.page["/Resources"]["/XObject"][operands[0]]["/BBox"])
                corners = [self._mm(*matrix.apply_on(point)) for point in ((x0, y0), (x1, y1))]
                found.append(
                    PlacedForm(operands[0], bounds_of(corners), self._mm(*matrix.apply_on(((x0 + x1) / 2, y1))))
                )
        return found

    def strokes(self):
        """Return the straight lines that the page itself draws, with their widths in points."""
        found, last = [], None
        for operator, operands, matrix, width in self._operations:
            if operator in (b"m", b"l"):
                point = self._mm(*matrix.apply_on([float(number) for number in operands]))
                if operator == b"l":
                    found.append(Stroke(last, point, width))
                last = point
        return found

    def rectangles(self):
        return list(self._rectangles)

    @cached_property
    def _rectangles(self):
        return [
            bounds_of([self._mm(*matrix.apply_on(point)) for point in ((x, y), (x + w, y + h))])
            for operator, operands, matrix, _width in self._operations
            if operator == b"re"
            for x, y, w, h in [map(float, operands)]
        ]

    def picture(self, area=None, per_mm=4):
        if per_mm not in self._pictures:
            self._pictures[per_mm] = self._rendered.render(scale=per_mm / MM).to_pil().convert("RGB")
        whole = self._pictures[per_mm]
        return whole.crop([round(edge * per_mm) for edge in area]) if area else whole

    def colour_at(self, x, y):
        return self.picture(per_mm=5).getpixel((int(x * 5), int(y * 5)))

    def ink(self):
        """Return the bounds of all that is not white. The picture is not kept, since sweeps read hundreds of pages."""
        box = self._rendered.render(scale=5 / MM).to_pil().convert("L").point(lambda grey: 255 * (grey < 245)).getbbox()
        return Area(*(edge / 5 for edge in box))

    def _mm(self, x, y):
        return x / MM, self.height - y / MM

    @cached_property
    def _operations(self):
        """The page's operators, each with its operands, matrix and line width. pypdf's parser is much slower."""
        matrix, width, stack, found, operands = Matrix(), 1, [], [], []
        for token in _TOKEN.findall(self.page.get_contents().get_data()):
            if not token[:1].isalpha():
                operands.append(token.decode("latin-1"))
                continue
            if token == b"q":
                stack.append((matrix, width))
            elif token == b"Q":
                matrix, width = stack.pop()
            elif token == b"cm":
                matrix = matrix.after(*map(float, operands))
            elif token == b"w":
                width = float(operands[0])
            found.append((token, operands, matrix, width))
            operands = []
        return found


class Pdf:
    def __init__(self, path):
        self.path = path
        self.reader = pypdf.PdfReader(path)
        self.pdfium = pypdfium2.PdfDocument(path.read_bytes())
        self._sheets = {}

    def __len__(self):
        return len(self.reader.pages)

    def __getitem__(self, number):
        number = range(len(self))[number]
        if number not in self._sheets:
            self._sheets[number] = PdfPageReader(self, number)
        return self._sheets[number]

    def text(self):
        return " ".join(sheet.text() for sheet in self)

    def card_texts(self, step=2):
        """Return the text of each card on every other page: the fronts of a duplex file."""
        return [sheet.text(card.area) for sheet in list(self)[::step] for card in sheet.cards()]

    def objects(self):
        return [self.reader.get_object(number) for number in range(1, self.reader.trailer["/Size"])]


def back_offset(printed, *options):
    """Print one card, and return how far right and down its back is from the place behind its front."""
    front, back = printed("deck", "--only", "duke", *options)
    (x, y), (back_x, back_y) = front.cards()[0].area.centre, back.cards()[0].area.centre
    x, y = (x, front.height - y) if "short-edge" in options else (front.width - x, y)
    return round(back_x - x, 1), round(back_y - y, 1)
