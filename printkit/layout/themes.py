"""A layout: the sizes, colours, places and type of the kit, read from layouts/ and from a user's file."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from printkit.layout.geometry import Box, Size

_HERE = Path(__file__).parent.parent
FOLDER = _HERE / "layouts" if (_HERE / "layouts").is_dir() else _HERE.parent / "layouts"  # a wheel, or a checkout
FORMAT = 1
THEMES = ("colour", "low-ink")
DRAWN_FOR = (63, 88)  # the card on which fields are placed
SAFE = 3  # text and icons stay this far inside a cut
SMALLEST = {"card-text": 6.5, "sheet-text": 9}

Table = dict[str, Any]


class Style(NamedTuple):
    font: str
    size: float


class Layout:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.margin: float = table["page"]["margin"]
        self.colours: dict[str, str] = dict(table["colours"])
        for type, shades in table["types"].items():
            self.colours |= {f"{type}-{shade}": colour for shade, colour in shades.items()}

    def paper(self, name: str) -> Size:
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

    def styles(self, kind: str, scale: float = 1) -> dict[str, Style]:
        return {name: Style(s["font"], max(s["size"] * scale, SMALLEST[kind])) for name, s in self.table[kind].items()}

    def fields(self, side: str, card: Size) -> dict[str, Box]:
        """Fields stretch with the safe area, so that they keep their distance from the cut on any card."""
        across, down = stretch(card)
        return {
            name: Box(SAFE + (x - SAFE) * across, SAFE + (y - SAFE) * down, w * across, h * down)
            for name, (x, y, w, h) in self.table[side].items()
        }


def stretch(card: Size) -> Size:
    return (card[0] - 2 * SAFE) / (DRAWN_FOR[0] - 2 * SAFE), (card[1] - 2 * SAFE) / (DRAWN_FOR[1] - 2 * SAFE)


def merged(base: Table, changes: Table) -> Table:
    return base | {key: merged(base[key], new) if isinstance(new, dict) else new for key, new in changes.items()}


def source_of(theme: str) -> str:
    return (FOLDER / f"{theme}.toml").read_text(encoding="utf-8")


@cache
def built_in(theme: str) -> Layout:
    table = tomllib.loads(source_of(theme))
    parent = table.pop("extends", None)
    return Layout(merged(built_in(parent).table, table) if parent else table)
