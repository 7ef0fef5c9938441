"""The description of one PDF page, before it is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from printkit.drawing.pen import Pen
from printkit.layout.geometry import Box, Size


class PrintPage(NamedTuple):
    """A page's size, and the function that draws it. `trim` and `bleed` are a print shop's boxes."""

    size: Size
    draw: Callable[[Pen], None]
    bookmark: str = ""
    trim: Box | None = None
    bleed: Box | None = None
