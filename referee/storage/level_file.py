"""The reading and writing of a custom level as a TOML file. docs/programmers/saves.md gives the format."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from referee import limits
from referee.errors import BadArgumentError
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.errors import RuleError
from referee.rules.levels import NORMAL, Level
from referee.storage.atomic_files import write_or_explain
from referee.storage.toml_files import read_toml
from referee.words.names import rename_level
from referee.words.text import did_you_mean, fold, printable
from referee.words.vocabulary import meanings

FORMAT = 1
_KEYS = ("format", "name", "police", "values", "burials")


class _FieldError(Exception):
    """A key of a level file is missing, unknown or has a wrong value."""

    def __init__(self, key: str, message: str) -> None:
        super().__init__(_("key “{key}”: {fault}").format(key=printable(key), fault=message))


def write_level(path: Path, level: Level) -> None:
    """Write a level to a new TOML file, never replacing one. Raises UserFacingError."""
    write_or_explain(path, level_data(level), is_new=True)


def level_data(level: Level, with_its_name: bool = True) -> bytes:
    """Return the contents of a level's TOML file."""
    # A name has no control character left, and JSON then quotes it as TOML does.
    name = f"name = {json.dumps(level.name, ensure_ascii=False)}\n" if with_its_name else ""
    values = f"values = {list(level.values)}  # 8F, 12F, 18F, 26F"
    return f"format = {FORMAT}\n{name}police = {level.police}\n{values}\nburials = {level.burials}\n".encode()


def read_level(path: Path, data: bytes | None = None) -> Level:
    """Read a level from a TOML file, or from `data` with the path only as its name. Raises BadArgumentError."""
    try:
        return _parse_level(read_toml(path, data), path.stem)
    except (_FieldError, RuleError) as error:
        raise BadArgumentError(f"{path}, {error}" if isinstance(error, _FieldError) else f"{path}. {error}") from None


def _parse_level(table: dict[str, Any], default_name: str) -> Level:
    """Build a level from a parsed TOML table, checking each key."""
    if any(fold(key) == "format" and _parse_number(key, value) > FORMAT for key, value in table.items()):
        raise _FieldError("format", _("this file comes from a newer Maurice. Update Maurice to use it."))
    fields = _normalise_keys(table, {key: key for key in _KEYS} | meanings("level-keys"))
    for key in ("police", "values"):
        if key not in fields:
            raise _FieldError(key, _("it is missing. A level needs police = 2 and values = [4, 5, 6, 4], or the like."))
    name = fields.get("name", default_name)
    if isinstance(name, dict | list):
        raise _FieldError("name", _('write it as text, like "My level".'))
    if len(str(name)) > limits.NAME:
        raise _FieldError("name", _("it is too long. Give one of {most} characters at most.").format(most=limits.NAME))
    burials = _parse_number("burials", fields.get("burials", NORMAL.burials))
    level = Level("custom", _parse_number("police", fields["police"]), _parse_values(fields["values"]), burials)
    return rename_level(level, printable(unicodedata.normalize("NFC", str(name)).strip()))


def _normalise_keys(table: dict[str, Any], known: dict[str, str]) -> dict[str, Any]:
    """Return a table with its keys in their standard spelling, refusing unknown and repeated ones."""
    fields = {}
    for typed, value in table.items():
        key = known.get(fold(typed))
        if key is None:
            allowed = ", ".join(dict.fromkeys(known.values()))
            raise _FieldError(
                typed, _("it is unknown. The keys are {keys}.").format(keys=allowed) + did_you_mean(typed, known)
            )
        if key in fields:
            raise _FieldError(typed, _("it is given twice. Keep one."))
        fields[key] = value
    return fields


def _parse_values(values: Any) -> tuple[int, ...]:
    """Parse a level's four counts of travelers from a list, a table by value, or a string."""
    if isinstance(values, dict):
        by_value = _normalise_keys(values, {f"{value}{unit}": str(value) for value in VALUES for unit in ("", "f")})
        values = [by_value[str(value)] for value in VALUES if str(value) in by_value]
    elif isinstance(values, str):
        values = re.split(r"[,;\s]+", values.strip())
    if not isinstance(values, list) or len(values) != len(VALUES):
        raise _FieldError("values", _("it needs four counts, for 8F, 12F, 18F and 26F, like [4, 5, 6, 4]."))
    return tuple(_parse_number("values", count) for count in values)


def _parse_number(key: str, value: Any) -> int:
    """Parse the value of a key as a whole number."""
    if not re.fullmatch(rf"-?[0-9]{{1,{limits.DIGITS}}}(\.0)?", text := str(value).strip()):
        raise _FieldError(key, _("it needs a whole number, not “{value}”.").format(value=printable(text[:40])))
    return int(text.removesuffix(".0"))
