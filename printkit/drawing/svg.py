"""The drawings of layouts/drawings/ as SVG, for a screen."""

import re
from collections.abc import Iterator, Mapping
from zlib import crc32

from printkit.drawing import art
from printkit.layout.geometry import Box


def picture(box: Box, body: str) -> str:
    """A whole file, which shows that box of the body."""
    frame = f'viewBox="{box.x:g} {box.y:g} {box.w:g} {box.h:g}" width="{box.w:g}" height="{box.h:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {frame} stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )


def shapes(name: str, tone: str, colours: Mapping[str, str]) -> str:
    """`tone` is the colour that the drawing calls `tone`."""
    return "".join(_shapes(name, tone, colours))


def inside(steps: str, body: str) -> str:
    """The body, cut to an outline."""
    id = f"c{crc32(steps.encode()):x}"
    return f'<clipPath id="{id}"><path d="{_path(steps)}"/></clipPath><g clip-path="url(#{id})">{body}</g>'


def _shapes(name: str, tone: str, colours: Mapping[str, str]) -> Iterator[str]:
    for head, rest, mirror in art.lines_of(name):
        code = _placed(name, rest, tone, colours) if head == "use" else _shape(head, rest, tone, colours)
        yield code
        if mirror:
            yield f'<g transform="matrix(-1 0 0 1 {mirror:g} 0)">{code}</g>'


def _placed(parent: str, words: str, tone: str, colours: Mapping[str, str]) -> str:
    name, tone, matrix = art.placement(parent, words, tone)
    code = shapes(name, tone, colours)
    return f'<g transform="matrix({matrix})">{code}</g>' if matrix else code


def _shape(style: str, steps: str, tone: str, colours: Mapping[str, str]) -> str:
    fill, stroke, width = art.paints(style, tone)
    if fill == "hatch":
        diagonals = " ".join("M{} {} L{} {}".format(*ends) for ends in art.hatching(steps))
        return inside(steps, _shape(f":ink:{art.HATCH}", diagonals, tone, colours))
    line = f' stroke="{colours[stroke]}" stroke-width="{width}"' if stroke else ""
    return f'<path fill="{colours[fill] if fill else "none"}"{line} d="{_path(steps)}"/>'


def _path(steps: str) -> str:
    return re.sub(r"([RO])([^A-Z]*)", _spelled_out, steps)


def _spelled_out(step: re.Match[str]) -> str:
    """Clockwise like the PDF's, so that shapes which overlap are filled alike."""
    x, y, w, h = map(float, step[2].split())
    if step[1] == "R":
        return f"M{x:g} {y:g}h{w:g}v{h:g}h{-w:g}Z"
    return f"M{x + w:g} {y:g}a{w:g} {h:g} 0 1 1 {-2 * w:g} 0a{w:g} {h:g} 0 1 1 {2 * w:g} 0Z"
