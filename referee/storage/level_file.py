"""A custom level as a TOML file. docs/programmers/saves.md gives the format."""

import json
import re
import unicodedata
from pathlib import Path
from typing import Any

from referee import limits
from referee.errors import WrongCall
from referee.locale import _
from referee.rules.cards import VALUES
from referee.rules.errors import RuleError
from referee.rules.levels import NORMAL, Level
from referee.storage.toml_files import read_toml
from referee.storage.whole_files import write_or_explain
from referee.words.names import with_name
from referee.words.text import did_you_mean, fold, printable
from referee.words.vocabulary import meanings

FORMAT = 1
_KEYS = ("format", "name", "police", "values", "burials")


class _Fault(Exception):
    def __init__(self, key: str, message: str) -> None:
        super().__init__(_("key “{key}”: {fault}").format(key=printable(key), fault=message))


def write_level(path: Path, level: Level) -> None:
    write_or_explain(path, level_data(level), is_new=True)


def level_data(level: Level, with_its_name: bool = True) -> bytes:
    # A name has no control character left, and JSON then quotes it as TOML does.
    name = f"name = {json.dumps(level.name, ensure_ascii=False)}\n" if with_its_name else ""
    values = f"values = {list(level.values)}  # 8F, 12F, 18F, 26F"
    return f"format = {FORMAT}\n{name}police = {level.police}\n{values}\nburials = {level.burials}\n".encode()


def read_level(path: Path, data: bytes | None = None) -> Level:
    """With `data`, the path only names it."""
    try:
        return _level(read_toml(path, data), path.stem)
    except (_Fault, RuleError) as fault:
        raise WrongCall(f"{path}, {fault}" if isinstance(fault, _Fault) else f"{path}. {fault}") from None


def _level(table: dict[str, Any], default_name: str) -> Level:
    if any(fold(key) == "format" and _number(key, value) > FORMAT for key, value in table.items()):
        raise _Fault("format", _("this file comes from a newer Maurice. Update Maurice to use it."))
    fields = _by_key(table, {key: key for key in _KEYS} | meanings("level-keys"))
    for key in ("police", "values"):
        if key not in fields:
            raise _Fault(key, _("it is missing. A level needs police = 2 and values = [4, 5, 6, 4], or the like."))
    name = fields.get("name", default_name)
    if isinstance(name, dict | list):
        raise _Fault("name", _('write it as text, like "My level".'))
    if len(str(name)) > limits.NAME:
        raise _Fault("name", _("it is too long. Give one of {most} characters at most.").format(most=limits.NAME))
    burials = _number("burials", fields.get("burials", NORMAL.burials))
    level = Level("custom", _number("police", fields["police"]), _values(fields["values"]), burials)
    return with_name(level, printable(unicodedata.normalize("NFC", str(name)).strip()))


def _by_key(table: dict[str, Any], known: dict[str, str]) -> dict[str, Any]:
    fields = {}
    for typed, value in table.items():
        key = known.get(fold(typed))
        if key is None:
            allowed = ", ".join(dict.fromkeys(known.values()))
            raise _Fault(
                typed, _("it is unknown. The keys are {keys}.").format(keys=allowed) + did_you_mean(typed, known)
            )
        if key in fields:
            raise _Fault(typed, _("it is given twice. Keep one."))
        fields[key] = value
    return fields


def _values(values: Any) -> tuple[int, ...]:
    if isinstance(values, dict):
        by_value = _by_key(values, {f"{value}{unit}": str(value) for value in VALUES for unit in ("", "f")})
        values = [by_value[str(value)] for value in VALUES if str(value) in by_value]
    elif isinstance(values, str):
        values = re.split(r"[,;\s]+", values.strip())
    if not isinstance(values, list) or len(values) != len(VALUES):
        raise _Fault("values", _("it needs four counts, for 8F, 12F, 18F and 26F, like [4, 5, 6, 4]."))
    return tuple(_number("values", count) for count in values)


def _number(key: str, value: Any) -> int:
    if not re.fullmatch(rf"-?[0-9]{{1,{limits.DIGITS}}}(\.0)?", text := str(value).strip()):
        raise _Fault(key, _("it needs a whole number, not “{value}”.").format(value=printable(text[:40])))
    return int(text.removesuffix(".0"))
