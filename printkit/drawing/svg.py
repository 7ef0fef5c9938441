"""Turns the vector drawings of layouts/drawings/ into SVG, for the web page."""

import re
from collections.abc import Iterator, Mapping
from zlib import crc32

from printkit.drawing import art
from printkit.layout.geometry import Box


def picture(box: Box, body: str) -> str:
    """Wrap SVG elements in a whole SVG file, whose view box is `box`."""
    frame = f'viewBox="{box.x:g} {box.y:g} {box.w:g} {box.h:g}" width="{box.w:g}" height="{box.h:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {frame} stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )


def shapes(name: str, tone: str, colours: Mapping[str, str]) -> str:
    """Return a drawing as SVG elements. `tone` is the colour that the drawing calls `tone`."""
    return "".join(_elements(name, tone, colours))


def clip_to_outline(steps: str, body: str) -> str:
    """Clip the SVG elements `body` to the outline `steps`."""
    id = f"c{crc32(steps.encode()):x}"
    return f'<clipPath id="{id}"><path d="{_path(steps)}"/></clipPath><g clip-path="url(#{id})">{body}</g>'


def _elements(name: str, tone: str, colours: Mapping[str, str]) -> Iterator[str]:
    for head, rest, mirror in art.parse_lines(name):
        code = _use_element(name, rest, tone, colours) if head == "use" else _shape_element(head, rest, tone, colours)
        yield code
        if mirror:
            yield f'<g transform="matrix(-1 0 0 1 {mirror:g} 0)">{code}</g>'


def _use_element(parent: str, words: str, tone: str, colours: Mapping[str, str]) -> str:
    """Return the SVG of a `use` line, which includes another drawing."""
    name, tone, matrix = art.parse_use_line(parent, words, tone)
    code = shapes(name, tone, colours)
    return f'<g transform="matrix({matrix})">{code}</g>' if matrix else code


def _shape_element(style: str, steps: str, tone: str, colours: Mapping[str, str]) -> str:
    fill, stroke, width = art.parse_style(style, tone)
    if fill == "hatch":
        diagonals = " ".join("M{} {} L{} {}".format(*ends) for ends in art.hatching(steps))
        return clip_to_outline(steps, _shape_element(f":ink:{art.HATCH}", diagonals, tone, colours))
    line = f' stroke="{colours[stroke]}" stroke-width="{width}"' if stroke else ""
    return f'<path fill="{colours[fill] if fill else "none"}"{line} d="{_path(steps)}"/>'


def _path(steps: str) -> str:
    """Convert an outline to SVG path data, which has no R or O step."""
    return re.sub(r"([RO])([^A-Z]*)", _expand_step, steps)


def _expand_step(step: re.Match[str]) -> str:
    """Rewrite a rectangle (R) or an ellipse (O) as SVG path commands.

    It runs clockwise like the PDF's, so that shapes which overlap are filled alike.
    """
    x, y, w, h = map(float, step[2].split())
    if step[1] == "R":
        return f"M{x:g} {y:g}h{w:g}v{h:g}h{-w:g}Z"
    return f"M{x + w:g} {y:g}a{w:g} {h:g} 0 1 1 {-2 * w:g} 0a{w:g} {h:g} 0 1 1 {2 * w:g} 0Z"
