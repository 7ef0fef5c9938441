"""Reads the print form, and makes its PDFs. Importing this loads reportlab."""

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
from printkit.sheets.saved_offsets import PrinterCalibration
from printkit.sheets.settings import CutMarks, CutMarkSides, PrintSettings, PrintSides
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
from referee.words.sharing import code_is_no_seed_text
from webapp.exchange import Download

PAPERS = ("a4", "letter")  # those of the ready-made kits
EVERY_LEVEL = "all"
BOX, DEALS = "box", "deals"  # These have forms of their own.
CHECKBOX_PIECES = tuple(id for id in COMPONENTS if id not in (BOX, DEALS))


class PrintForm(NamedTuple):
    """What the form asks for. The defaults are the usual kit."""

    language: str
    paper: str = PAPERS[0]
    pieces: tuple[str, ...] = KIT
    theme: str = THEMES[0]
    sides: PrintSides = PrintSides.LONG_EDGE
    level: Level | None = None
    seed: str | None = None
    house_rules: frozenset[HouseRule] = frozenset()
    card_size: str = "poker"
    calibration: PrinterCalibration | None = None
    deals: int | None = None
    site: str | None = None
    marks: CutMarks = CutMarks.CROP
    marks_on: CutMarkSides = CutMarkSides.FRONTS
    margin: float | None = None
    deck: str | None = None  # a code, in place of the seed

    @property
    def offset_fields(self) -> dict[str, str]:
        """The offset of the cards' backs, as the text of its two fields."""
        right, down = (f"{distance:g}" for distance in self.calibration.offset) if self.calibration else ("", "")
        return {"right": right, "down": down}

    @property
    def pairs(self) -> Pairs:
        """The form's values as link fields."""
        values = {"language": self.language, "paper": self.paper, "theme": self.theme, "sides": self.sides}
        values |= {"card-size": self.card_size, "seed": self.seed or self.deck or ""}
        values |= self.offset_fields
        values |= {"count": str(self.deals or ""), "site": self.site or ""}
        values |= {"marks": self.marks} if self.marks is not CutMarks.CROP else {}
        values |= {"marks-on": self.marks_on} if self.marks_on is not CutMarkSides.FRONTS else {}
        values |= {"margin": f"{self.margin:g}"} if self.margin is not None else {}
        level = level_pairs(self.level) if self.level else []
        pieces = [("piece", piece) for piece in self.pieces]
        return [*pieces, *(pair for pair in values.items() if pair[1]), *level, *rule_pairs(self.house_rules)]


class PrintedFile(NamedTuple):
    """A PDF that has been made, with its title and the advice on how to print it."""

    piece: str
    title: str
    pages: int
    how: str  # the advice on printing it
    file: Download


_last_print: dict[object, list[PrintedFile]] = {}  # Its files are downloaded one at a time.


def print_form_in(fields: QueryFields) -> PrintForm:
    """Parse the print form. Raises BadArgumentError."""

    def word(name: str, known: tuple[str, ...], default: str = "") -> str:
        """Return a field's value, which must be one of those `known`."""
        return choice_in(fields, name, {word: word for word in known}, default or known[0])

    sides = PrintSides(word("sides", tuple(PrintSides)))
    one_level = fields["difficulty"] != EVERY_LEVEL and ("difficulty" in fields or "values" in fields)
    pieces = tuple(piece for piece in COMPONENTS if piece in fields.all("piece"))
    level, seed, deck = deal_in(fields, level_in(fields) if one_level else NORMAL)
    count = _parse_deal_count(fields["count"].strip())
    if deck and (count or DEALS in pieces):
        raise BadArgumentError(code_is_no_seed_text(deck))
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
        CutMarkSides(word("marks-on", tuple(CutMarkSides))),
        lengths.parse_margin(fields["margin"]) if fields["margin"].strip() else None,
        deck,
    )


def _parse_deal_count(text: str) -> int | None:
    if text and not (re.fullmatch("[0-9]{1,4}", text) and 0 < int(text) <= limits.BOOKLET):
        raise BadArgumentError(
            _("A print holds from 1 to {most} deals. Give such a number.").format(most=limits.BOOKLET)
        )
    return int(text) if text else None


def _calibration(fields: QueryFields, sides: PrintSides) -> PrinterCalibration | None:
    """Return the printer's calibration for the form's offset fields.

    Left blank, it is the one that the terminal saved. As in the terminal, an offset of zero sets the saved one aside.
    """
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
    saved = saved_offsets.read().get(sides, PrinterCalibration())
    return saved._replace(offset=offset) if any(offset) or offset == saved.offset else PrinterCalibration()


def order_of(form: PrintForm) -> PrintOrder:
    """Convert the print form into printkit's order."""
    layout = theme_layout(form.theme) if form.margin is None else theme_layout(form.theme).with_margin(form.margin)
    card = layout.card_sizes[form.card_size]
    offset, shift = form.calibration or PrinterCalibration()
    settings = PrintSettings(
        layout.paper(form.paper),
        card,
        layout.margin,
        form.sides,
        form.marks,
        offset=offset,
        shift=shift,
        marks_on=form.marks_on,
    )
    levels = (form.level,) if form.level else ()
    return PrintOrder(
        layout,
        settings,
        levels,
        form.seed,
        form.house_rules,
        deals=form.deals,
        site=form.site,
        deck=form.deck,
    )


def make_pdfs(form: PrintForm) -> list[PrintedFile]:
    return finish(make_pdfs_in_steps(form))


def make_pdfs_in_steps(form: PrintForm) -> Steps[list[PrintedFile]]:
    """Make the PDFs, pausing after each page. They are in the form's language, and their advice in the one in use."""
    if not form.pieces:
        raise BadArgumentError(_("Nothing is picked. Tick at least one piece."))
    key, order, files = (form, language()), order_of(form), []
    if key in _last_print:
        return _last_print[key]
    for piece in form.pieces:
        with using_language(form.language):
            documents = COMPONENTS[piece].documents(order)
        for described, document in zip(COMPONENTS[piece].documents(order), documents, strict=True):
            data = yield from _in_language(form.language, pdf.render_in_steps(document, order.layout))
            file = Download(f"{document.name}.pdf", "application/pdf", data)
            files.append(PrintedFile(piece, described.title, len(document.pages), how_to_print(piece, order), file))
    _last_print.clear()
    _last_print[key] = files
    return files


def _in_language(code: str, steps: Steps[bytes]) -> Steps[bytes]:
    """Run each step in a language. Other requests are answered between two steps, so it cannot be set just once."""
    while True:
        with using_language(code):
            try:
                next(steps)
            except StopIteration as stop:
                return bytes(stop.value)
        yield


def zip_pdfs(form: PrintForm, files: list[PrintedFile]) -> Download:
    archive = BytesIO()
    with ZipFile(archive, "w") as zip_file:
        for each in files:
            zip_file.writestr(ZipInfo(each.file.name), each.file.data, ZIP_DEFLATED)  # undated, so always the same
    return Download(f"maurice-{form.language}-{form.paper}.zip", "application/zip", archive.getvalue())
