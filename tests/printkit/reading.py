"""Reading a PDF back, in millimetres from the top left of a page, with none of the code that wrote it."""

import ctypes
import math
from functools import cached_property
from typing import NamedTuple

import pypdf
import pypdfium2
import pypdfium2.raw as pdfium

MM = 72 / 25.4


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


class Shown(NamedTuple):
    """A form that a page shows. `head` is the middle of its top edge."""

    form: str
    area: Area
    head: tuple


class Words(NamedTuple):
    text: str
    area: Area
    size: float


class Stroke(NamedTuple):
    start: tuple
    end: tuple
    width: float


def around(points):
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


class Sheet:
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
        """Each run of text, with the bounds of its ink and its size as printed."""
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
        return [Words("".join(letters), around(points), size) for letters, points, size in runs.values()]

    def cards(self):
        found = []
        for operator, operands, matrix, _width in self._operations:
            if operator == b"Do":
                x0, y0, x1, y1 = map(float, self.page["/Resources"]["/XObject"][operands[0]]["/BBox"])
                corners = [self._mm(*matrix.apply_on(point)) for point in ((x0, y0), (x1, y1))]
                found.append(Shown(operands[0], around(corners), self._mm(*matrix.apply_on(((x0 + x1) / 2, y1)))))
        return found

    def strokes(self):
        """The straight lines that the page itself draws, with their widths in points."""
        found, last = [], None
        for operator, operands, matrix, width in self._operations:
            if operator in (b"m", b"l"):
                point = self._mm(*matrix.apply_on([float(number) for number in operands]))
                if operator == b"l":
                    found.append(Stroke(last, point, width))
                last = point
        return found

    def rectangles(self):
        return [
            around([self._mm(*matrix.apply_on(point)) for point in ((x, y), (x + w, y + h))])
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
        """The bounds of all that is not white."""
        box = self.picture(per_mm=5).convert("L").point(lambda grey: 255 * (grey < 245)).getbbox()
        return Area(*(edge / 5 for edge in box))

    def _mm(self, x, y):
        return x / MM, self.height - y / MM

    @cached_property
    def _operations(self):
        """Parsing a page is slow, and a test may ask about it once for each word."""
        matrix, width, stack, found = pypdf.Transformation(), 1, [], []
        for operands, operator in self.page.get_contents().operations:
            if operator == b"q":
                stack.append((matrix, width))
            elif operator == b"Q":
                matrix, width = stack.pop()
            elif operator == b"cm":
                matrix = pypdf.Transformation(tuple(map(float, operands))).transform(matrix)
            elif operator == b"w":
                width = float(operands[0])
            found.append((operator, operands, matrix, width))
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
            self._sheets[number] = Sheet(self, number)
        return self._sheets[number]

    def text(self):
        return " ".join(sheet.text() for sheet in self)

    def card_texts(self, step=2):
        """The text of each card on every other page: the fronts of a duplex file."""
        return [sheet.text(card.area) for sheet in list(self)[::step] for card in sheet.cards()]

    def objects(self):
        return [self.reader.get_object(number) for number in range(1, self.reader.trailer["/Size"])]


def back_offset(printed, *options):
    front, back = printed("deck", "--only", "duke", *options)
    (x, y), (back_x, back_y) = front.cards()[0].area.centre, back.cards()[0].area.centre
    x, y = (x, front.height - y) if "short-edge" in options else (front.width - x, y)
    return round(back_x - x, 1), round(back_y - y, 1)
