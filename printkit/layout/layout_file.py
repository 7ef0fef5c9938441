"""Reads a user's layout file, and checks it key by key against the built-in layout that it extends."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Any

from printkit.layout import themes
from printkit.layout.geometry import Box, Size
from printkit.layout.lengths import (
    LARGEST_CARD,
    LARGEST_PAPER,
    MIN_FULL_PAGE,
    MOST_MARGIN,
    SMALLEST_CARD,
    SMALLEST_PAPER,
)
from printkit.layout.themes import FORMAT, POKER_SIZE, SAFE, SMALLEST, THEMES, Layout, TomlTable
from referee.errors import BadArgumentError
from referee.locale import _
from referee.storage.toml_files import read_toml
from referee.words.text import did_you_mean, fold, or_list, printable
from referee.words.vocabulary import meanings

_FONTS = ("display", "regular", "italic", "bold")
_LARGEST_TYPE = 72
_UPRIGHT = 1.29  # the least ratio of a paper's height to its width, about Letter's
_SIDES = ("face", "back", "aid")
# These fields have a ground of their own, and are drawn over the picture.
_MAY_OVERLAP = ({"portrait", "name"}, {"portrait", "value"}, {"corpse", "value"}, {"corpse", "rank"})


class _BadValueError(Exception):
    """A value of the layout file is not allowed. The message says what is."""


def read_layout(path: Path, theme: str | None) -> Layout:
    """Load and check a user's layout file. `theme` is the one given on the command line, if any."""
    given = read_toml(path)
    if not given:
        raise BadArgumentError(_("{path} is empty. Start from the copy that “print layout” writes.").format(path=path))
    head = {key: given.pop(key) for key in list(given) if fold(key) in ("format", "extends")}
    known = _check_table(path, "", head, {"format": FORMAT, "extends": ""})
    parent = known.get("extends", theme or THEMES[0])
    if theme and theme != parent:
        message = _("{path} extends {parent}, but --theme asks for {theme}. Leave --theme out, or change “extends”.")
        raise BadArgumentError(message.format(path=path, parent=parent, theme=theme))
    base = themes.theme_layout(parent).table
    table = themes.merged(base, _check_table(path, "", given, base | {"extends": parent}))
    for side in _SIDES:
        _check_overlaps(path, side, table[side])
    return Layout(table)


def starting_copy(theme: str) -> str:
    """Return a layout file for the user to edit, with every key of a theme and the default theme's comments."""
    table, section, lines = themes.theme_layout(theme).table, "", []
    for line in themes.source_of(THEMES[0]).splitlines():
        key = line.partition(" = ")[0]
        if line.startswith("["):
            section = line.strip("[]")
        elif key == "format":
            line += f'\nextends = "{theme}"  # delete any line below to keep the built-in value'
        elif section in ("colours", "types") and key in table[section]:
            value = table[section][key]
            colours = iter(value.values() if section == "types" else [value])
            line = re.sub("#[0-9a-f]{6}", lambda _match, colours=colours: next(colours), line)  # type: ignore[misc]
        lines.append(line)
    return "\n".join(lines) + "\n"


def _check_table(path: Path, prefix: str, given: TomlTable, model: TomlTable) -> TomlTable:
    """Check a table against `model`, and return it with its keys spelled as there and its values normalised."""
    spellings = {fold(key): key for key in model} | ({"colors": "colours"} if "colours" in model else {})
    checked: TomlTable = {}
    for typed, value in given.items():
        key = spellings.get(fold(typed))
        if key is None:
            message = _("{path}: there is no key “{key}”. Allowed here: {keys}.")
            facts = {"key": printable(prefix + typed), "keys": ", ".join(model)}
            raise BadArgumentError(message.format(path=path, **facts) + did_you_mean(typed, model))
        if key in checked:
            raise BadArgumentError(_("{path}: “{key}” is given twice. Keep one.").format(path=path, key=prefix + key))
        try:
            if isinstance(model[key], dict):
                checked[key] = _check_table(path, f"{prefix}{key}.", _parse_table(value, model[key]), model[key])
            else:
                checked[key] = _parser_for(prefix + key)(value)
        except _BadValueError as allowed:
            message = _("{path}: “{key}” cannot be {value}. It must be {allowed}.")
            shown = printable(repr(value)[:60])
            raise BadArgumentError(message.format(path=path, key=prefix + key, value=shown, allowed=allowed)) from None
    return checked


def _parser_for(key: str) -> Callable[[Any], Any]:
    """Return the function that checks and normalises the value of a dotted key."""
    section = key.split(".")[0]
    if section in SMALLEST:
        if key.endswith(".font"):
            return lambda value: _parse_choice(value, _FONTS)
        return lambda value: _parse_number(value, SMALLEST[section], _LARGEST_TYPE)
    readers: dict[str, Callable[[Any], Any]] = {
        "format": _parse_format,
        "extends": lambda value: _parse_choice(meanings("themes").get(fold(str(value)), value), THEMES),
        "page": lambda value: _parse_number(value, 0, MOST_MARGIN),
        "papers": lambda value: _parse_paper(value, _least_paper(key)),
        "card-sizes": lambda value: _parse_size(value, SMALLEST_CARD, LARGEST_CARD),
        "colours": _parse_colour,
        "types": _parse_colour,
    }
    return readers.get(section, _parse_field)


def _parse_table(value: Any, model: TomlTable) -> TomlTable:
    if not isinstance(value, dict):
        raise _BadValueError(_("a table, with keys among {keys}").format(keys=", ".join(model)))
    return value


def _parse_format(value: Any) -> int:
    if _as_number(value) != FORMAT:
        raise _BadValueError(_("{n}, the only format that this release reads").format(n=FORMAT))
    return FORMAT


def _parse_choice(value: Any, words: Iterable[str]) -> str:
    for word in words:
        if isinstance(value, str) and fold(value) == fold(word):
            return word
    raise _BadValueError(or_list(f'"{word}"' for word in words))


def _as_number(value: Any) -> float:
    """Convert a value to a float, or to NaN, which is in no range, if it is not a number."""
    text = str(value).strip().replace(",", ".")
    return float(text) if re.fullmatch(r"[+-]?[0-9]{1,9}(\.[0-9]+)?", text) else float("nan")


def _parse_number(value: Any, least: float, most: float) -> float:
    if not least <= (number := _as_number(value)) <= most:
        raise _BadValueError(_("a number from {least:g} to {most:g}").format(least=least, most=most))
    return number


def _parse_size(value: Any, least: float, most: float) -> list[float]:
    sides = [_as_number(side) for side in value] if isinstance(value, list) else []
    if len(sides) != 2 or not all(least <= side <= most for side in sides):
        raise _BadValueError(_("[width, height], each from {least:g} to {most:g} mm").format(least=least, most=most))
    return sides


def _least_paper(key: str) -> Size:
    """Return the smallest size that a layout may give to a named paper.

    A paper that takes the full-page sheets must go on doing so, since their type has a smallest size.
    """
    usual = themes.theme_layout(THEMES[0]).paper(key.removeprefix("papers."))
    return MIN_FULL_PAGE if usual[0] >= MIN_FULL_PAGE[0] else (SMALLEST_PAPER, SMALLEST_PAPER)


def _parse_paper(value: Any, least: Size) -> list[float]:
    """Check a paper's size, which must be upright, since the sheets are arranged for such a page."""
    with suppress(_BadValueError):
        width, height = _parse_size(value, least[0], LARGEST_PAPER)
        if height >= max(least[1], width * _UPRIGHT):
            return [width, height]
    allowed = _("[width, height], from {width} × {height} to {most} mm, upright and no squarer than Letter")
    raise _BadValueError(allowed.format(width=least[0], height=least[1], most=LARGEST_PAPER))


def _parse_colour(value: Any) -> str:
    match = isinstance(value, str) and re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", value.strip().lower())
    if not match:
        raise _BadValueError(_('a colour like "#a02828"'))
    return "#" + (match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1]))


def _parse_field(value: Any) -> list[float]:
    """Check a card field's [left, top, width, height], which must lie within the card's safe area."""
    numbers = [_as_number(part) for part in value] if isinstance(value, list) else []
    if len(numbers) == 4:
        box, safe = Box(*numbers), Box(0, 0, *POKER_SIZE).inset(SAFE - 1e-6)
        inside = box.x >= safe.x and box.y >= safe.y and box.right <= safe.right and box.bottom <= safe.bottom
        if inside and box.w >= 4 and box.h >= 4:
            return numbers
    allowed = _("[left, top, width, height], at least 4 mm each way, and {safe} mm inside a card of {width} × {height}")
    raise _BadValueError(allowed.format(safe=SAFE, width=POKER_SIZE[0], height=POKER_SIZE[1]))


def _check_overlaps(path: Path, side: str, fields: TomlTable) -> None:
    """Raise a usage error if two fields on one side of a card overlap where they may not."""
    for (one, here), (other, there) in combinations(fields.items(), 2):
        if {one, other} not in _MAY_OVERLAP and Box(*here).overlaps(Box(*there)):
            message = _("{path}: “{one}” and “{other}” overlap. Move or shrink one of them.")
            raise BadArgumentError(message.format(path=path, one=f"{side}.{one}", other=f"{side}.{other}"))
