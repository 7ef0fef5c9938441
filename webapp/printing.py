"""The print form's fields as an order, and the order as PDFs. Importing this loads reportlab."""

import re
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from printkit.formats import pdf
from printkit.formats.advice import how_to_print
from printkit.formats.catalogue import COMPONENTS, KIT, need_a_seed
from printkit.formats.print_order import PrintOrder
from printkit.formats.site_address import site_address
from printkit.layout import lengths
from printkit.layout.themes import THEMES, theme_layout
from printkit.sheets import saved_offsets
from printkit.sheets.saved_offsets import Calibration
from printkit.sheets.settings import CutMarks, MarksOn, PrintSettings, Sides
from referee import limits
from referee.errors import BadArgumentError
from referee.links.fields import QueryFields
from referee.links.reading import choice_in, deal_in, house_rules_in, level_in
from referee.links.writing import Pairs, level_pairs, rule_pairs
from referee.locale import LANGUAGES, _, language, using_language
from referee.rules.house_rules import HouseRule
from referee.rules.levels import NORMAL, Level
from referee.seeds import random_seed
from referee.steps import Steps, finish
from referee.words.sharing import code_is_no_seed
from webapp.exchange import Download

PAPERS = ("a4", "letter")  # those of the ready-made kits
EVERY_LEVEL = "all"
BOX, DEALS = "box", "deals"  # These have forms of their own.
TICKED = tuple(id for id in COMPONENTS if id not in (BOX, DEALS))


class PrintForm(NamedTuple):
    """What the form asks for. The defaults are the usual kit."""

    language: str
    paper: str = PAPERS[0]
    pieces: tuple[str, ...] = KIT
    theme: str = THEMES[0]
    sides: Sides = Sides.LONG_EDGE
    level: Level | None = None
    seed: str | None = None
    house_rules: frozenset[HouseRule] = frozenset()
    card_size: str = "poker"
    calibration: Calibration | None = None
    deals: int | None = None
    site: str | None = None
    marks: CutMarks = CutMarks.CROP
    marks_on: MarksOn = MarksOn.FRONTS
    margin: float | None = None
    deck: str | None = None  # a code, in place of the seed

    @property
    def offset_fields(self) -> dict[str, str]:
        right, down = (f"{moved:g}" for moved in self.calibration.offset) if self.calibration else ("", "")
        return {"right": right, "down": down}

    @property
    def pairs(self) -> Pairs:
        words = {"language": self.language, "paper": self.paper, "theme": self.theme, "sides": self.sides}
        words |= {"card-size": self.card_size, "seed": self.seed or self.deck or ""}
        words |= self.offset_fields
        words |= {"count": str(self.deals or ""), "site": self.site or ""}
        words |= {"marks": self.marks} if self.marks is not CutMarks.CROP else {}
        words |= {"marks-on": self.marks_on} if self.marks_on is not MarksOn.FRONTS else {}
        words |= {"margin": f"{self.margin:g}"} if self.margin is not None else {}
        level = level_pairs(self.level) if self.level else []
        pieces = [("piece", piece) for piece in self.pieces]
        return [*pieces, *(pair for pair in words.items() if pair[1]), *level, *rule_pairs(self.house_rules)]


class Printed(NamedTuple):
    piece: str
    title: str
    pages: int
    how: str
    file: Download


_last_print: dict[object, list[Printed]] = {}  # Its files are downloaded one at a time.


def print_form_in(fields: QueryFields) -> PrintForm:
    def word(name: str, known: tuple[str, ...], default: str = "") -> str:
        return choice_in(fields, name, {word: word for word in known}, default or known[0])

    sides = Sides(word("sides", tuple(Sides)))
    one_level = fields["difficulty"] != EVERY_LEVEL and ("difficulty" in fields or "values" in fields)
    pieces = tuple(piece for piece in COMPONENTS if piece in fields.all("piece"))
    level, seed, deck = deal_in(fields, level_in(fields) if one_level else NORMAL)
    count = _count(fields["count"].strip())
    if deck and (count or DEALS in pieces):
        raise BadArgumentError(code_is_no_seed(deck))
    return PrintForm(
        word("language", LANGUAGES, language()),
        word("paper", tuple(theme_layout(THEMES[0]).papers)),
        pieces,
        word("theme", THEMES),
        sides,
        level if one_level or deck else None,
        seed or (random_seed() if need_a_seed(pieces) and not deck else None),
        house_rules_in(fields),
        word("card-size", tuple(theme_layout(THEMES[0]).card_sizes)),
        _calibration(fields, sides),
        count,
        site_address(fields["site"]) if fields["site"].strip() else None,
        CutMarks(word("marks", tuple(CutMarks))),
        MarksOn(word("marks-on", tuple(MarksOn))),
        lengths.parse_margin(fields["margin"]) if fields["margin"].strip() else None,
        deck,
    )


def _count(text: str) -> int | None:
    if text and not (re.fullmatch("[0-9]{1,4}", text) and 0 < int(text) <= limits.BOOKLET):
        raise BadArgumentError(
            _("A print holds from 1 to {most} deals. Give such a number.").format(most=limits.BOOKLET)
        )
    return int(text) if text else None


def _calibration(fields: QueryFields, sides: Sides) -> Calibration | None:
    """Left blank, it is the one that the terminal saved. As there, an offset of nothing sets that one aside."""
    right, down = fields["right"].strip(), fields["down"].strip()
    if not sides.is_two_sided:
        return None
    if not (right or down):
        return saved_offsets.read().get(sides)
    try:
        offset = lengths.parse_offset(f"{right or 0};{down or 0}", "")
    except BadArgumentError:
        message = _("The backs can be moved by {most} mm at most. Give each distance as a number, like -1.5.")
        raise BadArgumentError(message.format(most=lengths.MAX_OFFSET)) from None
    saved = saved_offsets.read().get(sides, Calibration())
    return saved._replace(offset=offset) if any(offset) or offset == saved.offset else Calibration()


def order_of(filled: PrintForm) -> PrintOrder:
    layout = (
        theme_layout(filled.theme) if filled.margin is None else theme_layout(filled.theme).with_margin(filled.margin)
    )
    card = layout.card_sizes[filled.card_size]
    offset, shift = filled.calibration or Calibration()
    settings = PrintSettings(
        layout.paper(filled.paper),
        card,
        layout.margin,
        filled.sides,
        filled.marks,
        offset=offset,
        shift=shift,
        marks_on=filled.marks_on,
    )
    levels = (filled.level,) if filled.level else ()
    return PrintOrder(
        layout,
        settings,
        levels,
        filled.seed,
        filled.house_rules,
        deals=filled.deals,
        site=filled.site,
        deck=filled.deck,
    )


def printed(filled: PrintForm) -> list[Printed]:
    return finish(printed_in_steps(filled))


def printed_in_steps(filled: PrintForm) -> Steps[list[Printed]]:
    """Make the PDFs, pausing after each page. They are in the form's language, and their advice in the one in use."""
    if not filled.pieces:
        raise BadArgumentError(_("Nothing is picked. Tick at least one piece."))
    key, order, made = (filled, language()), order_of(filled), []
    if key in _last_print:
        return _last_print[key]
    for piece in filled.pieces:
        with using_language(filled.language):
            documents = COMPONENTS[piece].documents(order)
        for described, document in zip(COMPONENTS[piece].documents(order), documents, strict=True):
            data = yield from _in_language(filled.language, pdf.render_in_steps(document, order.layout))
            file = Download(f"{document.name}.pdf", "application/pdf", data)
            made.append(Printed(piece, described.title, len(document.pages), how_to_print(piece, order), file))
    _last_print.clear()
    _last_print[key] = made
    return made


def _in_language(code: str, steps: Steps[bytes]) -> Steps[bytes]:
    """Take each step in a language. Other requests are answered between two steps, so it cannot be set just once."""
    while True:
        with using_language(code):
            try:
                next(steps)
            except StopIteration as stop:
                return bytes(stop.value)
        yield


def zipped(filled: PrintForm, made: list[Printed]) -> Download:
    archive = BytesIO()
    with ZipFile(archive, "w") as packed:
        for each in made:
            packed.writestr(ZipInfo(each.file.name), each.file.data, ZIP_DEFLATED)  # undated, so always the same
    return Download(f"maurice-{filled.language}-{filled.paper}.zip", "application/zip", archive.getvalue())
