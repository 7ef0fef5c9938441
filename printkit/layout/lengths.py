"""Lengths as people type them: 63x88, 2.5 x 3.5 in, 1,5;-0,5."""

import re

from printkit.layout.geometry import INCH, Point, Size
from referee.errors import WrongCall
from referee.locale import _
from referee.words.text import did_you_mean, fold, printable

FURTHEST = 20  # millimetres that a page may be moved
MOST_BLEED = 10
SMALLEST_CARD = 40
LARGEST_CARD = 1000
_NUMBER = r"[+-]?(?:[0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})"
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": INCH}


def card_size(text: str, named: dict[str, Size]) -> Size:
    if fold(text) in named:
        return named[fold(text)]
    match = re.fullmatch(rf"({_NUMBER})\s*(?:mm|cm|in)?\s*[x×*]\s*({_NUMBER})\s*(mm|cm|in|)", text.strip().lower())
    if not match:
        message = _("“{text}” is not a card size. Choose {names}, or give millimetres, like 70x100.")
        raise WrongCall(message.format(text=printable(text), names=", ".join(named)) + did_you_mean(text, named))
    width, height = (round(_number(part) * _UNITS[match[3]], 2) for part in match.groups()[:2])
    if not SMALLEST_CARD <= min(width, height) <= max(width, height) <= LARGEST_CARD:
        message = _("A card cannot be {width:g} × {height:g} mm. Give each side {least} to {most} mm.")
        raise WrongCall(message.format(width=width, height=height, least=SMALLEST_CARD, most=LARGEST_CARD))
    return width, height


def bleed(text: str) -> float:
    match = re.fullmatch(rf"({_NUMBER})\s*(mm|cm|in|)", text.strip().lower())
    if not match or not 0 <= (length := _number(match[1]) * _UNITS[match[2]]) <= MOST_BLEED:
        message = _("“{text}” is not a bleed. Give 0 to {most} millimetres, like --bleed 3.")
        raise WrongCall(message.format(text=printable(text), most=MOST_BLEED))
    return length


def move(text: str, option: str) -> Point:
    """Commas part the two numbers, unless a semicolon or a space does: then they are decimal commas."""
    bare = text.lower().replace("mm", "").replace("−", "-").replace("–", "-").strip()
    parts = re.split(r"\s*;\s*|,?\s+" if re.search(r"[;\s]", bare) else ",", bare)
    if len(parts) == 2 and all(re.fullmatch(_NUMBER, part) for part in parts):
        across, down = map(_number, parts)
        if max(abs(across), abs(down)) <= FURTHEST:
            return across, down
    message = _(
        "{option} cannot be “{text}”. Give millimetres to the right, then down, up to {most}: {option}=1.5,-0.5."
    )
    raise WrongCall(message.format(option=option, text=printable(text), most=FURTHEST))


def _number(text: str) -> float:
    return float(text.replace(",", ".")) + 0.0  # adding zero turns -0 into 0
