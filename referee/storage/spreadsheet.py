"""The writing of CSV whose cells a spreadsheet cannot mistake for formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from referee.words.numbers import SpreadsheetPercentage, with_decimal_sign
from referee.words.text import fold, printable
from referee.words.vocabulary import known_words, language_pattern


def csv_text(rows: Iterable[Sequence[object]], for_excel: bool = False) -> str:
    """Return rows as CSV, with None as an empty cell.

    With `for_excel`, a language that has a decimal comma gets semicolons between cells, as Excel expects there.
    """
    point = with_decimal_sign("0.0").strip("0") if for_excel else "."
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if point == "," else ",", lineterminator="\n")
    writer.writerows([_format_cell(value, point, for_excel) for value in row] for row in rows)
    return text.getvalue()


def _format_cell(value: object, point: str, for_excel: bool) -> object:
    """Format a value for a CSV cell, with `point` as the decimal sign, and escape text that looks like a formula."""
    if isinstance(value, SpreadsheetPercentage):
        return f"{100 * value:.1f}%".replace(".", point)
    if isinstance(value, float):
        return str(value).replace(".", point)
    if not isinstance(value, str):
        return value
    if for_excel and _excel_would_convert(value):
        value = f"'{value}"
    # A French spreadsheet splits cells at semicolons, whatever the quotes, so each piece is guarded.
    pieces = printable(value).split(";")
    return ";".join(f"'{piece}" if piece.lstrip(' "').startswith(("=", "+", "-", "@")) else piece for piece in pieces)


def _excel_would_convert(text: str) -> bool:
    """Return whether Excel would convert a text, as it turns `007` into 7, `march-1` into a date, `1e5` into 100000."""
    words = re.findall(r"[^\W\d_]+", fold(text))
    is_a_figure = bool(re.search(r"\d", text)) and all(
        re.fullmatch(language_pattern("spreadsheet"), word) for word in words
    )
    return is_a_figure or fold(text) in known_words("truth")
