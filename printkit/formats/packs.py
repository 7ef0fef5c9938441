"""Builds the components that are cards (the deck, the aid cards, Maurice's own deck) and their PDF documents."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.components import aid, own_cards, own_deck_page
from printkit.components.back import back_key, draw_back
from printkit.components.face import draw_face
from printkit.drawing.pen import CardSide, Pen
from printkit.drawing.text import label, legible, verbatim
from printkit.formats.file_names import aid_name, level_name_part, name_part
from printkit.formats.pdf import PdfDocument
from printkit.formats.print_order import PrintOrder
from printkit.sheets.cards import PrintableCard, home_pages, shop_pages
from printkit.sheets.page import PrintPage
from printkit.sheets.settings import PrintSides
from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.cards import CARDS, Card
from referee.rules.deals import deal
from referee.rules.levels import LEVELS, Level
from referee.rules.maurice_deck import maurice_deck_cards
from referee.words.names import exact_level_name, guest_name, role_name
from referee.words.text import capital

_LONGEST_NAME = 48  # characters


class CardSet(NamedTuple):
    """Cards that are printed together.

    `name` is for files. If their order `is_secret`, no name may reveal it. `draw_page` draws the page that tells how to
    use them, if they have one.
    """

    name: str
    title: str
    cutouts: list[PrintableCard]
    is_secret: bool = False
    draw_page: Callable[[Pen], None] | None = None


def deck_sets(order: PrintOrder) -> list[CardSet]:
    """Return the game's cards to print: all, those chosen for a reprint, or Maurice's deal at each level."""
    if order.for_maurice:
        assert order.seed
        return [
            CardSet(
                f"deck-maurice-{level_name_part(level)}-{name_part(order.seed)}",
                _deal_title(order.seed, level),
                _cutouts(deal(level, order.seed).order, order),
                is_secret=True,
            )
            for level in order.levels_or_normal
        ]
    name, title = ("deck", _("Cards")) if len(order.cards) == len(CARDS) else ("deck-reprint", _("Reprint"))
    return [CardSet(name, title, _cutouts(order.cards, order))]


def _cutouts(cards: Iterable[Card], order: PrintOrder) -> list[PrintableCard]:
    """Return the printable face and back of each game card."""
    return [
        PrintableCard(
            card.id,
            CardSide(card.role.id, role_name(card.role), partial(draw_face, role=card.role, pictures=order.pictures)),
            CardSide(
                back_key(card.value),
                _("Corpse worth {n}F").format(n=card.value),
                partial(draw_back, rank=card.rank, value=card.value, pictures=order.pictures),
            ),
        )
        for card in cards
    ]


def aid_cards(order: PrintOrder) -> list[CardSet]:
    """Return the aid cards for the order's levels and house rules, as one set."""
    return [CardSet(aid_name(order.levels), _("Aid cards"), _aid_cutouts(order))]


def _aid_cutouts(order: PrintOrder) -> list[PrintableCard]:
    barn = order.pictures.get(BARN)
    levels = {level_name_part(level): level for level in order.levels_or_all}
    pairs = aid.cards(levels, order.house_rules, order.layout, order.settings.card, barn)
    plain = aid.plain_back()
    if order.settings.sides is PrintSides.FRONTS:  # no back is printed, so each side is a card
        return [PrintableCard(face.key, face, plain) for pair in pairs for face in pair if face]
    return [PrintableCard(front.key, front, back or plain) for front, back in pairs]


def own_decks(order: PrintOrder) -> list[CardSet]:
    """Return Maurice's own decks: the published levels share one set of cards, and any other level has its own."""
    published = [level for level in LEVELS.values() if level in order.levels_or_all]
    sets = [published, *([level] for level in order.levels if level not in published)]
    return [_own_deck(levels) for levels in sets if levels]


def _own_deck(levels: Sequence[Level]) -> CardSet:
    """Return one set of cards that can make Maurice's deck at any of these levels."""
    back, cutouts = CardSide("back", _("Maurice's own deck"), own_cards.draw_back), []
    for card in maurice_deck_cards(levels):
        id = f"{'officer' if card.guest.is_police else 'traveler'}-{card.guest.value}"
        marks = "".join(str(levels.index(level)) for level in card.levels)
        face = CardSide(
            f"{id} {marks}", capital(guest_name(card.guest)), partial(own_cards.draw_face, card=card, levels=levels)
        )
        cutouts.append(PrintableCard(f"{id}-{card.copy}", face, back))
    words = [] if len(levels) == len(LEVELS) else map(level_name_part, levels)
    page = partial(own_deck_page.draw_page, levels=levels)
    return CardSet("-".join(["maurice-deck", *words]), back.name, cutouts, draw_page=page)


def _deal_title(seed: str, level: Level) -> str:
    """Return the title for the margin of Maurice's deal, with the seed and the level if they are short enough."""
    written, name = verbatim(seed), legible(exact_level_name(level))
    title = _("His deal for “{seed}”").format(seed=written) if len(written) <= _LONGEST_NAME else _("His deal")
    return f"{title}, {name}" if len(name) <= _LONGEST_NAME else title


def documents(pack: CardSet, order: PrintOrder) -> list[PdfDocument]:
    """Lay out a card set as PDF documents, for a home printer or a shop, with its instruction page if it has one."""
    settings = order.settings
    if order.for_shop:
        pages, duplex = shop_pages(pack.cutouts, settings, order.backs_first), "Simplex"
    else:
        pages, duplex = home_pages(pack.cutouts, settings, pack.title), settings.sides.duplex
    if pack.is_secret:  # A reader shows the bookmarks unasked, and they name cards.
        pages = [page._replace(bookmark="") for page in pages]
    if not pack.draw_page or order.for_shop or not own_deck_page.fits(settings.paper, settings.margin):
        return [PdfDocument(pack.name, pack.title, pages, duplex), *separate_instructions(pack, order)]
    page = PrintPage(settings.paper, pack.draw_page, _("How to use it"))
    if settings.sides is PrintSides.FRONTS_THEN_BACKS:  # The second half must still be the backs of the first.
        half = len(pages) // 2
        return [
            PdfDocument(
                pack.name,
                pack.title,
                [*pages[:half], page, *pages[half:], PrintPage(page.size, _draw_blank_side)],
                duplex,
            )
        ]
    return [PdfDocument(pack.name, pack.title, [*pages, page], duplex)]


def separate_instructions(pack: CardSet, order: PrintOrder) -> list[PdfDocument]:
    """Return a card set's instruction page, if any, as its own document, for when the cards' file cannot take it."""
    if not pack.draw_page:
        return []
    paper, margin = order.settings.paper, order.settings.margin
    page = PrintPage(paper if own_deck_page.fits(paper, margin) else order.layout.paper("a4"), pack.draw_page)
    return [PdfDocument(f"{pack.name}-page", pack.title, [page])]


def _draw_blank_side(pen: Pen) -> None:
    label(pen, _("This side stays blank."), pen.box.inset(pen.layout.margin), "note", "faint")
