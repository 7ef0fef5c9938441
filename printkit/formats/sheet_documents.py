"""The components that are not cards, as documents."""

from collections.abc import Callable
from functools import partial

from printkit.components import calibration, leaflet
from printkit.components.board import draw_board
from printkit.components.deal_order import draw_deal
from printkit.components.mat import draw_mat
from printkit.components.places import SIZE, enlargement
from printkit.components.score import draw_score
from printkit.components.setup import draw_setup
from printkit.components.tokens import draw_tokens
from printkit.drawing.pen import Pen
from printkit.formats.file_names import level_word, word
from printkit.formats.pdf import Document
from printkit.formats.print_order import PrintOrder
from printkit.sheets.page import Page
from printkit.sheets.settings import Sides
from printkit.sheets.tiling import tiled_pages
from referee.locale import _
from referee.rules.deals import deal
from referee.words.names import level_name


def _setup(order: PrintOrder) -> list[Document]:
    made = []
    for level in order.levels:
        name = f"setup-{level_word(level)}"
        pages = [
            Page(
                order.settings.paper,
                partial(draw_setup, level=level, house_rules=order.house_rules, seed=order.seed),
                _("Setup"),
            )
        ]
        if order.seed:
            name += f"-{word(order.seed)}"
            pages.append(Page(order.settings.paper, partial(draw_deal, deal=deal(level, order.seed)), _("The deal")))
        made.append(Document(name, _("Setup ({level})").format(level=level_name(level)), pages))
    return made


def _tiled(name: str, title: str, draw: Callable[[Pen], None], order: PrintOrder) -> list[Document]:
    return [Document(name, title, tiled_pages(draw, SIZE, enlargement(order.settings.card), order.settings, title))]


def _mat(order: PrintOrder) -> list[Document]:
    return _tiled("mat", _("His side"), draw_mat, order)


def _board(order: PrintOrder) -> list[Document]:
    return _tiled("board", _("Your side"), draw_board, order)


def _tokens(order: PrintOrder) -> list[Document]:
    page = Page(order.settings.paper, partial(draw_tokens, kind=order.settings.marks))
    return [Document("tokens", _("Checks and tokens"), [page])]


def _rules(order: PrintOrder) -> list[Document]:
    pages = [Page(order.settings.paper, draw, bookmark) for bookmark, draw in leaflet.pages()]
    if order.settings.sides is Sides.FRONTS_THEN_BACKS:
        pages = pages[::2] + pages[1::2]
    sides = (
        Sides.LONG_EDGE if order.settings.sides is Sides.SHORT_EDGE else order.settings.sides
    )  # it reads like a book
    return [Document("rules", _("Rules"), pages, sides.duplex)]


def _score(order: PrintOrder) -> list[Document]:
    return [Document("score", _("Score sheet"), [Page(order.settings.paper, draw_score)])]


def _calibration(order: PrintOrder) -> list[Document]:
    settings = order.settings if order.settings.sides.on_both else order.settings._replace(sides=Sides.LONG_EDGE)
    pages = [
        Page(settings.paper, partial(draw, settings=settings))
        for draw in (calibration.draw_front, calibration.draw_back)
    ]
    return [Document("calibration", _("Calibration"), pages, settings.sides.duplex)]


SHEETS: dict[str, Callable[[PrintOrder], list[Document]]] = {
    "setup": _setup,
    "mat": _mat,
    "board": _board,
    "tokens": _tokens,
    "rules": _rules,
    "score": _score,
    "calibration": _calibration,
}
