"""Output to a terminal: wrapped text, tables and charts, in colours that read on light and dark backgrounds."""

import os
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, groupby, zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from referee.words.lines import Block, Chart, Line, LineStyle, TableSide, TextTable, unnumber_lone_step

if TYPE_CHECKING:
    from referee.terminal.drawings import RichRenderer

WIDEST = 80
_GAP = 2  # between a table's columns
_NARROWEST_TEXT = 24  # for a table's column of sentences
# No yellow, blue, white or dim: each vanishes on one background or the other.
_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "alarm": {"fg": "red", "bold": True},
    "good": {"fg": "green", "bold": True},
    "lesson": {"fg": "magenta"},
}


class CardFrame(NamedTuple):
    """A frame for one card in a drawn row. It is empty if it has no lines. `colour` is a rich style."""

    title: str
    lines: tuple[str, ...] = ()
    foot: str = ""
    colour: str = ""


class TerminalScreen:
    """Standard output, or standard error with `errors`, as a place to show text, tables and cards.

    A `plain` one gets sentences instead of drawings: it is a pipe, or it is `spoken` by a screen reader.
    """

    def __init__(self, plain: bool = False, errors: bool = False) -> None:
        self.file = sys.stderr if errors else sys.stdout
        capable = self.file.isatty() and os.environ.get("TERM") != "dumb"
        self.spoken = plain or bool(os.environ.get("MAURICE_PLAIN"))
        self.plain = self.spoken or not capable
        self.colour = not self.plain and not os.environ.get("NO_COLOR")
        self.unicode = (self.file.encoding or "").lower().startswith("utf")
        if self.colour and os.name == "nt":
            os.system("")  # turns on the Windows console's colour codes

    @property
    def width(self) -> int:
        """The columns to fill, read afresh each time, since a window can be resized during a game."""
        with suppress(ValueError, OSError):
            columns = os.get_terminal_size(self.file.fileno()).columns if self.file.isatty() else 0
            return max(20, min(WIDEST, columns or int(os.environ.get("COLUMNS", ""))))
        return WIDEST

    def say(self, text: str = "", style: str | None = None, bullet: str = "") -> None:
        """Print a wrapped paragraph. Its lines hang under the bullet, and a long path stays whole."""
        wrapper = textwrap.TextWrapper(
            self.width, bullet, " " * len(bullet), break_on_hyphens=False, break_long_words=False
        )
        for line in wrapper.wrap(text) or [""]:
            self.line(line, style)

    def line(self, text: str, style: str | None = None) -> None:
        """Print one line without wrapping it, so that a command or a path can be copied."""
        self.file.write((click.style(text, **_STYLES[style]) if style and self.colour else text) + "\n")

    def show(self, lines: Iterable[Block]) -> None:
        """Print a series of lines, tables and charts, each in the style of its kind."""
        steps = count(1)
        for side, run in groupby(lines, lambda line: line.side if isinstance(line, Line) else None):
            if side:
                self._show_side(side, [line for line in run if isinstance(line, Line)])
            else:
                self._show_blocks(run, steps)

    def _show_side(self, side: TableSide, lines: list[Line]) -> None:
        """Show Maurice's or the player's part of a round, as a list that hangs beside their name."""
        margin = side.label.ljust(max(len(each.label) for each in TableSide) + _GAP)
        steps = count(1)
        for line in unnumber_lone_step(lines):
            number = f"{next(steps)}. " if line.kind is LineStyle.STEP else ""
            self.say(line.text, line.kind if line.kind in _STYLES else None, margin + number)
            margin = " " * len(margin)

    def _show_blocks(self, lines: Iterable[Block], steps: Iterator[int]) -> None:
        """Print blocks that belong to neither side of a round. `steps` gives the numbers of a numbered list."""
        for line in lines:
            if isinstance(line, TextTable):
                self.table(*line)
            elif isinstance(line, Chart):
                self.chart(line)
            elif line.kind is LineStyle.HEADING:
                self.heading(line.text)
            elif line.kind is LineStyle.VERBATIM:
                self.line(f"  {line.text}")
            else:
                bullet = (
                    f"{next(steps)}. " if line.kind is LineStyle.STEP else "- " if line.kind is LineStyle.ITEM else ""
                )
                self.say(line.text, line.kind if line.kind in _STYLES else None, bullet)

    def heading(self, title: str, spaced: bool = True) -> None:
        """Print a title, on a horizontal rule if there is room. `spaced` puts a blank line before it."""
        rule = "─" if self.unicode else "-"
        if spaced or self.plain:
            self.line("")
        if self.plain or len(title) + 6 > self.width:
            self.say(title, "strong")
        else:
            self.line(f"{rule * 2} {title} ".ljust(self.width, rule), "strong")

    def columns(self, items: list[str]) -> None:
        """Print a numbered list, in two columns if they fit."""
        items = [f"{number:>2}. {item}" for number, item in enumerate(items, 1)]
        half = (len(items) + 1) // 2
        rows = [list(pair) for pair in zip_longest(items[:half], items[half:], fillvalue="")]
        if self.plain or len(items) < 4 or not self.fits(rows):
            for item in items:
                self.say(item[4:], bullet=item[:4])
        else:
            self._print_lines(self._renderer().table(rows, _GAP, has_header=False))

    def cards(self, slots: Sequence[CardFrame], width: int, lines: int) -> None:
        """Draw a row of cards, each `width` columns wide with so many `lines` inside its frame."""
        self._print_lines(self._renderer().cards(slots, width, lines))

    def _renderer(self) -> "RichRenderer":
        from referee.terminal.drawings import RichRenderer  # Loading rich would make the first prompt late.

        return RichRenderer(self.file, self.width, self.colour)

    def _print_lines(self, lines: list[str]) -> None:
        for line in lines:
            self.line(line)

    def fits(self, rows: list[list[str]]) -> bool:
        """Return whether a table of these rows fits the width."""
        return sum(max(map(len, column)) + _GAP for column in zip(*rows, strict=True)) - _GAP <= self.width

    def table(self, header: list[str], rows: list[list[str]], wraps: bool = False) -> None:
        """Print a table, or one sentence a row if it would not fit or could not be heard.

        With `wraps`, the last column may take several lines.
        """
        narrowest = [[*row[:-1], " " * _NARROWEST_TEXT] for row in (header, *rows)]
        if not self.spoken and (self.fits([header, *rows]) or (wraps and self.fits(narrowest))):
            self._print_lines(self._renderer().table([header, *rows], _GAP, has_header=True))
            return
        for first, *cells in rows:
            facts = ", ".join(f"{name} {cell}" for name, cell in zip(header[1:], cells, strict=True) if cell)
            self.say(f"{first} - {facts}", bullet="  ")

    def chart(self, chart: Chart) -> None:
        """Print a horizontal bar chart of sums in francs. A screen reader gets only the figures."""
        full, pale = "█░" if self.unicode else "#."
        left, notes = (max(len(getattr(bar, part)) for bar in chart.bars) for part in ("label", "note"))
        room = 0 if self.spoken else max(0, self.width - left - notes - 10)
        below = max(0, *(-bar.francs for bar in chart.bars))
        scale = room / max(1, below + max(0, *(bar.francs + bar.extra_francs for bar in chart.bars)))
        for label, francs, paler, note in chart.bars:
            drawn = (full * round(francs * scale)).ljust(round((francs + paler) * scale), pale)
            if chart.is_signed and room:
                drawn = (pale * round(-francs * scale)).rjust(round(below * scale)) + "|" + drawn
            figure = f"{francs:>+4}F" if chart.is_signed else f"{francs:>4}F"
            self.line(" ".join(filter(None, [f"{label:>{left}} {figure}", drawn, note])))
        if chart.legend and room:
            self.say(chart.legend, bullet=f"{pale} ")
