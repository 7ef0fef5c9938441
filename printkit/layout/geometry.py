"""Points, sizes and rectangles on paper, in millimetres from the top left corner."""

from collections.abc import Sequence
from typing import NamedTuple

POINTS = 72 / 25.4  # in a millimetre
INCH = 25.4

Point = tuple[float, float]
Size = tuple[float, float]


class Box(NamedTuple):
    """A rectangle: its top left corner, its width and its height."""

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, x: float, y: float, w: float, h: float | None = None) -> "Box":
        """Return a box centred on a point, square unless `h` is given."""
        h = w if h is None else h
        return cls(x - w / 2, y - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        """The x of the centre."""
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        """The y of the centre."""
        return self.y + self.h / 2

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        """Return the box shrunk on every side, or grown if the amounts are negative."""
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def row(self, dy: float, h: float) -> "Box":
        """Return a band of height `h` across the box, `dy` below its top."""
        return Box(self.x, self.y + dy, self.w, h)

    def below(self, y: float) -> "Box":
        """Return the part of the box that is below `y`."""
        return Box(self.x, y, self.w, self.bottom - y)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        """Split the box into equal columns."""
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + n * (w + gap), self.y, w, self.h) for n in range(count)]

    def uneven_columns(self, shares: Sequence[float]) -> list["Box"]:
        """Split the box into columns whose widths are in proportion to `shares`."""
        unit = self.w / sum(shares)
        return [Box(self.x + sum(shares[:n]) * unit, self.y, share * unit, self.h) for n, share in enumerate(shares)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        """Split the box into equal rows."""
        h = (self.h - gap * (count - 1)) / count
        return [self.row(n * (h + gap), h) for n in range(count)]

    def fitted(self, w: float, h: float) -> "Box":
        """Return the largest box with the proportions `w` by `h` that fits in this one, centred."""
        scale = min(self.w / w, self.h / h)
        return Box.around(self.cx, self.cy, w * scale, h * scale)

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return min(across, down) > 1e-6
