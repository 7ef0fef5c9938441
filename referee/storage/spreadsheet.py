"""CSV that a spreadsheet cannot mistake for a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from referee.words.text import printable


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """None is an empty cell. Lines end in \\n, which Windows' standard output widens by itself."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    # A French spreadsheet splits cells at semicolons, whatever the quotes, so each piece is guarded.
    pieces = printable(value).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(("=", "+", "-", "@")) else piece for piece in pieces)
