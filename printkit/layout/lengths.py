"""Parses lengths as people type them: 63x88, 2.5 x 3.5 in, 1,5;-0,5."""

import re

from printkit.layout.geometry import INCH, Point, Size
from referee.errors import BadArgumentError
from referee.locale import _
from referee.words.text import did_you_mean, fold, printable

MAX_OFFSET = 20  # millimetres that a page may be moved
MOST_BLEED = 10
SMALLEST_CARD = 40
LARGEST_CARD = 1000
MOST_MARGIN = 15
SMALLEST_PAPER = 100
LARGEST_PAPER = 2000
MIN_FULL_PAGE = (200, 279)  # for a full-page sheet
_NUMBER = r"[+-]?(?:[0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})"
_INCHES = ("in", "inch", "inches", '"', "″", "”", "po", "pouce", "pouces")
_UNITS = {"mm": 1, "cm": 10} | dict.fromkeys(_INCHES, INCH)
_LENGTH = re.compile(rf"(?:({_NUMBER})|(?:([0-9]{{1,3}})[ -])?([0-9]{{1,2}})/([1-9][0-9]?))\s*({'|'.join(_UNITS)}|)")


def parse_card_size(text: str, named: dict[str, Size]) -> Size:
    """Parse a card size, given by its name or its sides, into millimetres."""
    if fold(text) in named:
        return named[fold(text)]
    if not (size := _parse_size(text)):
        message = _("“{text}” is not a card size. Choose {names}, or give millimetres, like 70x100.")
        raise BadArgumentError(message.format(text=printable(text), names=", ".join(named)) + did_you_mean(text, named))
    if not SMALLEST_CARD <= min(size) <= max(size) <= LARGEST_CARD:
        message = _("A card cannot be {width:g} × {height:g} mm. Give each side {least} to {most} mm.")
        message = message.format(width=size[0], height=size[1], least=SMALLEST_CARD, most=LARGEST_CARD)
        raise BadArgumentError(message + _unit_hint(size, SMALLEST_CARD))
    return size


def parse_paper(text: str, named: dict[str, Size]) -> Size:
    """Parse a paper, given by its name or its sides, into millimetres. It is upright whichever way it is typed."""
    if fold(text) in named:
        return named[fold(text)]
    if not (size := _parse_size(text)):
        message = _("“{text}” is not a paper. Choose {names}, or give its size, like 230x330 or 9x12in.")
        raise BadArgumentError(message.format(text=printable(text), names=", ".join(named)) + did_you_mean(text, named))
    if not SMALLEST_PAPER <= min(size) <= max(size) <= LARGEST_PAPER:
        message = _("A paper cannot be {width:g} × {height:g} mm. Give each side {least} to {most} mm.")
        message = message.format(width=size[0], height=size[1], least=SMALLEST_PAPER, most=LARGEST_PAPER)
        raise BadArgumentError(message + _unit_hint(size, SMALLEST_PAPER))
    return min(size), max(size)


def _unit_hint(size: Size, least: float) -> str:
    """Return a sentence to append to an error if the size looks as if its unit was forgotten, or else ""."""
    if not max(size) < least <= min(size) * INCH:
        return ""
    return " " + _("For inches or centimetres, add the unit: {size}in, {size}cm.").format(
        size="{:g}x{:g}".format(*size)
    )


def parse_bleed(text: str) -> float:
    if (length := _parse_length(text)) is None or not 0 <= length <= MOST_BLEED:
        message = _("“{text}” is not a bleed. Give 0 to {most} millimetres, like --bleed 3.")
        raise BadArgumentError(message.format(text=printable(text), most=MOST_BLEED))
    return length


def parse_margin(text: str) -> float:
    """Parse the value of --margin into millimetres."""
    if (length := _parse_length(text)) is None or not 0 <= length <= MOST_MARGIN:
        message = _("“{text}” is not a margin. Give 0 to {most} millimetres, like 10 or 0.5in.")
        raise BadArgumentError(message.format(text=printable(text), most=MOST_MARGIN))
    return length


def _parse_size(text: str) -> Size | None:
    """Parse "WxH" into millimetres, or return None. A unit that is given once serves both sides."""
    sides = re.split("[x×*]", text.lower())
    units = [match[5] for side in sides if (match := _LENGTH.fullmatch(side.strip()))]
    if not len(sides) == len(units) == 2:
        return None
    width, height = (round(_parse_length(side, units[0] or units[1] or "mm") or 0, 2) for side in sides)
    return width, height


def _parse_length(text: str, unit: str = "mm") -> float | None:
    """Parse a length such as "3", "0,3 cm" or "2 1/2 in" into millimetres, or return None."""
    if not (match := _LENGTH.fullmatch(text.strip().lower())):
        return None
    number, whole, above, below, typed = match.groups()
    return (_parse_number(number) if number else int(whole or 0) + int(above) / int(below)) * _UNITS[typed or unit]


def parse_offset(text: str, option: str) -> Point:
    """Parse the "X,Y" of --offset or --shift into millimetres right and down.

    Commas part the two numbers, unless a semicolon or a space does: then they are decimal commas.
    """
    bare = text.lower().replace("mm", "").replace("−", "-").replace("–", "-").strip()
    parts = re.split(r"\s*;\s*|,?\s+" if re.search(r"[;\s]", bare) else ",", bare)
    if len(parts) == 2 and all(re.fullmatch(_NUMBER, part) for part in parts):
        across, down = map(_parse_number, parts)
        if max(abs(across), abs(down)) <= MAX_OFFSET:
            return across, down
    message = _(
        "{option} cannot be “{text}”. Give millimetres to the right, then down, up to {most}: {option}=1.5,-0.5."
    )
    raise BadArgumentError(message.format(option=option, text=printable(text), most=MAX_OFFSET))


def _parse_number(text: str) -> float:
    return float(text.replace(",", ".")) + 0.0  # adding zero turns -0 into 0
