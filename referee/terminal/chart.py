"""Maurice's likely scores, as bars."""

from collections import defaultdict
from fractions import Fraction

from referee.lab.odds import Odds
from referee.words.numbers import percent

_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_BARS = 16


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
