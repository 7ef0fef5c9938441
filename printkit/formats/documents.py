"""Each component as documents."""

from functools import partial

from printkit.components import aid
from printkit.components.back import back_key, draw_back
from printkit.components.face import draw_face
from printkit.drawing.pen import Piece
from printkit.drawing.text import verbatim
from printkit.formats.file_names import level_word, word
from printkit.formats.pdf import Document
from printkit.formats.print_order import CARD_COMPONENTS, PrintOrder
from printkit.sheets.cards import Cutout, home_pages, shop_pages
from printkit.sheets.settings import Sides
from referee.locale import _
from referee.rules.annexes import BARN
from referee.rules.cards import CARDS
from referee.words.names import role_name


def documents(component: str, order: PrintOrder) -> list[Document]:
    if component in CARD_COMPONENTS:
        return _cards(component, order)
    from printkit.formats.sheet_documents import SHEETS  # they would take the deck past its target

    return SHEETS[component](order)


def cutouts_of(component: str, order: PrintOrder) -> tuple[str, str, list[Cutout]]:
    """The deck or the aid cards: a name for files, a title, and the cards."""
    if component == "aid":
        return "aid", _("Aid cards"), _aid_cards(order)
    cards = [
        Cutout(
            card.id,
            Piece(card.role.id, role_name(card.role), partial(draw_face, role=card.role, pictures=order.pictures)),
            Piece(
                back_key(card.value),
                _("Corpse worth {n}F").format(n=card.value),
                partial(draw_back, rank=card.rank, value=card.value, pictures=order.pictures),
            ),
        )
        for card in order.cards
    ]
    if order.deal:
        return (
            f"deck-maurice-{level_word(order.deal.level)}-{word(order.deal.seed)}",
            _deal_title(order.deal.seed),
            cards,
        )
    return ("deck", _("Cards"), cards) if len(cards) == len(CARDS) else ("deck-reprint", _("Reprint"), cards)


def _aid_cards(order: PrintOrder) -> list[Cutout]:
    pairs = aid.cards(order.levels, order.house_rules, order.layout, order.settings.card, order.pictures.get(BARN))
    plain = aid.back()
    if order.settings.sides is Sides.FRONTS:  # no back is printed, so each side is a card
        return [Cutout(face.key, face, plain) for pair in pairs for face in pair if face]
    return [Cutout(front.key, front, back or plain) for front, back in pairs]


def _deal_title(seed: str) -> str:
    """The margin names the seed, if it can."""
    written = verbatim(seed)
    return _("His deal for “{seed}”").format(seed=written) if len(written) <= 48 else _("His deal")


def _cards(component: str, order: PrintOrder) -> list[Document]:
    name, title, cards = cutouts_of(component, order)
    if order.for_shop:
        return [Document(name, title, shop_pages(cards, order.settings))]
    return [Document(name, title, home_pages(cards, order.settings, title), order.settings.sides.duplex)]
