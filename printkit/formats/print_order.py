"""The print order, which says what is to be printed, and how."""

from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from printkit.components.face import Pictures
from printkit.layout.themes import Layout
from printkit.sheets.settings import PrintSettings
from referee.rules.cards import CARDS, Card
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, NORMAL, Level

DPI = 300
SHOP_BLEED = 3  # millimetres, as most print shops ask
# The card and the bleed that a shop asks for. These three all take 2.75 × 3.75 in: 825 × 1125 pixels.
SHOPS = dict.fromkeys(("drivethrucards", "thegamecrafter", "makeplayingcards"), ("2.5x3.5in", "1/8in"))
BACKS_FIRST = ("drivethrucards",)


class OutputFormat(StrEnum):
    PDF = "pdf"
    PNG = "png"
    TTS = "tts"


class PrintOrder(NamedTuple):
    """Everything that decides what a print looks like.

    `levels` are those that were named. If it is `for_maurice`, the deck is his deal at each, and not `cards`.
    """

    layout: Layout
    settings: PrintSettings
    levels: tuple[Level, ...] = ()
    seed: str | None = None
    house_rules: frozenset[HouseRule] = frozenset()
    cards: tuple[Card, ...] = tuple(CARDS.values())
    for_maurice: bool = False
    pictures: Pictures = MappingProxyType({})
    for_shop: bool = False
    deals: int | None = None  # how many numbered seeds, if that was said
    site: str | None = None  # the page's address, for QR codes
    sheets_online: tuple[str, ...] = ()  # where Tabletop Simulator is to find its sheets
    backs_first: bool = False  # for a shop that wants each card's back before its face
    deck: str | None = None  # the code of Maurice's cards, in place of a seed

    @property
    def levels_or_all(self) -> tuple[Level, ...]:
        """The levels that were named, or else the three published ones."""
        return self.levels or tuple(LEVELS.values())

    @property
    def levels_or_normal(self) -> tuple[Level, ...]:
        """The levels that were named, or else Normal."""
        return self.levels or (NORMAL,)
