"""Saves and loads the printer's calibration in printer.toml. Each way of turning the paper has its own."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from printkit.layout.geometry import Point
from printkit.layout.lengths import MAX_OFFSET
from printkit.sheets.settings import PrintSides
from referee.errors import BadArgumentError, UserFacingError
from referee.locale import _
from referee.storage.atomic_files import write_or_explain
from referee.storage.folders import data_folder
from referee.storage.toml_files import read_toml
from referee.words.text import or_list, printable

FORMAT = 2


class PrinterCalibration(NamedTuple):
    """A printer's offset and shift, saved together since an offset only holds with the shift that it was read with."""

    offset: Point = (0, 0)
    shift: Point = (0, 0)


def printer_file() -> Path:
    """Return the path of the file that holds the saved calibrations."""
    return data_folder() / "printer.toml"


def read() -> dict[str, PrinterCalibration]:
    """Load the saved calibrations, by their value of --sides."""
    path = printer_file()
    if not path.exists():
        return {}
    try:
        return _parse_calibrations(path, read_toml(path))
    except BadArgumentError as fault:  # no option is at fault
        raise UserFacingError(f"{fault} {_remedy_text()}") from None


def _remedy_text() -> str:
    return _("Correct that file, or delete it and save the offset again.")


def _bad_value_error(path: Path, key: str, allowed: str) -> BadArgumentError:
    return BadArgumentError(
        _("{path}: “{key}” must be {allowed}.").format(path=path, key=printable(key), allowed=allowed)
    )


def _parse_calibrations(path: Path, table: dict[str, Any]) -> dict[str, PrinterCalibration]:
    if table.get("format") not in range(1, FORMAT + 1):
        raise _bad_value_error(path, "format", or_list(range(1, FORMAT + 1)))
    offsets, shifts = (
        _parse_points(path, "offsets", table.get("offsets")),
        _parse_points(path, "shifts", table.get("shifts", {})),
    )
    return {
        sides: PrinterCalibration(offsets.get(sides, (0, 0)), shifts.get(sides, (0, 0))) for sides in offsets | shifts
    }


def _parse_points(path: Path, name: str, table: Any) -> dict[str, Point]:
    """Check the table of offsets or of shifts, and return its [right, down] pairs by their value of --sides."""
    ways = or_list(sides.value for sides in PrintSides)
    if not isinstance(table, dict):
        raise _bad_value_error(path, name, _("a table, with keys among {keys}").format(keys=ways))
    points = {}
    for key, value in table.items():
        if key not in list(PrintSides):
            raise _bad_value_error(path, f"{name}.{key}", ways)
        if (point := _parse_point(value)) is None:
            allowed = _("[right, down], each from -{most} to {most} mm").format(most=MAX_OFFSET)
            raise _bad_value_error(path, f"{name}.{key}", allowed)
        points[key] = point
    return points


def _parse_point(value: Any) -> Point | None:
    with suppress(TypeError, ValueError):
        across, down = (float(str(part).replace(",", ".")) for part in (value if isinstance(value, list) else ()))
        return (across, down) if abs(across) <= MAX_OFFSET and abs(down) <= MAX_OFFSET else None
    return None


def save(sides: PrintSides, calibration: PrinterCalibration) -> None:
    """Save the calibration for one value of --sides, and keep the others."""
    saved = read() | {sides.value: calibration}
    table = {
        "format": FORMAT,
        "offsets": {way: each.offset for way, each in saved.items()},
        "shifts": {way: each.shift for way, each in saved.items()},
    }
    write_or_explain(printer_file(), tomli_w.dumps(table).encode())
