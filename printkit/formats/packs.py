"""The components that are cards, as packs, and a pack as documents."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from printkit.components import aid
from printkit.components.back import back_key, draw_back
from printkit.components.face import draw_face
from printkit.drawing.pen import Piece
from printkit.drawing.text import verbatim
from printkit.formats.file_names import aid_name, level_word, word
from printkit.formats.pdf import Document
from printkit.formats.print_order import PrintOrder
from printkit.sheets.cards import Cutout, home_pages, shop_pages
from printkit.sheets.settings import Sides
from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.cards import CARDS, Card
from referee.rules.deals import deal
from referee.words.names import role_name


class Pack(NamedTuple):
    """Cards that are printed together. `name` is for files. If the order `is_secret`, no name may tell it."""

    name: str
    title: str
    cutouts: list[Cutout]
    is_secret: bool = False


def deck(order: PrintOrder) -> list[Pack]:
    if order.for_maurice:
        assert order.seed
        return [
            Pack(
                f"deck-maurice-{level_word(level)}-{word(order.seed)}",
                _deal_title(order.seed),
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
    pairs = aid.cards(order.levels_or_all, order.house_rules, order.layout, order.settings.card, barn)
    plain = aid.back()
    if order.settings.sides is Sides.FRONTS:  # no back is printed, so each side is a card
        return [Cutout(face.key, face, plain) for pair in pairs for face in pair if face]
    return [Cutout(front.key, front, back or plain) for front, back in pairs]


def _deal_title(seed: str) -> str:
    """The margin names the seed, if it can."""
    written = verbatim(seed)
    return _("His deal for “{seed}”").format(seed=written) if len(written) <= 48 else _("His deal")


def documents(pack: Pack, order: PrintOrder) -> list[Document]:
    if order.for_shop:
        pages, duplex = shop_pages(pack.cutouts, order.settings, order.backs_first), "Simplex"
    else:
        pages, duplex = home_pages(pack.cutouts, order.settings, pack.title), order.settings.sides.duplex
    if pack.is_secret:  # A reader shows the bookmarks unasked, and they name cards.
        pages = [page._replace(bookmark="") for page in pages]
    return [Document(pack.name, pack.title, pages, duplex)]
