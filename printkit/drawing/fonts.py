"""Loads and measures the kit's four fonts, and a spare one for a user's own words. Each loads on first use."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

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


def spare_file() -> Path:
    """Return the path of the fallback font, for Cyrillic and the Latin letters of other languages.

    It is a function because few prints need it, and finding it takes time.
    """
    return Path(fontpkg.path("Lora"))


@cache
def font(name: str) -> TTFont:
    """Load a font by its name in `FILES`, or else the spare one, and register it with reportlab."""
    file = FILES.get(name) or spare_file()
    loaded = TTFont(f"maurice-{name}", str(file), asciiReadable=False)  # embed only the letters used
    registerFont(loaded)
    return loaded


@lru_cache(maxsize=8192)
def width(text: str, name: str) -> float:
    """Return the width of a text in a font, in millimetres for each point of type size."""
    letters = sum(font(used).stringWidth(part, 1) for part, used in split_by_font(text, name))
    return (letters + text.count(" ") * word_space(name)) / POINTS


def split_by_font(text: str, name: str) -> list[tuple[str, str]]:
    """Split a text into parts, each with the name of the font that has its letters: this one or the spare."""
    if text.isascii():
        return [(text, name)]
    known = font(name).face.charToGlyph
    return [("".join(part), name if has else "spare") for has, part in groupby(text, lambda c: ord(c) in known)]


def word_space(name: str) -> float:
    """Return the width added to each space, in ems. The display font's own is too narrow to part small words."""
    return 0.1 if name == "display" else 0


def capital_height(name: str) -> float:
    """Return the height of a font's capitals, in millimetres for each point of type size."""
    return (0.70 if name == "display" else 0.64) / POINTS


def first_missing_character(text: str, name: str) -> str | None:
    """Return the first character that both this font and the spare one lack, if any.

    reportlab would leave a blank, and say nothing.
    """
    known = font(name).face.charToGlyph
    return next((c for c in text if ord(c) not in known and ord(c) not in font("spare").face.charToGlyph), None)
