"""The list of printable components, from which the command, its help and the web page's form are made."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import NamedTuple

from printkit.formats import packs, sheet_documents
from printkit.formats.packs import CardSet
from printkit.formats.pdf import PdfDocument
from printkit.formats.print_order import PrintOrder
from referee.locale import N_, _

# The options that change a component, by the names that `maurice print` gives them.
_LEVEL = {"difficulty", "police", "values", "burials"}
_PAGE = {"paper", "margin", "layout"}
_CARDS = _PAGE | {"sides", "marks", "marks_on", "card_size", "bleed", "offset", "shift", "print_shop", "shop"}
_CARDS |= {"sheets_url"}
_SETUP = _PAGE | _LEVEL | {"house_rules", "seed", "deck", "site"}
_PLACES = _PAGE | {"card_size", "shop"}


class PrintMedium(Enum):
    """What a component is printed on."""

    CARDS = auto()
    CARDBOARD = auto()
    PAPER = auto()
    LEAFLET = auto()
    TEST_SHEET = auto()


class Component(NamedTuple):
    """Something that can be printed, such as the deck or the mat.

    `id` is the word that is typed. Cards have `packs`, which any format can take, and all else has `sheets`.
    """

    id: str
    source_name: str
    stock: PrintMedium
    options: set[str]
    sheets: Callable[[PrintOrder], list[PdfDocument]] | None = None
    packs: Callable[[PrintOrder], list[CardSet]] | None = None
    in_kit: bool = True
    has_page: bool = False  # Its cards come with a page that explains them.

    @property
    def name(self) -> str:
        """The component's name in the current language."""
        return _(self.source_name)

    def documents(self, order: PrintOrder) -> list[PdfDocument]:
        """Return the component's PDF documents for an order."""
        if self.packs:
            return [document for pack in self.packs(order) for document in packs.documents(pack, order)]
        assert self.sheets
        return self.sheets(order)


_COMPONENTS = (
    Component("deck", N_("Cards"), PrintMedium.CARDS, _CARDS | {"art"}, packs=packs.deck_sets),
    Component(
        "aid", N_("Aid cards"), PrintMedium.CARDS, _CARDS | _LEVEL | {"art", "house_rules"}, packs=packs.aid_cards
    ),
    Component("setup", N_("Setup"), PrintMedium.PAPER, _SETUP, sheet_documents.setup_documents),
    Component("mat", N_("Maurice's mat"), PrintMedium.CARDBOARD, _PLACES, sheet_documents.mat_documents),
    Component("board", N_("Your board"), PrintMedium.CARDBOARD, _PLACES, sheet_documents.board_documents),
    Component(
        "tokens", N_("Checks and tokens"), PrintMedium.CARDBOARD, _PAGE | {"marks"}, sheet_documents.token_documents
    ),
    Component(
        "rules", N_("Rules"), PrintMedium.LEAFLET, _PAGE | {"sides", "house_rules"}, sheet_documents.leaflet_documents
    ),
    Component("annexes", N_("Table of annexes"), PrintMedium.PAPER, _PAGE, sheet_documents.annex_table_documents),
    Component("score", N_("Score sheet"), PrintMedium.PAPER, _PAGE, sheet_documents.score_documents),
    Component(
        "calibration",
        N_("Calibration"),
        PrintMedium.TEST_SHEET,
        _PAGE | {"sides", "offset", "shift"},
        sheet_documents.calibration_sheet,
    ),
    Component(
        "maurice-deck",
        N_("Maurice's own deck"),
        PrintMedium.CARDS,
        _CARDS | _LEVEL,
        packs=packs.own_decks,
        in_kit=False,
        has_page=True,
    ),
    Component(
        "box",
        N_("To play with the box"),
        PrintMedium.PAPER,
        _SETUP | _PLACES,
        sheet_documents.box_documents,
        in_kit=False,
    ),
    Component(
        "strips",
        N_("A seed's strip"),
        PrintMedium.PAPER,
        (_SETUP | {"deals"}) - {"site"},
        sheet_documents.strip_sheets,
        in_kit=False,
    ),
    Component(
        "deals",
        N_("The challenge"),
        PrintMedium.PAPER,
        _SETUP | {"deals"},
        sheet_documents.challenge_booklets,
        in_kit=False,
    ),
)
COMPONENTS = {component.id: component for component in _COMPONENTS}
KIT = tuple(component.id for component in _COMPONENTS if component.in_kit)
DEAL_OPTIONS = _LEVEL | {"seed"}  # These change the deck too, when it is Maurice's deal.


def need_a_seed(ids: Iterable[str]) -> bool:
    """Tell whether any of these components needs a seed, so that one must be made up if none is given."""
    return any("deals" in COMPONENTS[id].options for id in ids)


def cards_among(ids: Iterable[str]) -> list[str]:
    """Return the ids of those components that are cards."""
    return [id for id in ids if COMPONENTS[id].packs]
