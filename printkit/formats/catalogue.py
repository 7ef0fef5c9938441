"""All that can be printed, one record a component. The command, its help and the page's form are made from these."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from printkit.formats import packs, sheet_documents
from printkit.formats.packs import Pack
from printkit.formats.pdf import Document
from printkit.formats.print_order import PrintOrder
from referee.locale import N_, _

# The options that change a component, by the names that `maurice print` gives them.
_LEVEL = {"difficulty", "police", "values", "burials"}
_PAGE = {"paper", "margin", "layout"}
_CARDS = _PAGE | {"sides", "marks", "marks_on", "card_size", "bleed", "offset", "shift", "print_shop", "shop"}
_CARDS |= {"sheets_url"}
_SETUP = _PAGE | _LEVEL | {"house_rules", "seed", "deck", "site"}
_PLACES = _PAGE | {"card_size", "shop"}


class Stock(Enum):
    """What a component is printed on."""

    CARDS = auto()
    CARDBOARD = auto()
    PAPER = auto()
    LEAFLET = auto()
    TEST_SHEET = auto()


class Component(NamedTuple):
    """`id` is the word that is typed. Cards have `packs`, which any format can take, and all else has `sheets`."""

    id: str
    source_name: str
    stock: Stock
    options: set[str]
    sheets: Callable[[PrintOrder], list[Document]] | None = None
    packs: Callable[[PrintOrder], list[Pack]] | None = None
    in_kit: bool = True
    has_page: bool = False  # Its cards come with a page that explains them.

    @property
    def name(self) -> str:
        return _(self.source_name)

    def documents(self, order: PrintOrder) -> list[Document]:
        if self.packs:
            return [document for pack in self.packs(order) for document in packs.documents(pack, order)]
        assert self.sheets
        return self.sheets(order)


_COMPONENTS = (
    Component("deck", N_("Cards"), Stock.CARDS, _CARDS | {"art"}, packs=packs.deck),
    Component("aid", N_("Aid cards"), Stock.CARDS, _CARDS | _LEVEL | {"art", "house_rules"}, packs=packs.aid_cards),
    Component("setup", N_("Setup"), Stock.PAPER, _SETUP, sheet_documents.setups),
    Component("mat", N_("Maurice's mat"), Stock.CARDBOARD, _PLACES, sheet_documents.his_side),
    Component("board", N_("Your board"), Stock.CARDBOARD, _PLACES, sheet_documents.your_side),
    Component("tokens", N_("Checks and tokens"), Stock.CARDBOARD, _PAGE | {"marks"}, sheet_documents.tokens),
    Component("rules", N_("Rules"), Stock.LEAFLET, _PAGE | {"sides", "house_rules"}, sheet_documents.rules),
    Component("annexes", N_("Table of annexes"), Stock.PAPER, _PAGE, sheet_documents.annexes),
    Component("score", N_("Score sheet"), Stock.PAPER, _PAGE, sheet_documents.score),
    Component(
        "calibration",
        N_("Calibration"),
        Stock.TEST_SHEET,
        _PAGE | {"sides", "offset", "shift"},
        sheet_documents.calibration_sheet,
    ),
    Component(
        "maurice-deck",
        N_("Maurice's own deck"),
        Stock.CARDS,
        _CARDS | _LEVEL,
        packs=packs.own_decks,
        in_kit=False,
        has_page=True,
    ),
    Component("box", N_("To play with the box"), Stock.PAPER, _SETUP | _PLACES, sheet_documents.boxes, in_kit=False),
    Component(
        "strips",
        N_("A seed's strip"),
        Stock.PAPER,
        (_SETUP | {"deals"}) - {"site"},
        sheet_documents.strip_sheets,
        in_kit=False,
    ),
    Component("deals", N_("The challenge"), Stock.PAPER, _SETUP | {"deals"}, sheet_documents.booklets, in_kit=False),
)
COMPONENTS = {component.id: component for component in _COMPONENTS}
KIT = tuple(component.id for component in _COMPONENTS if component.in_kit)
DEAL_OPTIONS = _LEVEL | {"seed"}  # These change the deck too, when it is Maurice's deal.


def need_a_seed(ids: Iterable[str]) -> bool:
    """One is made up for them if none is given."""
    return any("deals" in COMPONENTS[id].options for id in ids)


def cards_among(ids: Iterable[str]) -> list[str]:
    return [id for id in ids if COMPONENTS[id].packs]
