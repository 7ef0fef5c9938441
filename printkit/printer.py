"""The back offset of the user's printer, saved once. It depends on how the paper is turned, so each way has its own."""

from contextlib import suppress
from pathlib import Path

from printkit.geometry import Point
from printkit.lengths import FURTHEST
from printkit.press import Sides
from referee.errors import Problem
from referee.locale import _
from referee.storage.folders import data_folder

FORMAT = 1


def printer_file() -> Path:
    return data_folder() / "printer.toml"


def saved_offsets() -> dict[str, Point]:
    path = printer_file()
    if not path.exists():
        return {}
    from referee.storage.reading import read_toml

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


def save_offset(sides: Sides, offset: Point) -> None:
    import tomli_w

    from referee.storage.writing import write_or_explain

    table = {"format": FORMAT, "offsets": saved_offsets() | {sides.value: offset}}
    write_or_explain(printer_file(), tomli_w.dumps(table).encode())
