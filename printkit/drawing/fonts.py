"""The four fonts, and a spare one for a user's own words. Each is loaded when it is first used."""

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
    """This font is for Cyrillic, and the Latin letters of other languages.

    Few prints need it, and finding it takes time.
    """
    return Path(fontpkg.path("Lora"))


@cache
def font(name: str) -> TTFont:
    file = FILES.get(name) or spare_file()
    loaded = TTFont(f"maurice-{name}", str(file), asciiReadable=False)  # embed only the letters used
    registerFont(loaded)
    return loaded


@lru_cache(maxsize=8192)
def width(text: str, name: str) -> float:
    """It is in millimetres, for each point of type size."""
    letters = sum(font(used).stringWidth(part, 1) for part, used in stretches(text, name))
    return (letters + text.count(" ") * word_space(name)) / POINTS


def stretches(text: str, name: str) -> list[tuple[str, str]]:
    """The text in parts, each with the font that has its letters."""
    if text.isascii():
        return [(text, name)]
    known = font(name).face.charToGlyph
    return [("".join(part), name if has else "spare") for has, part in groupby(text, lambda c: ord(c) in known)]


def word_space(name: str) -> float:
    """Added to each space, in ems: the display font's own is too narrow to part small words."""
    return 0.1 if name == "display" else 0


def capital_height(name: str) -> float:
    """It is in millimetres, for each point of type size."""
    return (0.70 if name == "display" else 0.64) / POINTS


def lacking(text: str, name: str) -> str | None:
    """The first character that this font and the spare one lack. reportlab would leave a blank, and say nothing."""
    known = font(name).face.charToGlyph
    return next((c for c in text if ord(c) not in known and ord(c) not in font("spare").face.charToGlyph), None)
