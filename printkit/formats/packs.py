"""The components that are cards, as packs, and a pack as documents."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.components import aid, own_cards, own_deck_page
from printkit.components.back import back_key, draw_back
from printkit.components.face import draw_face
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import label, legible, verbatim
from printkit.formats.file_names import aid_name, level_word, word
from printkit.formats.pdf import Document
from printkit.formats.print_order import PrintOrder
from printkit.sheets.cards import Cutout, home_pages, shop_pages
from printkit.sheets.page import Page
from printkit.sheets.settings import Sides
from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.cards import CARDS, Card
from referee.rules.deals import deal
from referee.rules.levels import LEVELS, Level
from referee.rules.own_deck import own_deck
from referee.words.names import exact_level, guest_name, role_name
from referee.words.text import capital

_LONGEST_NAME = 48  # characters


class Pack(NamedTuple):
    """Cards that are printed together. `name` is for files. If the order `is_secret`, no name may tell it.

    `draw_page` draws the page that tells how to use them, if they have one.
    """

    name: str
    title: str
    cutouts: list[Cutout]
    is_secret: bool = False
    draw_page: Callable[[Pen], None] | None = None


def deck(order: PrintOrder) -> list[Pack]:
    if order.for_maurice:
        assert order.seed
        return [
            Pack(
                f"deck-maurice-{level_word(level)}-{word(order.seed)}",
                _deal_title(order.seed, level),
                _cutouts(deal(level, order.seed).order, order),
                is_secret=True,
            )
            for level in order.levels_or_normal
        ]
    name, title = ("deck", _("Cards")) if len(order.cards) == len(CARDS) else ("deck-reprint", _("Reprint"))
    return [Pack(name, title, _cutouts(order.cards, order))]


def _cutouts(cards: Iterable[Card], order: PrintOrder) -> list[Cutout]:
    return [
        Cutout(
            card.id,
            Piece(card.role.id, role_name(card.role), partial(draw_face, role=card.role, pictures=order.pictures)),
            Piece(
                back_key(card.value),
                _("Corpse worth {n}F").format(n=card.value),
                partial(draw_back, rank=card.rank, value=card.value, pictures=order.pictures),
            ),
        )
        for card in cards
    ]


def aid_cards(order: PrintOrder) -> list[Pack]:
    return [Pack(aid_name(order.levels), _("Aid cards"), _aid_cutouts(order))]


def _aid_cutouts(order: PrintOrder) -> list[Cutout]:
    barn = order.pictures.get(BARN)
    levels = {level_word(level): level for level in order.levels_or_all}
    pairs = aid.cards(levels, order.house_rules, order.layout, order.settings.card, barn)
    plain = aid.back()
    if order.settings.sides is Sides.FRONTS:  # no back is printed, so each side is a card
        return [Cutout(face.key, face, plain) for pair in pairs for face in pair if face]
    return [Cutout(front.key, front, back or plain) for front, back in pairs]


def own_decks(order: PrintOrder) -> list[Pack]:
    """The published levels share one set, and any other has its own."""
    published = [level for level in LEVELS.values() if level in order.levels_or_all]
    sets = [published, *([level] for level in order.levels if level not in published)]
    return [_own_deck(levels) for levels in sets if levels]


def _own_deck(levels: Sequence[Level]) -> Pack:
    back, cutouts = Piece("back", _("Maurice's own deck"), own_cards.draw_back), []
    for card in own_deck(levels):
        id = f"{'officer' if card.guest.is_police else 'traveler'}-{card.guest.value}"
        marks = "".join(str(levels.index(level)) for level in card.levels)
        face = Piece(
            f"{id} {marks}", capital(guest_name(card.guest)), partial(own_cards.draw_face, card=card, levels=levels)
        )
        cutouts.append(Cutout(f"{id}-{card.copy}", face, back))
    words = [] if len(levels) == len(LEVELS) else map(level_word, levels)
    page = partial(own_deck_page.draw_page, levels=levels)
    return Pack("-".join(["maurice-deck", *words]), back.name, cutouts, draw_page=page)


def _deal_title(seed: str, level: Level) -> str:
    """The margin names the seed and the level, as far as they are short enough."""
    written, name = verbatim(seed), legible(exact_level(level))
    title = _("His deal for “{seed}”").format(seed=written) if len(written) <= _LONGEST_NAME else _("His deal")
    return f"{title}, {name}" if len(name) <= _LONGEST_NAME else title


def documents(pack: Pack, order: PrintOrder) -> list[Document]:
    settings = order.settings
    if order.for_shop:
        pages, duplex = shop_pages(pack.cutouts, settings, order.backs_first), "Simplex"
    else:
        pages, duplex = home_pages(pack.cutouts, settings, pack.title), settings.sides.duplex
    if pack.is_secret:  # A reader shows the bookmarks unasked, and they name cards.
        pages = [page._replace(bookmark="") for page in pages]
    if not pack.draw_page or order.for_shop or not own_deck_page.fits(settings.paper, settings.margin):
        return [Document(pack.name, pack.title, pages, duplex), *page_apart(pack, order)]
    page = Page(settings.paper, pack.draw_page, _("How to use it"))
    if settings.sides is Sides.FRONTS_THEN_BACKS:  # The second half must still be the backs of the first.
        half = len(pages) // 2
        return [Document(pack.name, pack.title, [*pages[:half], page, *pages[half:], Page(page.size, _blank)], duplex)]
    return [Document(pack.name, pack.title, [*pages, page], duplex)]


def page_apart(pack: Pack, order: PrintOrder) -> list[Document]:
    """A pack's page as a file of its own, where the cards' file cannot take it."""
    if not pack.draw_page:
        return []
    paper, margin = order.settings.paper, order.settings.margin
    page = Page(paper if own_deck_page.fits(paper, margin) else order.layout.paper("a4"), pack.draw_page)
    return [Document(f"{pack.name}-page", pack.title, [page])]


def _blank(pen: Pen) -> None:
    label(pen, _("This side stays blank."), pen.box.inset(pen.layout.margin), "note", "faint")
