"""Fits text in a box: it wraps and shrinks as far as it may, and past that it is an error, never a clipping."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from reportlab.lib.colors import HexColor

from printkit.drawing import fonts
from printkit.drawing.pen import Pen, in_points
from printkit.layout.geometry import POINTS, Box
from referee.errors import BadArgumentError
from referee.locale import _
from referee.words.text import printable

LEADING = 1.14 / POINTS  # millimetres from line to line, for each point of type size
Align = Literal["left", "centre", "right"]
_ALIGNMENT = {"left": 0, "centre": 0.5, "right": 1}
# Two non-characters stand in for the apostrophes and spaces of `verbatim` text, so that `_typeset` leaves them be.
_PROTECT, _RESTORE = str.maketrans("' ", "\ufdd0\ufdd1"), str.maketrans("\ufdd0\ufdd1", "' ")


class Paragraph(NamedTuple):
    """A paragraph to draw. `lead` opens it in bold, and `icon` names a drawing to hang beside it."""

    text: str
    lead: str = ""
    icon: str = ""
    tone: str = "ink"


class _TextRun(NamedTuple):
    """A stretch of text in one font and colour."""

    text: str
    font: str
    colour: str


def verbatim(text: str) -> str:
    """Prepare a seed or an address to be printed exactly as typed.

    No apostrophe is curled, no space is lost, and an invisible character is shown by its code.
    """
    unseen = (c != " " and unicodedata.category(c)[0] in "CZ" for c in text)
    visible = "".join(_code_point(c) if named else c for c, named in zip(text, unseen, strict=True))
    return legible(visible).translate(_PROTECT)


def legible(text: str) -> str:
    """Return a user's text with a code, such as <U+65E5>, in place of each character that a font lacks."""
    text = unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0")
    return "".join(
        c if c.isascii() or not any(fonts.first_missing_character(c, name) for name in fonts.FILES) else _code_point(c)
        for c in text
    )


def _code_point(character: str) -> str:
    return f"<U+{ord(character):04X}>"


def abridged(pen: Pen, text: str, room: float, style: str) -> str:
    """Cut out the middle of a user's text if even the smallest type would make it wider than `room`."""
    font, signs = pen.styles[style].font, re.findall(r"<U\+\w+>|.", text, re.DOTALL)
    lengths = [fonts.width(_typeset(pen, sign, font, style), font) * pen.smallest for sign in signs]
    if sum(lengths) <= room:
        return text
    half = (room - fonts.width("…", font) * pen.smallest) / 2
    head, tail = (sum(reach <= half for reach in accumulate(way)) for way in (lengths, reversed(lengths)))
    return "".join([*signs[:head], "…", *signs[len(signs) - tail :]])


def label(
    pen: Pen, text: str, box: Box, style: str, colour: str = "ink", align: Align = "centre", largest: float = 0
) -> Box:
    """Draw one line of text, shrunk to fit and centred on the box's height. Return the box that the text takes."""
    font, size = pen.styles[style]
    text = _typeset(pen, text, font, style)
    width = fonts.width(text, font)
    size = min(largest or size, box.w / width if width else size, box.h * POINTS)
    if size < pen.smallest - 1e-6:
        raise _overflow_error(pen, style, text)
    taken = Box(box.x + (box.w - width * size) * _ALIGNMENT[align], box.y, width * size, box.h)
    if text:
        _draw_line(pen, [_TextRun(text, font, colour)], taken.x, box.cy + fonts.capital_height(font) * size / 2, size)
    return taken


def label_width(pen: Pen, text: str, style: str) -> float:
    """Return the width of one line of text at the style's full size."""
    font, size = pen.styles[style]
    return fonts.width(_typeset(pen, text, font, style), font) * size


def paragraph_height(pen: Pen, text: str, width: float, style: str) -> float:
    """Return the height of a text wrapped to `width`, at the style's full size."""
    font, size = pen.styles[style]
    return len(_wrap(_words(pen, text, font, "ink", style), width / size)) * size * LEADING


def entry_height(entry: Paragraph, width: float, font: str, size: float, icon: float = 0) -> float:
    """Return the height that `flow` would give a paragraph.

    It needs no pen, so that text can be shared among cards before they are drawn.
    """
    parts = ((entry.lead, "bold"), (entry.text, font))
    words = [_TextRun(word.replace("'", "’"), used, "") for text, used in parts for word in re.findall("[^ ]+", text)]
    return max(len(_wrap(words, (width - icon * 1.25) / size)) * size * LEADING, icon)


def paragraph(pen: Pen, text: str, box: Box, style: str, colour: str = "ink", align: Align = "left") -> float:
    """Draw one wrapped paragraph from the top of the box, and return the y at which it ends."""
    return flow(pen, [Paragraph(text)], box, style, colour=colour, align=align)


def flow(
    pen: Pen,
    entries: Sequence[Paragraph],
    box: Box,
    style: str,
    *,
    gap: float = 0,
    icon: float = 0,
    spread: float = 0,
    colour: str = "ink",
    align: Align = "left",
    largest: float = 0,
) -> float:
    """Draw paragraphs from the top of the box, at the largest size that fits all, and return the y at which they end.

    Spare room widens each gap by up to `spread`.
    """
    font, largest = pen.styles[style].font, largest or pen.styles[style].size
    indent = icon * 1.25
    words = [
        [*_words(pen, entry.lead, "bold", "accent", style), *_words(pen, entry.text, font, colour, style)]
        for entry in entries
    ]
    widest = max((fonts.width(word.text, word.font) for each in words for word in each), default=0)
    for size in type_sizes(largest, pen.smallest):
        if size > pen.smallest and widest * size > box.w - indent:
            continue  # better small than broken
        wrapped = [_wrap(each, (box.w - indent) / size) for each in words]
        heights = [max(len(lines) * size * LEADING, icon) for lines in wrapped]
        spare = box.h - sum(heights) - gap * (len(entries) - 1)
        if spare >= -1e-6:
            break
    else:
        raise _overflow_error(pen, style, max((entry.text for entry in entries), key=len))
    gap += min(spread, spare / max(len(entries) - 1, 1))
    y = box.y
    for entry, lines, height in zip(entries, wrapped, heights, strict=True):
        if entry.icon:
            pen.art(entry.icon, Box(box.x, y, icon, icon), entry.tone)
        top = y + (height - len(lines) * size * LEADING) / 2
        for number, line in enumerate(lines):
            slack = box.w - indent - sum(fonts.width(run.text, run.font) for run in line) * size
            _draw_line(
                pen, line, box.x + indent + slack * _ALIGNMENT[align], top + (number + 0.76) * size * LEADING, size
            )
        y += height + gap
    return y - gap


def flow_in_columns(pen: Pen, entries: Sequence[Paragraph], columns: Sequence[Box], style: str, gap: float) -> None:
    """Draw whole paragraphs in two columns, as evenly as they go, and at one size."""
    left, right = columns
    for size in type_sizes(pen.styles[style].size, pen.smallest):
        heights = [entry_height(entry, left.w, pen.styles[style].font, size) + gap for entry in entries]
        tallest, split = min((max(sum(heights[:n]), sum(heights[n:])), n) for n in range(1, len(entries)))
        if tallest - gap <= left.h:
            break
    for column, part in ((left, entries[:split]), (right, entries[split:])):
        flow(pen, part, column, style, gap=gap, spread=2 * gap, largest=size)


def type_sizes(largest: float, smallest: float) -> Iterator[float]:
    """Yield the type sizes to try, from the largest down to the smallest, by quarter points."""
    while largest > smallest:
        yield largest
        largest -= 0.25
    yield smallest


def _typeset(pen: Pen, text: str, font: str, style: str) -> str:
    """Return a text as it is printed, with curly apostrophes. Raise a usage error if the fonts lack a character."""
    text = unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0").replace("'", "’").translate(_RESTORE)
    if character := fonts.first_missing_character(text, font):
        message = _(
            "{subject}: the font has no “{character}” ({code}) for the field “{field}”. Write that text without it."
        )
        facts = {"character": printable(character), "code": f"U+{ord(character):04X}"}
        raise BadArgumentError(message.format(subject=pen.subject, field=style, **facts))
    return text


def _words(pen: Pen, text: str, font: str, colour: str, style: str) -> list[_TextRun]:
    """Split a text into one typeset run for each word."""
    return [_TextRun(_typeset(pen, word, font, style), font, colour) for word in re.findall("[^ ]+", text)]


def _wrap(words: list[_TextRun], room: float) -> list[list[_TextRun]]:
    """Wrap words into lines no wider than `room`.

    A word that is wider than a line, as a seed may be, goes on over the next.
    """
    lines: list[list[_TextRun]] = []
    used = room
    for whole in words:
        for word in [whole] if fonts.width(whole.text, whole.font) <= room else _break_word(whole, room):
            width, space = fonts.width(word.text, word.font), fonts.width(" ", word.font)
            if used + space + width > room:
                lines.append([word])
                used = width
                continue
            line = lines[-1]
            before = line.pop().text if line[-1][1:] == word[1:] else ""
            line.append(_TextRun(f"{before} {word.text}", word.font, word.colour))
            used += space + width
    return lines


def _break_word(word: _TextRun, room: float) -> Iterator[_TextRun]:
    part = ""
    for character in word.text:
        if part and fonts.width(part + character, word.font) > room:
            yield word._replace(text=part)
            part = ""
        part += character
    yield word._replace(text=part)


def _draw_line(pen: Pen, runs: list[_TextRun], x: float, baseline: float, size: float) -> None:
    parts = (_TextRun(part, font, run.colour) for run in runs for part, font in fonts.split_by_font(run.text, run.font))
    for run in parts:
        text = pen.canvas.beginText(*in_points((x, baseline)))
        text.setFont(fonts.font(run.font).fontName, round(size, 2))
        text.setFillColor(HexColor(pen.layout.colours[run.colour]))
        text.setWordSpace(round(fonts.word_space(run.font) * size, 2))
        text.textOut(run.text)
        pen.canvas.drawText(text)
        x += fonts.width(run.text, run.font) * size


def _excerpt(text: str) -> str:
    return printable(text if len(text) <= 60 else text[:59] + "…")


def _overflow_error(pen: Pen, style: str, text: str) -> BadArgumentError:
    message = _(
        "{subject}: “{text}” does not fit the field “{field}”, even at {size:g} pt. "
        "Give it more room with a larger size or another layout, or shorten it if it is yours."
    )
    return BadArgumentError(message.format(subject=pen.subject, text=_excerpt(text), field=style, size=pen.smallest))
