"""The blocks of output (lines, tables and charts), which each screen lays out in its own way."""

from enum import StrEnum
from typing import NamedTuple

from referee.locale import _


class LineStyle(StrEnum):
    """How a line is styled."""

    PLAIN = "plain"
    STRONG = "strong"
    ALARM = "alarm"
    GOOD = "good"
    LESSON = "lesson"
    HEADING = "heading"
    STEP = "step"  # of a numbered list
    ITEM = "item"  # of any other list
    VERBATIM = "verbatim"  # a path or a command, to be copied


class TableSide(StrEnum):
    """Whose part of a round a line belongs to. A screen keeps the two parts apart, each under its label."""

    MAURICE = "maurice"
    PLAYER = "player"

    @property
    def label(self) -> str:
        return "Maurice" if self is TableSide.MAURICE else _("You")


class Line(NamedTuple):
    """A line of text for the player, with its style.

    The text names no key and no gesture. By its `topic`, a screen may add how to act on it, or leave it out.
    """

    text: str
    kind: LineStyle = LineStyle.PLAIN
    topic: str = ""
    side: TableSide | None = None


def unnumber_lone_step(lines: list[Line]) -> list[Line]:
    """Return the lines with their step made plain if there is only one, since a list of one needs no number."""
    if sum(line.kind is LineStyle.STEP for line in lines) != 1:
        return lines
    return [line._replace(kind=LineStyle.PLAIN) if line.kind is LineStyle.STEP else line for line in lines]


class TextTable(NamedTuple):
    """A table of text, with a header row."""

    header: list[str]
    rows: list[list[str]]
    wraps: bool = False  # its last column is of sentences


class Bar(NamedTuple):
    """One bar of a chart."""

    label: str
    francs: int
    extra_francs: int = 0  # more francs, drawn in a paler colour after the others
    note: str = ""


class Chart(NamedTuple):
    """A bar chart. `legend` explains the paler part of the bars. Those of a signed chart are gains and losses."""

    bars: list[Bar]
    legend: str = ""
    is_signed: bool = False


Block = Line | TextTable | Chart
