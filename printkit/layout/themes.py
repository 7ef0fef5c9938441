"""The `Layout` class, and the built-in themes that are read from layouts/."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from printkit.layout.geometry import Box, Size

_HERE = Path(__file__).parent.parent
FOLDER = _HERE / "layouts" if (_HERE / "layouts").is_dir() else _HERE.parent / "layouts"  # a wheel, or a checkout
FORMAT = 1
THEMES = ("colour", "low-ink")
POKER_SIZE = (63, 88)  # the card on which fields are placed
SAFE = 3  # text and icons stay this many millimetres inside a cut
SMALLEST = {"card-text": 6.5, "sheet-text": 9}  # type sizes, in points

TomlTable = dict[str, Any]


class TextStyle(NamedTuple):
    font: str
    size: float


class Layout:
    """The kit's sizes, colours, card fields and text styles, from a theme or from a user's file."""

    def __init__(self, table: TomlTable) -> None:
        self.table = table
        self.margin: float = table["page"]["margin"]
        self.colours: dict[str, str] = dict(table["colours"])
        for type, shades in table["types"].items():
            self.colours |= {f"{type}-{shade}": colour for shade, colour in shades.items()}

    def paper(self, name: str) -> Size:
        """Return the size of a named paper."""
        width, height = self.table["papers"][name]
        return width, height

    def with_margin(self, margin: float) -> "Layout":
        return Layout(merged(self.table, {"page": {"margin": margin}}))

    @property
    def papers(self) -> dict[str, Size]:
        return {name: self.paper(name) for name in self.table["papers"]}

    @property
    def card_sizes(self) -> dict[str, Size]:
        return {name: (width, height) for name, (width, height) in self.table["card-sizes"].items()}

    def styles(self, kind: str, scale: float = 1) -> dict[str, TextStyle]:
        """Return the text styles of "card-text" or "sheet-text", scaled but never below the smallest size allowed."""
        return {
            name: TextStyle(s["font"], max(s["size"] * scale, SMALLEST[kind])) for name, s in self.table[kind].items()
        }

    def fields(self, side: str, card: Size) -> dict[str, Box]:
        """Return the box of each field on one side ("face", "back" or "aid") of a card of this size.

        Fields stretch with the safe area, so that they keep their distance from the cut on any card.
        """
        across, down = card_stretch(card)
        return {
            name: Box(SAFE + (x - SAFE) * across, SAFE + (y - SAFE) * down, w * across, h * down)
            for name, (x, y, w, h) in self.table[side].items()
        }


def card_stretch(card: Size) -> Size:
    """Return how much wider and taller a card's safe area is than a poker card's, as two factors."""
    return (card[0] - 2 * SAFE) / (POKER_SIZE[0] - 2 * SAFE), (card[1] - 2 * SAFE) / (POKER_SIZE[1] - 2 * SAFE)


def merged(base: TomlTable, changes: TomlTable) -> TomlTable:
    """Return `base` with `changes` applied, table within table."""
    return base | {key: merged(base[key], new) if isinstance(new, dict) else new for key, new in changes.items()}


def source_of(theme: str) -> str:
    """Return the text of a built-in theme's TOML file."""
    return (FOLDER / f"{theme}.toml").read_text(encoding="utf-8")


@cache
def theme_layout(theme: str) -> Layout:
    """Load the layout of a built-in theme."""
    table = tomllib.loads(source_of(theme))
    parent = table.pop("extends", None)
    return Layout(merged(theme_layout(parent).table, table) if parent else table)
