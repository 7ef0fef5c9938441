"""Chances, as figures and as bars."""

from collections import defaultdict
from fractions import Fraction

from referee.lab.odds import Odds
from referee.locale import _

_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_BARS = 16


def decimal(number: float | Fraction, places: int = 1) -> str:
    whole, _point, part = f"{round(float(number), places) + 0:.{places}f}".partition(".")  # + 0 unsigns a zero
    return _("{whole}.{part}").format(whole=whole, part=part) if part else whole


def percent(chance: float | Fraction, places: int = 1) -> str:
    """What can happen never shows as 0%, nor what can fail as 100%."""
    least = 10**-places
    shown = min(max(100 * float(chance), least), 100 - least)
    if chance in (0, 1):
        return _("{n}%").format(n=round(100 * chance))
    sign = "<" if 100 * chance < least / 2 else ">" if 100 * (1 - chance) < least / 2 else ""
    return sign + _("{n}%").format(n=decimal(shown, places))


def score_chart(odds: Odds, width: int, *, ascii_only: bool) -> list[str]:
    """A line for each band of scores, with its chance and a bar."""
    low, high = min(odds.scores), max(odds.scores)
    step = next(step for step in (10, 20, 50, 100) if high // step - low // step < _MOST_BARS)
    bands: dict[int, Fraction] = defaultdict(Fraction)
    for score, chance in odds.scores.items():
        bands[score // step * step] += chance
    starts = range(min(bands), max(bands) + 1, step)
    names, figures = [f"{start}-{start + step - 1}F" for start in starts], [percent(bands[start]) for start in starts]
    left, middle = max(map(len, names)), max(map(len, figures))
    scale = max(1, width - left - middle - 5) / max(bands.values())
    return [
        f"  {name:>{left}} {figure:>{middle}} {_bar(bands[start] * scale, ascii_only)}".rstrip()
        for start, name, figure in zip(starts, names, figures, strict=True)
    ]


def _bar(length: Fraction, ascii_only: bool) -> str:
    whole, eighths = divmod(round(8 * length), 8)
    return "#" * round(length) if ascii_only else "█" * whole + _EIGHTHS[eighths]
