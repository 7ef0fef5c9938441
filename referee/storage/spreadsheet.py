"""CSV that a spreadsheet cannot mistake for a formula."""

import csv
import io
from collections.abc import Iterable, Sequence

from referee.words.numbers import with_decimal_sign
from referee.words.text import printable


def csv_text(rows: Iterable[Sequence[object]], for_excel: bool = False) -> str:
    """None is an empty cell. Where numbers have a decimal comma, Excel parts cells with semicolons."""
    point = with_decimal_sign("0.0").strip("0") if for_excel else "."
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",", lineterminator="\n")
    writer.writerows([_cell(value, point) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object, point: str) -> object:
    if isinstance(value, float):
        return str(value).replace(".", point)
    if not isinstance(value, str):
        return value
    # A French spreadsheet splits cells at semicolons, whatever the quotes, so each piece is guarded.
    pieces = printable(value).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(("=", "+", "-", "@")) else piece for piece in pieces)
