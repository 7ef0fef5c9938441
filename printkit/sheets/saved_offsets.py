"""The back offset of the user's printer, saved once. It depends on how the paper is turned, so each way has its own."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w

from printkit.layout.geometry import Point
from printkit.layout.lengths import FURTHEST
from printkit.sheets.settings import Sides
from referee.errors import Problem, WrongCall
from referee.locale import _
from referee.storage.folders import data_folder
from referee.storage.toml_files import read_toml
from referee.storage.whole_files import write_or_explain
from referee.words.text import or_list, printable

FORMAT = 1


def printer_file() -> Path:
    return data_folder() / "printer.toml"


def read() -> dict[str, Point]:
    path = printer_file()
    if not path.exists():
        return {}
    try:
        return _offsets(path, read_toml(path))
    except WrongCall as fault:  # no option is at fault
        raise Problem(f"{fault} {_remedy()}") from None


def _remedy() -> str:
    return _("Correct that file, or delete it and save the offset again.")


def _offsets(path: Path, table: dict[str, Any]) -> dict[str, Point]:
    def wrong(key: str, allowed: str) -> WrongCall:
        message = _("{path}: “{key}” must be {allowed}.")
        return WrongCall(message.format(path=path, key=printable(key), allowed=allowed))

    if table.get("format") != FORMAT:
        raise wrong("format", _("{n}, the only format that this release reads").format(n=FORMAT))
    ways = or_list(sides.value for sides in Sides)
    if not isinstance(table.get("offsets"), dict):
        raise wrong("offsets", _("a table, with keys among {keys}").format(keys=ways))
    offsets = {}
    for key, value in table["offsets"].items():
        if key not in list(Sides):
            raise wrong(f"offsets.{key}", ways)
        if (offset := _point(value)) is None:
            allowed = _("[right, down], each from -{most} to {most} mm").format(most=FURTHEST)
            raise wrong(f"offsets.{key}", allowed)
        offsets[key] = offset
    return offsets


def _point(value: Any) -> Point | None:
    with suppress(TypeError, ValueError):
        across, down = (float(str(part).replace(",", ".")) for part in (value if isinstance(value, list) else ()))
        return (across, down) if abs(across) <= FURTHEST and abs(down) <= FURTHEST else None
    return None


def save(sides: Sides, offset: Point) -> None:
    table = {"format": FORMAT, "offsets": read() | {sides.value: offset}}
    write_or_explain(printer_file(), tomli_w.dumps(table).encode())
