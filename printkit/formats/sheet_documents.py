"""Builds the PDF documents of the components that are not cards."""

import math
from collections.abc import Sequence
from functools import partial

from printkit.components import calibration, challenge, leaflet, strips
from printkit.components.annex_table import draw_annexes
from printkit.components.board import board
from printkit.components.cut_outs import draw_cut_outs
from printkit.components.deal_page import draw_deal_page
from printkit.components.mat import mat
from printkit.components.rule_sheet import draw_rule_sheet
from printkit.components.score import draw_score
from printkit.components.setup import SetupStrip, draw_setup
from printkit.components.stacking import draw_sorting_page
from printkit.components.tokens import draw_tokens
from printkit.formats.file_names import level_name_part, name_part
from printkit.formats.pdf import PdfDocument
from printkit.formats.print_order import PrintOrder
from printkit.sheets.page import PrintPage
from printkit.sheets.settings import PrintSides
from printkit.sheets.tiling import LargePiece, tiled_pages
from referee.locale import _
from referee.rules.cards import Guest
from referee.rules.deals import deal
from referee.rules.deck_codes import decode_deck
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.setup import Mode, Setup
from referee.seeds import CHALLENGE, numbered_seeds
from referee.words.effects import annexes_title
from referee.words.names import level_name
from referee.words.stacking import sort_title


def setup_documents(order: PrintOrder) -> list[PdfDocument]:
    return [_setup(order, level) for level in order.levels_or_all]


def _setup(order: PrintOrder, level: Level, others: Sequence[PrintPage] = ()) -> PdfDocument:
    """Return a level's setup document, followed by the pages `others`.

    A seed adds the pages that stack its deal, as another method.
    """
    title, pages = _("Setup ({level})").format(level=level_name(level)), [*_setup_pages(order, level), *others]
    if order.seed:
        stacked = Setup(Mode.STACKED, level, order.seed, order.house_rules)
        pages += [_sorting_page(order), _deal_page(_("The deal"), stacked, order)]
    deal_name = order.seed or order.deck
    return PdfDocument(
        f"setup-{level_name_part(level)}" + (f"-{name_part(deal_name)}" if deal_name else ""), title, pages
    )


def _setup_pages(order: PrintOrder, level: Level, count: int | None = None) -> list[PrintPage]:
    """Return the setup sheet and any pages of strips.

    The sheet itself holds a seed's strip, unless that is too long or there are `count` of them.
    """
    decks, strip, more = _maurice_decks(order, level, count), None, []
    if decks:
        title = _("deck {code}").format(code=order.deck) if order.deck else _("seed {seed}").format(seed=order.seed)
        is_on_the_sheet = not count and strips.fits_a_setup_sheet(level)
        strip = SetupStrip(title, strips.encode(level, decks) if is_on_the_sheet else None)
        more = [] if is_on_the_sheet else strips.pages(level, decks, order.settings.paper)
    draw = partial(draw_setup, level=level, house_rules=order.house_rules, strip=strip)
    return [PrintPage(order.settings.paper, draw, _("Setup")), *more]


def _maurice_decks(order: PrintOrder, level: Level, count: int | None) -> dict[str, Sequence[Guest]]:
    """Return Maurice's cards in each deal that is to be printed, by its seed or by its deck's code."""
    if order.deck:
        return {order.deck: decode_deck(level, order.deck)}
    if not order.seed:
        return {}
    seeds = numbered_seeds(order.seed, count) if count else [order.seed]
    return {seed: [card.guest for card in deal(level, seed).order] for seed in seeds}


def _sorting_page(order: PrintOrder) -> PrintPage:
    """Return the page that shows how to sort the cards before stacking a deal."""
    return PrintPage(order.settings.paper, draw_sorting_page, sort_title())


def strip_sheets(order: PrintOrder) -> list[PdfDocument]:
    """Return, for each level, a setup sheet with the coded strips of a seed, of numbered seeds or of a deck's code."""
    ending = name_part(order.seed or order.deck or "") + (f"_1-{order.deals}" if order.deals else "")
    return [
        PdfDocument(
            f"strips-{level_name_part(level)}-{ending}",
            _("Strips ({level})").format(level=level_name(level)),
            _setup_pages(order, level, order.deals),
        )
        for level in order.levels_or_normal
    ]


def _deal_page(title: str, setup: Setup, order: PrintOrder) -> PrintPage:
    """Return the page that shows how to stack one seed's deal."""
    return PrintPage(order.settings.paper, partial(draw_deal_page, title=title, setup=setup, site=order.site), title)


def challenge_booklets(order: PrintOrder) -> list[PdfDocument]:
    return [_challenge_booklet(order, level) for level in order.levels_or_normal]


def _challenge_booklet(order: PrintOrder, level: Level) -> PdfDocument:
    """Return a challenge's booklet: instructions, a page for each deal, the results sheets and the strips."""
    assert order.seed
    paper, count = order.settings.paper, order.deals or CHALLENGE
    numbers, seeds = range(1, count + 1), list(numbered_seeds(order.seed, count))
    setup = Setup(Mode.STACKED, level, order.seed, order.house_rules)
    instructions = partial(challenge.draw_instructions, setup=setup, count=count, has_codes=bool(order.site))
    pages = [PrintPage(paper, instructions, _("The challenge")), _sorting_page(order)]
    for number, seed in zip(numbers, seeds, strict=True):
        pages.append(_deal_page(_("Deal {n}").format(n=number), setup._replace(seed=seed), order))
    sheets = math.ceil(count / challenge.DEALS_A_SHEET)
    for nth in range(sheets):
        deals = numbers[count * nth // sheets : count * (nth + 1) // sheets]
        pages.append(PrintPage(paper, partial(challenge.draw_results, deals=deals), _("Results")))
    pages += strips.pages(level, _maurice_decks(order, level, count), paper)
    return PdfDocument(f"deals-{level_name_part(level)}-{name_part(order.seed)}", _("The challenge"), pages)


def _tiled(name: str, title: str, spread: LargePiece, order: PrintOrder) -> list[PdfDocument]:
    """Return the document of a piece that is larger than the paper, split over pages."""
    return [PdfDocument(name, title, tiled_pages(spread, order.settings, title))]


def mat_documents(order: PrintOrder) -> list[PdfDocument]:
    return _tiled("mat", _("Maurice's mat"), mat(order.settings.card), order)


def board_documents(order: PrintOrder) -> list[PdfDocument]:
    return _tiled("board", _("Your board"), board(order.settings.card), order)


def token_documents(order: PrintOrder) -> list[PdfDocument]:
    page = PrintPage(order.settings.paper, partial(draw_tokens, kind=order.settings.marks))
    return [PdfDocument("tokens", _("Checks and tokens"), [page])]


def leaflet_documents(order: PrintOrder) -> list[PdfDocument]:
    """Return the rules leaflet, with its pages in the order that --sides needs."""
    pages = [PrintPage(order.settings.paper, draw, bookmark) for bookmark, draw in leaflet.pages(order.house_rules)]
    if order.settings.sides is PrintSides.FRONTS_THEN_BACKS:
        pages = pages[::2] + pages[1::2]
    # The leaflet reads like a book, so it never flips on the short edge.
    sides = PrintSides.LONG_EDGE if order.settings.sides is PrintSides.SHORT_EDGE else order.settings.sides
    return [PdfDocument("rules", _("Rules"), pages, sides.duplex)]


def annex_table_documents(order: PrintOrder) -> list[PdfDocument]:
    return [PdfDocument("annexes", annexes_title(), [PrintPage(order.settings.paper, draw_annexes)])]


def box_documents(order: PrintOrder) -> list[PdfDocument]:
    return [_box_document(order, level) for level in order.levels_or_normal]


def _box_document(order: PrintOrder, level: Level) -> PdfDocument:
    """Return all that an owner of the game needs at a level: the setup, rules, cards to cut, mat and annexes."""
    pages = [
        PrintPage(order.settings.paper, partial(draw, level=level, rules=Rules.of(order.house_rules)), bookmark)
        for draw, bookmark in ((draw_rule_sheet, _("Rules")), (draw_cut_outs, _("Cards to cut")))
    ]
    for other in (*mat_documents(order), *annex_table_documents(order)):
        pages += [page._replace(bookmark=page.bookmark or other.title) for page in other.pages]
    setup, title = _setup(order, level, pages), _("To play with the box ({level})").format(level=level_name(level))
    return PdfDocument(setup.name.replace("setup", "box", 1), title, setup.pages)


def score_documents(order: PrintOrder) -> list[PdfDocument]:
    return [PdfDocument("score", _("Score sheet"), [PrintPage(order.settings.paper, draw_score)])]


def calibration_sheet(order: PrintOrder) -> list[PdfDocument]:
    """Return the two-sided page that measures a printer's offset between fronts and backs."""
    settings = (
        order.settings if order.settings.sides.is_two_sided else order.settings._replace(sides=PrintSides.LONG_EDGE)
    )
    pages = [
        PrintPage(settings.paper, partial(draw, settings=settings))
        for draw in (calibration.draw_front, calibration.draw_back)
    ]
    return [PdfDocument("calibration", _("Calibration"), pages, settings.sides.duplex)]
