"""Guesses the paper in a user's printer from their region, and names paper sizes."""

import re

from printkit.layout.geometry import Size
from referee.words.numbers import with_decimal_sign

# These countries use Letter, as Unicode's CLDR has it.
LETTER_REGIONS = ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")


def usual_paper(locale: str) -> str:
    """Return "letter" or "a4" for a system's locale, like en_US.UTF-8, or a browser's, like fr-CA."""
    _language, *subtags = re.split("[-_]", re.split("[.@]", locale)[0].upper())
    return "a4" if set(subtags).isdisjoint(LETTER_REGIONS) else "letter"


def paper_name(size: Size, named: dict[str, Size]) -> str:
    """Return a paper's name, such as "A4", or else its size in millimetres."""
    name = next((name for name, known in named.items() if known == size), "")
    return name.capitalize() or size_text(size)


def size_text(size: Size) -> str:
    """Format a size as "63 × 88 mm", with the language's decimal sign."""
    return "{} × {} mm".format(*(with_decimal_sign(f"{side:g}") for side in size))
