"""Maurice's likely scores, as a small chart."""

from collections import Counter

from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.lab.odds import Odds
from referee.locale import _

_BARS = 20
_SAFE_BET = 90  # percent


def aim(odds: Odds) -> int:
    """The least money that beats Maurice nine times in ten."""
    return odds.percentile(_SAFE_BET) + 1


def draw_chart(pen: Pen, box: Box, odds: Odds) -> None:
    target = aim(odds)
    # Scores are even, so bars span an even sum, or they would hold unequal shares of them.
    step = 2 * (1 + (max(odds.scores) - min(odds.scores)) // (2 * _BARS))
    bars: Counter[int] = Counter()
    for score, chance in odds.scores.items():
        bars[(score - target) // step] += round(chance * 10**9)
    first, last = min(bars) - 1, max(max(bars), 0) + 1
    plot = box.row(5, box.h - 14.5)
    width = plot.w / (last - first + 1)
    for bar, weight in bars.items():
        height = plot.h * weight / max(bars.values())
        pen.rect(
            Box(plot.x + (bar - first) * width, plot.bottom - height, width, height),
            "gold" if bar < 0 else "brick",
            "ink",
        )
    pen.line((plot.x, plot.bottom), (plot.right, plot.bottom), width=0.3)
    x = plot.x - first * width
    pen.line((x, plot.y), (x, plot.bottom), stroke="accent", width=0.4, dash=0.8)
    label(pen, f"{target}F", Box.around(x, box.y + 2.4, 14, 4.4), "label", "accent")
    lowest, span = target - 0.5 + first * step, (last - first + 1) * step
    every = next(n for n in (1, 2, 5, 10, 20, 50, 100) if span / n <= 7)
    for tick in range(0, int(lowest + span) + 1, every):
        if tick >= lowest:
            x = plot.x + (tick - lowest) / span * plot.w
            pen.line((x, plot.bottom), (x, plot.bottom + 1))
            label(pen, str(tick), Box.around(x, plot.bottom + 3, 9, 3.6), "margin")
    label(pen, _("Maurice's final score, in francs"), box.below(box.bottom - 4.2), "note", "faint")
