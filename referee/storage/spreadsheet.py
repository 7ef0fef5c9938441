"""CSV that a spreadsheet cannot mistake for a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from referee.words.numbers import Share, with_decimal_sign
from referee.words.text import fold, printable
from referee.words.vocabulary import known, pattern


def csv_text(rows: Iterable[Sequence[object]], for_excel: bool = False) -> str:
    """None is an empty cell. Where numbers have a decimal comma, Excel parts cells with semicolons."""
    point = with_decimal_sign("0.0").strip("0") if for_excel else "."
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",", lineterminator="\n")
    writer.writerows([_cell(value, point, for_excel) for value in row] for row in rows)
    return text.getvalue()


def _cell(value: object, point: str, for_excel: bool) -> object:
    if isinstance(value, Share):
        return f"{100 * value:.1f}%".replace(".", point)
    if isinstance(value, float):
        return str(value).replace(".", point)
    if not isinstance(value, str):
        return value
    if for_excel and _passes_for_a_value(value):
        value = f"'{value}"
    # A French spreadsheet splits cells at semicolons, whatever the quotes, so each piece is guarded.
    pieces = printable(value).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(("=", "+", "-", "@")) else piece for piece in pieces)


def _passes_for_a_value(text: str) -> bool:
    """Excel would turn `007` into 7, `march-1` into a date and `1e5` into 100000."""
    words = re.findall(r"[^\W\d_]+", fold(text))
    is_a_figure = bool(re.search(r"\d", text)) and all(re.fullmatch(pattern("spreadsheet"), word) for word in words)
    return is_a_figure or fold(text) in known("truth")
