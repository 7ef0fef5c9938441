"""Each component as documents. The sheets' modules load when they are asked for, so that the deck does not wait."""

from collections.abc import Callable
from functools import partial
from zlib import crc32

from printkit import fonts
from printkit.card_sheets import Cutout, home_pages, shop_pages
from printkit.components.back import draw_back
from printkit.components.face import draw_face
from printkit.order import Order
from printkit.pdf import Document, Page
from printkit.pen import Pen, Piece
from printkit.press import Sides
from referee.locale import _
from referee.rules.cards import CARDS
from referee.rules.levels import LEVELS, Level
from referee.words.names import level_name, role_name
from referee.words.text import slug


def documents(component: str, order: Order) -> list[Document]:
    makers: dict[str, Callable[[Order], list[Document]]] = {
        "deck": partial(_cards, "deck"),
        "aid": partial(_cards, "aid"),
        "setup": _setup,
        "mat": _mat,
        "board": _board,
        "tokens": _tokens,
        "rules": _rules,
        "score": _score,
        "calibration": _calibration,
    }
    return makers[component](order)


def cutouts(component: str, order: Order) -> tuple[str, str, list[Cutout]]:
    """The deck or the aid cards: a name for files, a title, and the cards."""
    if component == "aid":
        from printkit.components import aid

        faces = aid.faces(order.levels, order.house_rules)
        return "aid", _("Aid cards"), [Cutout(face.key, face, aid.back()) for face in faces]
    cards = [
        Cutout(
            card.id,
            Piece(card.role.id, role_name(card.role), partial(draw_face, role=card.role, pictures=order.pictures)),
            Piece(
                f"back-{card.value}",
                _("Corpse worth {n}F").format(n=card.value),
                partial(draw_back, rank=card.rank, value=card.value),
            ),
        )
        for card in order.cards
    ]
    if order.deal:
        return (
            f"deck-maurice-{_level_word(order.deal.level)}-{_word(order.deal.seed)}",
            _deal_title(order.deal.seed),
            cards,
        )
    return ("deck", _("Cards"), cards) if len(cards) == len(CARDS) else ("deck-reprint", _("Reprint"), cards)


def _deal_title(seed: str) -> str:
    """The margin names the seed, if it can."""
    fits = len(seed) <= 20 and not fonts.lacking(seed, "regular")
    return _("His deal for “{seed}”").format(seed=seed) if fits else _("His deal")


def _word(text: str) -> str:
    """A user's text in a file name. Where much of it is lost, a checksum keeps two texts from sharing a file."""
    word = slug(text)
    if word.replace("-", " ") == text.lower().replace("-", " "):
        return word
    return f"{word}-{crc32(text.encode('utf-8', 'replace')):08x}".lstrip("-")


def _level_word(level: Level) -> str:
    """A level of the user's that is named like a published one does not take that one's file."""
    return f"custom-{_word(level.name)}" if LEVELS.get(slug(level.name), level) != level else _word(level.name)


def _cards(component: str, order: Order) -> list[Document]:
    name, title, cards = cutouts(component, order)
    if order.for_shop:
        return [Document(name, title, shop_pages(cards, order.press))]
    return [Document(name, title, home_pages(cards, order.press, title), order.press.sides.duplex)]


def _setup(order: Order) -> list[Document]:
    from printkit.components.deal_order import draw_deal
    from printkit.components.setup import draw_setup
    from referee.rules.deals import deal

    made = []
    for level in order.levels:
        name = f"setup-{_level_word(level)}"
        pages = [
            Page(
                order.press.paper,
                partial(draw_setup, level=level, house_rules=order.house_rules, seed=order.seed),
                _("Setup"),
            )
        ]
        if order.seed:
            name += f"-{_word(order.seed)}"
            pages.append(Page(order.press.paper, partial(draw_deal, deal=deal(level, order.seed)), _("The deal")))
        made.append(Document(name, _("Setup ({level})").format(level=level_name(level)), pages))
    return made


def _tiled(name: str, title: str, draw: Callable[[Pen], None], order: Order) -> list[Document]:
    from printkit.components.places import SIZE, enlargement
    from printkit.tiling import tiled_pages

    return [Document(name, title, tiled_pages(draw, SIZE, enlargement(order.press.card), order.press, title))]


def _mat(order: Order) -> list[Document]:
    from printkit.components.mat import draw_mat

    return _tiled("mat", _("His side"), draw_mat, order)


def _board(order: Order) -> list[Document]:
    from printkit.components.board import draw_board

    return _tiled("board", _("Your side"), draw_board, order)


def _tokens(order: Order) -> list[Document]:
    from printkit.components.tokens import draw_tokens

    page = Page(order.press.paper, partial(draw_tokens, kind=order.press.marks))
    return [Document("tokens", _("Checks and tokens"), [page])]


def _rules(order: Order) -> list[Document]:
    from printkit.components import leaflet

    pages = [Page(order.press.paper, draw, bookmark) for bookmark, draw in leaflet.pages()]
    if order.press.sides is Sides.FRONTS_THEN_BACKS:
        pages = pages[::2] + pages[1::2]
    sides = Sides.LONG_EDGE if order.press.sides is Sides.SHORT_EDGE else order.press.sides  # it reads like a book
    return [Document("rules", _("Rules"), pages, sides.duplex)]


def _score(order: Order) -> list[Document]:
    from printkit.components.score import draw_score

    return [Document("score", _("Score sheet"), [Page(order.press.paper, draw_score)])]


def _calibration(order: Order) -> list[Document]:
    from printkit.components import calibration

    press = order.press if order.press.sides.on_both else order.press._replace(sides=Sides.LONG_EDGE)
    pages = [Page(press.paper, partial(draw, press=press)) for draw in (calibration.draw_front, calibration.draw_back)]
    return [Document("calibration", _("Calibration"), pages, press.sides.duplex)]
