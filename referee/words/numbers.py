"""Formatting decimals and percentages as the current language writes them."""

from fractions import Fraction

from referee.locale import _


class SpreadsheetPercentage(float):
    """A number from 0 to 1, which a spreadsheet is given as a percentage."""


def with_decimal_sign(number: str) -> str:
    """Replace the point in a number with the language's decimal sign."""
    whole, _point, part = number.partition(".")
    return _("{whole}.{part}").format(whole=whole, part=part) if part else whole


def format_decimal(number: float | Fraction, places: int = 1) -> str:
    return with_decimal_sign(f"{round(float(number), places) + 0:.{places}f}")  # Adding 0 turns -0.0 into 0.0.


def format_percent(chance: float | Fraction, places: int = 1) -> str:
    """Format a chance as a percentage. What can happen never shows as 0%, nor what can fail as 100%."""
    least = 10**-places
    shown = min(max(100 * float(chance), least), 100 - least)
    if chance in (0, 1):
        return _("{n}%").format(n=round(100 * chance))
    sign = "<" if 100 * chance < least / 2 else ">" if 100 * (1 - chance) < least / 2 else ""
    return sign + _("{n}%").format(n=format_decimal(shown, places))
