"""One run of `maurice print`: options into an order, and the order into files."""

from pathlib import Path
from typing import NamedTuple

import click

from printkit.cli.idle_options import idle_options
from printkit.cli.progress import shown
from printkit.cli.selection import MAURICE, chosen_cards, terms_of
from printkit.components.face import Pictures
from printkit.formats.advice import advice
from printkit.formats.files import Output, files_of
from printkit.formats.pictures import pictures_in, read_pictures
from printkit.formats.print_order import CARD_COMPONENTS, PRINTED, SHOP_BLEED, Format, PrintOrder
from printkit.layout import lengths
from printkit.layout.geometry import Point
from printkit.layout.layout_file import read_layout, starting_copy
from printkit.layout.themes import THEMES, Layout, built_in
from printkit.sheets import saved_offsets
from printkit.sheets.settings import Marks, PrintSettings, Sides
from referee.cli.options import echo_json, level_was_chosen
from referee.errors import Problem, WrongCall
from referee.locale import _
from referee.rules.cards import CARDS, Card
from referee.rules.deals import Deal, deal
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.seeds import made_up_seed
from referee.storage.whole_files import write_or_explain
from referee.words.retyping import retyping_warning
from referee.words.text import fold, labelled, printable


class Options(NamedTuple):
    component: str
    paper: str
    out: Path
    theme: str | None
    sides: str
    marks: str
    card_size: str
    bleed: str | None
    offset: str | None
    save_offset: bool
    shift: str | None
    print_shop: bool
    only: tuple[str, ...]
    level: Level
    seed: str | None
    deals: int
    site: str | None
    house_rules: frozenset[HouseRule]
    layout: Path | None
    art: Path | None
    format: str
    dpi: int
    as_json: bool


def run(options: Options) -> None:
    _refuse_contradictions(options)
    folder = options.out.expanduser()
    components = PRINTED if options.component == "kit" else (options.component,)
    if options.only and options.component == "kit":
        components = ("deck",)
    on_sheets = options.format == Format.PDF and not options.print_shop
    for flag in idle_options(components, on_sheets, _is_for_maurice(options), bool(options.seed)):
        _warn(_("{option} changes nothing in this print.").format(option=flag))
    if options.component == "layout":
        _write_layout(folder, options.theme or THEMES[0], options.as_json)
        return
    if options.component == "deals" and not options.seed:
        options = options._replace(seed=made_up_seed())
        _tell(labelled(_("Seed"), options.seed or ""))
    order, format = _order(options, components), Format(options.format)
    files = [
        file for name in shown(components, _("Drawing")) for file in files_of(name, order, format, options.dpi, folder)
    ]
    if (order.deal or {"setup", "deals"} & set(components)) and (warning := retyping_warning(order.seed or "")):
        _warn(warning)
    _write(files, folder, options.as_json, slow=format is not Format.PDF)
    if options.save_offset:
        saved_offsets.save(order.settings.sides, order.settings.offset)
        message = _("The offset, X = {:g} mm and Y = {:g} mm, is saved for --sides {sides}, in {path}.")
        _tell(message.format(*order.settings.offset, sides=options.sides, path=saved_offsets.printer_file()))
    if format is Format.PDF:
        for line in advice(components, order):
            _tell(line)
    elif format is Format.TTS and set(components) & set(CARD_COMPONENTS):
        _tell(_("Copy the .json files into Tabletop Simulator's Saves/Saved Objects folder; leave the pictures here."))


def _tell(message: str) -> None:
    click.echo(printable(message), err=True)


def _warn(text: str) -> None:
    _tell(_("Warning: {text}").format(text=text))


def _refuse_contradictions(options: Options) -> None:
    if options.save_offset and options.offset is None:
        raise WrongCall(_("--save-offset has nothing to save. Add the offset, like --offset=1.5,-0.5."))
    if options.offset is not None and (options.print_shop or not Sides(options.sides).on_both):
        raise WrongCall(_("--offset moves the backs of two-sided sheets, and these have none. Leave it out."))
    if options.component == "calibration" and not Sides(options.sides).on_both:
        raise WrongCall(_("These sheets are printed on one side, so they need no calibration. Leave --sides out."))
    if options.print_shop and options.sides == Sides.FOLD:
        raise WrongCall(_("--print-shop puts one card on a page, with nothing to fold. Leave out one of the two."))
    if options.only and options.component not in ("deck", "kit"):
        raise WrongCall(_("--only chooses among the cards of the deck. Use it with “print deck”."))


def _order(options: Options, components: tuple[str, ...]) -> PrintOrder:
    layout = _layout(options)
    settings = PrintSettings(
        paper=layout.paper(options.paper),
        card=lengths.card_size(options.card_size, layout.card_sizes),
        margin=layout.margin,
        sides=Sides(options.sides),
        marks=Marks(options.marks),
        bleed=lengths.bleed(options.bleed) if options.bleed is not None else SHOP_BLEED * options.print_shop,
        offset=_offset(options, components),
        shift=(0, 0) if options.shift is None else lengths.move(options.shift, "--shift"),
    )
    levels = (options.level,) if level_was_chosen() else tuple(LEVELS.values())
    cards, dealt = _cards(options)
    pictures: Pictures = {}
    if options.art and "deck" in components:
        warnings: list[str] = []
        files = list(pictures_in(options.art.expanduser(), warnings.append).items())
        pictures = read_pictures(
            shown(files, _("Preparing pictures")), layout, settings.card, options.dpi, warnings.append
        )
        for warning in warnings:
            _warn(warning)
    return PrintOrder(
        layout,
        settings,
        levels,
        options.seed,
        options.house_rules,
        cards,
        dealt,
        pictures,
        options.print_shop,
        options.deals,
        options.site,
    )


def _layout(options: Options) -> Layout:
    if options.layout is None:
        return built_in(options.theme or THEMES[0])
    return read_layout(options.layout.expanduser(), options.theme)


def _offset(options: Options, components: tuple[str, ...]) -> Point:
    if options.offset is not None:
        return lengths.move(options.offset, "--offset")
    two_sided = set(components) & {*CARD_COMPONENTS, "calibration"} and Sides(options.sides).on_both
    if not two_sided or options.print_shop or options.format != Format.PDF:
        return 0, 0
    saved = saved_offsets.read()
    if saved and options.sides not in saved:
        message = _(
            "An offset is saved for --sides {ways} only. If these backs miss, print the calibration page this way."
        )
        _tell(message.format(ways=", ".join(saved)))
    offset = saved.get(options.sides, (0, 0))
    if any(offset):
        _tell(_("Using the saved offset {:g},{:g}. For another printer, add --offset=0,0.").format(*offset))
    return offset


def _is_for_maurice(options: Options) -> bool:
    return [fold(term) for term in terms_of(options.only)] == [MAURICE]


def _cards(options: Options) -> tuple[tuple[Card, ...], Deal | None]:
    if not options.only:
        return tuple(CARDS.values()), None
    if not _is_for_maurice(options):
        return chosen_cards(terms_of(options.only) or [""]), None
    dealt = deal(options.level, options.seed or made_up_seed())
    _tell(labelled(_("Seed"), dealt.seed))
    return dealt.order, dealt


def _write(files: list[Output], folder: Path, as_json: bool, slow: bool = False) -> None:
    """Paths are listed once the progress bar is done, and also when a later file fails."""
    written = []
    try:
        for file in shown(files, _("Making pictures")) if slow else files:
            write_or_explain(folder / file.name, file.content())
            written.append(folder / file.name)
    finally:
        if as_json:
            echo_json({"files": [str(path) for path in written]})
        else:
            for path in written:
                click.echo(printable(str(path)))


def _write_layout(folder: Path, theme: str, as_json: bool) -> None:
    path, content = folder / f"layout-{theme}.toml", starting_copy(theme).encode()
    if path.is_file() and path.read_bytes() != content:
        raise Problem(
            _("{path} is already there, and may hold your changes. Rename it, or use --out.").format(path=path)
        )
    _write([Output(path.name, lambda: content)], folder, as_json)
    _tell(_("Change it in a text editor, then print with --layout {path}").format(path=path))
