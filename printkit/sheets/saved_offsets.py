"""The back offset of the user's printer, saved once. It depends on how the paper is turned, so each way has its own."""

from contextlib import suppress
from pathlib import Path

import tomli_w

from printkit.layout.geometry import Point
from printkit.layout.lengths import FURTHEST
from printkit.sheets.settings import Sides
from referee.errors import Problem
from referee.locale import _
from referee.storage.folders import data_folder
from referee.storage.text_files import read_toml
from referee.storage.whole_files import write_or_explain

FORMAT = 1


def printer_file() -> Path:
    return data_folder() / "printer.toml"


def read() -> dict[str, Point]:
    path = printer_file()
    if not path.exists():
        return {}

    with suppress(Problem, KeyError, TypeError, ValueError, AttributeError, OverflowError):
        table = read_toml(path)
        offsets = {Sides(sides).value: (float(x), float(y)) for sides, (x, y) in table["offsets"].items()}
        if table["format"] == FORMAT and all(abs(n) <= FURTHEST for offset in offsets.values() for n in offset):
            return offsets
    message = _(
        "The saved offset in {path} is damaged, or comes from a later release. "
        "Delete that file, then save the offset again."
    )
    raise Problem(message.format(path=path))


def save(sides: Sides, offset: Point) -> None:
    table = {"format": FORMAT, "offsets": read() | {sides.value: offset}}
    write_or_explain(printer_file(), tomli_w.dumps(table).encode())
