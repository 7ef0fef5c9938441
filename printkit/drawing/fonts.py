"""The four fonts, each loaded when it is first used."""

from functools import cache, lru_cache

import fontpkg
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from printkit.layout.geometry import POINTS

FILES = {
    "display": fontpkg.path("Abril Fatface"),
    "regular": fontpkg.path("Crimson Text"),
    "italic": fontpkg.path("Crimson Text", style="italic"),
    "bold": fontpkg.path("Crimson Text", weight=700),
}


@cache
def font(name: str) -> TTFont:
    loaded = TTFont(f"maurice-{name}", str(FILES[name]), asciiReadable=False)  # embed only the letters used
    registerFont(loaded)
    return loaded


@lru_cache(maxsize=8192)
def width(text: str, name: str) -> float:
    """In millimetres, for each point of type size."""
    return (font(name).stringWidth(text, 1) + text.count(" ") * word_space(name)) / POINTS


def word_space(name: str) -> float:
    """Added to each space, in ems: the display font's own is too narrow to part small words."""
    return 0.1 if name == "display" else 0


def capital_height(name: str) -> float:
    """In millimetres, for each point of type size."""
    return (0.70 if name == "display" else 0.64) / POINTS


def lacking(text: str, name: str) -> str | None:
    """The first character that the font cannot print. reportlab would leave a blank, and say nothing."""
    known = font(name).face.charToGlyph
    return next((character for character in text if ord(character) not in known), None)
