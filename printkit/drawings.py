"""The drawings of layouts/drawings/, turned into PDF operators. docs/layouts.md describes their notation."""

import math
import re
import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from printkit.geometry import Size
from printkit.layout import FOLDER

_LINE = "1.3"
_STEP = re.compile(r"([A-Z])([^A-Z]*)")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "R": 4, "O": 4}
_ARC = 0.5523  # how far a Bézier handle reaches to make a quarter circle


class Drawing(NamedTuple):
    size: Size
    lines: list[str]


@cache
def album(name: str) -> dict[str, str]:
    return tomllib.loads((FOLDER / "drawings" / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def drawing(name: str) -> Drawing:
    """`name` is an album and one of its drawings: icons/key."""
    file, key = name.split("/")
    lines = album(file)[key].strip().splitlines()
    if lines[0].startswith("size "):
        _word, width, height = lines[0].split()
        return Drawing((float(width), float(height)), lines[1:])
    return Drawing((100, 100), lines)


def operators(name: str, tone: str, paint: Callable[[str], str]) -> Iterator[str]:
    """`paint` gives a colour's components, and `tone` is the colour that the drawing calls `tone`."""
    size, lines = drawing(name)
    for line in lines:
        head, rest = line.removesuffix(" |").split(" ", 1)
        code = (
            _placed(name, rest, tone, paint)
            if head == "use"
            else _shape(re.sub(r"\btone", tone, head), rest, size, paint)
        )
        yield code
        if line.endswith("|"):
            yield f"q -1 0 0 1 {size[0]:g} 0 cm {code} Q"


def _placed(parent: str, words: str, tone: str, paint: Callable[[str], str]) -> str:
    name, *numbers = words.split()
    if numbers and numbers[-1].isalpha():
        tone = numbers.pop()
    x, y, scale, angle = [*map(float, numbers), *(0, 0, 1, 0)[len(numbers) :]]
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    matrix = f"{cos * scale:.3f} {sin * scale:.3f} {-sin * abs(scale):.3f} {cos * abs(scale):.3f} {x:g} {y:g}"
    part = name if "/" in name else f"{parent.split('/')[0]}/{name}"
    return f"q {matrix} cm {' '.join(operators(part, tone, paint))} Q"


def _shape(style: str, steps: str, size: Size, paint: Callable[[str], str]) -> str:
    fill, stroke, width = [*style.replace("::", ":ink:").split(":"), *("ink", _LINE)[style.count(":") :]]
    outline = path(steps)
    if fill == "hatch":
        return f"q {outline} W n {paint('ink')} RG .45 w {_hatching(size)} S Q"
    colours = (f"{paint(fill)} rg " if fill else "") + (f"{paint(stroke)} RG {width} w " if stroke else "")
    return f"{colours}{outline} {'B' if fill and stroke else 'f' if fill else 'S'}"


@cache
def _hatching(size: Size) -> str:
    width, height = map(int, size)
    return " ".join(f"{x} 0 m {x - height} {height} l" for x in range(0, width + height, 3))


@cache
def path(steps: str) -> str:
    """SVG's absolute M, L, H, V, C, Q and Z, with R for a rectangle and O for an ellipse."""
    code = []
    x = y = "0"
    for letter, text in _STEP.findall(steps):
        if letter == "Z":
            code.append("h")
            continue
        numbers, count = text.split(), _ARGUMENTS[letter]
        if len(numbers) % count:
            raise ValueError(f"{letter}{text} needs {count} numbers at a time")
        for start in range(0, len(numbers), count):
            given = numbers[start : start + count]
            given = [given[0], y] if letter == "H" else [x, given[0]] if letter == "V" else given
            code.append(_step("L" if letter == "M" and start else letter, given, x, y))
            x, y = given[-2:]
    return " ".join(code)


def _step(letter: str, given: list[str], x: str, y: str) -> str:
    if letter == "O":
        return ellipse(*map(float, given))
    if letter == "Q":
        x0, y0, hx, hy, x1, y1 = map(float, (x, y, *given))
        handles = ((x0 + 2 * hx) / 3, (y0 + 2 * hy) / 3, (x1 + 2 * hx) / 3, (y1 + 2 * hy) / 3)
        return "{:.1f} {:.1f} {:.1f} {:.1f} {} {} c".format(*handles, *given[2:])
    return f"{' '.join(given)} {({'M': 'm', 'C': 'c', 'R': 're'}).get(letter, 'l')}"


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    edges = (x - rx, x - rx * _ARC, x, x + rx * _ARC, x + rx, y - ry, y - ry * _ARC, y, y + ry * _ARC, y + ry)
    x0, x1, x2, x3, x4, y0, y1, y2, y3, y4 = (f"{edge:.2f}" for edge in edges)
    return (
        f"{x4} {y2} m {x4} {y3} {x3} {y4} {x2} {y4} c {x1} {y4} {x0} {y3} {x0} {y2} c "
        f"{x0} {y1} {x1} {y0} {x2} {y0} c {x3} {y0} {x4} {y1} {x4} {y2} c h"
    )
