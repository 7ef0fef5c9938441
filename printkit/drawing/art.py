"""Reads the vector drawings of layouts/drawings/, and turns them into PDF operators.

docs/programmers/print-shops.md describes their notation.
"""

import math
import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from printkit.layout.geometry import Size
from printkit.layout.themes import FOLDER

HATCH = ".45"  # the width of its lines
_LINE = "1.3"
_STEP = re.compile(r"([A-Z])([^A-Z]*)")
_OPERATORS = {"C": "c", "R": "re", "Z": "h"}
_ARC = 0.5523  # how far a Bézier handle reaches to make a quarter circle


class Drawing(NamedTuple):
    """A vector drawing: its size, and its source lines."""

    size: Size
    lines: list[str]


@cache
def load_drawings(name: str) -> dict[str, str]:
    """Load one file of drawings, such as "icons", as the source of each drawing by its name."""
    return tomllib.loads((FOLDER / "drawings" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def drawing(name: str) -> Drawing:
    """Load a drawing by its file and its own name, such as "icons/key"."""
    file, key = name.split("/")
    lines = load_drawings(file)[key].strip().splitlines()
    if lines[0].startswith("size "):
        _word, width, height = lines[0].split()
        return Drawing((float(width), float(height)), lines[1:])
    return Drawing((100, 100), lines)


def parse_lines(name: str) -> Iterator[tuple[str, str, float]]:
    """Yield each line of a drawing as its first word, the rest, and the width across which it is mirrored, or 0."""
    size, lines = drawing(name)
    for line in lines:
        head, rest = line.removesuffix(" |").split(" ", 1)
        yield head, rest, size[0] if line.endswith("|") else 0


def parse_use_line(parent: str, words: str, tone: str) -> tuple[str, str, str]:
    """Parse a `use` line into the drawing that it includes, its tone, and its matrix ("" if it is not moved)."""
    name, *numbers = words.split()
    name = name if "/" in name else f"{parent.split('/')[0]}/{name}"
    if numbers and numbers[-1].isalpha():
        tone = numbers.pop()
    if not numbers:
        return name, tone, ""
    x, y, scale, angle = map(float, numbers + ["0", "0", "1", "0"][len(numbers) :])
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return name, tone, f"{cos * scale:.3f} {sin * scale:.3f} {-sin * abs(scale):.3f} {cos * abs(scale):.3f} {x:g} {y:g}"


def parse_style(style: str, tone: str) -> list[str]:
    """Parse a shape's style into its fill colour, stroke colour and stroke width."""
    given = [tone if word == "tone" else word for word in style.replace("::", ":ink:").split(":")]
    return given + ["", "ink", _LINE][len(given) :]


@cache
def hatching(steps: str) -> list[tuple[int, int, int, int]]:
    """Return the end points of the diagonal lines, 3 apart, that cover the bounds of an outline."""
    numbers = [int(float(word)) for word in path(steps).split() if not word.isalpha()]
    xs, top, bottom = numbers[::2], min(numbers[1::2]) - 1, max(numbers[1::2]) + 1
    return [(n - top, top, n - bottom, bottom) for n in range((min(xs) + top) // 3 * 3, max(xs) + bottom + 2, 3)]


def operators(name: str, tone: str, paint: Callable[[str], str]) -> Iterator[str]:
    """Yield the PDF operators that paint a drawing.

    `paint` gives a colour's components, and `tone` is the colour that the drawing calls `tone`.
    """
    for head, rest, mirror in parse_lines(name):
        code = _use_operators(name, rest, tone, paint) if head == "use" else _shape_operators(head, rest, tone, paint)
        yield code
        if mirror:
            yield f"q -1 0 0 1 {mirror:g} 0 cm {code} Q"


def _use_operators(parent: str, words: str, tone: str, paint: Callable[[str], str]) -> str:
    """Return the PDF operators of a `use` line, which includes another drawing."""
    name, tone, matrix = parse_use_line(parent, words, tone)
    code = " ".join(operators(name, tone, paint))
    return f"q {matrix} cm {code} Q" if matrix else code


def _shape_operators(style: str, steps: str, tone: str, paint: Callable[[str], str]) -> str:
    fill, stroke, width = parse_style(style, tone)
    outline = path(steps)
    if fill == "hatch":
        diagonals = " ".join("{} {} m {} {} l".format(*ends) for ends in hatching(steps))
        return f"q {outline} W n {paint('ink')} RG {HATCH} w {diagonals} S Q"
    colours = (f"{paint(fill)} rg " if fill else "") + (f"{paint(stroke)} RG {width} w " if stroke else "")
    return f"{colours}{outline} {'B' if fill and stroke else 'f' if fill else 'S'}"


@cache
def path(steps: str) -> str:
    """Convert an outline to PDF path operators.

    It takes SVG's absolute M, L, H, V, C, Q and Z, with R for a rectangle and O for an ellipse.
    """
    code: list[str] = []
    for letter, text in _STEP.findall(steps):
        numbers = text.split()
        if letter == "H":
            code += (numbers[0], code[-2], "l")
        elif letter == "V":
            code += (code[-3], numbers[0], "l")
        elif letter == "O":
            code.append(ellipse(*map(float, numbers)))
        elif letter == "Q":
            x0, y0, x, y, x1, y1 = map(float, code[-3:-1] + numbers)
            handles = f"{(x0 + 2 * x) / 3:.1f} {(y0 + 2 * y) / 3:.1f} {(x1 + 2 * x) / 3:.1f} {(y1 + 2 * y) / 3:.1f}"
            code += (handles, *numbers[2:], "c")
        elif letter in "ML":  # further points are further lines
            for start in range(0, len(numbers), 2):
                code += (numbers[start], numbers[start + 1], "l" if start else letter.lower())
        else:
            code += (*numbers, _OPERATORS[letter])
    return " ".join(code)


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    """Return the PDF path operators of an ellipse, from its centre and radii."""
    x0, x1, x2, x3, x4 = f"{x - rx:.2f} {x - rx * _ARC:.2f} {x:.2f} {x + rx * _ARC:.2f} {x + rx:.2f}".split()
    y0, y1, y2, y3, y4 = f"{y - ry:.2f} {y - ry * _ARC:.2f} {y:.2f} {y + ry * _ARC:.2f} {y + ry:.2f}".split()
    return (
        f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c h"
    )
