"""Tables and rows of cards as lines of text. Only this module of the terminal loads rich."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TextIO

from rich import box
from rich.console import Console, RenderableType
from rich.panel import Panel
from rich.table import Column, Table
from rich.text import Text


class RichRenderer(NamedTuple):
    """A renderer of tables and cards into lines of text. `file` only tells which characters the terminal has."""

    file: TextIO
    width: int
    colour: bool

    def table(self, rows: Sequence[Sequence[str]], gap: int, has_header: bool) -> list[str]:
        """Return rows as the lines of an aligned table, in which only the last column wraps."""
        table = Table.grid(*(Column(no_wrap=True) for _cell in rows[0][1:]), Column(overflow="fold"), padding=(0, gap))
        for number, row in enumerate(rows):
            table.add_row(*row, style="bold" if has_header and not number else None)
        return self._lines(table)

    def cards(self, slots: Sequence[tuple[str, tuple[str, ...], str, str]], width: int, height: int) -> list[str]:
        """Return the lines that draw a row of framed cards. A slot is a title, lines, a footer and a colour."""
        row = Table.grid()
        row.add_row(
            *(
                Panel(
                    Text("\n".join(lines), style=colour, justify="center", no_wrap=True, overflow="crop"),
                    box.ROUNDED,
                    title=Text(title),
                    subtitle=Text(foot) if foot else None,
                    border_style=colour or "none",
                    width=width,
                    height=height + 2,
                    padding=0,
                )
                for title, lines, foot, colour in slots
            )
        )
        return self._lines(row)

    def _lines(self, drawing: RenderableType) -> list[str]:
        """Render one of rich's drawings into lines of text."""
        colours: Any = "standard" if self.colour else None
        console = Console(file=self.file, width=self.width, color_system=colours, markup=False, emoji=False)
        with console.capture() as drawn:
            console.print(drawing)
        return [line.rstrip() for line in drawn.get().splitlines()]
