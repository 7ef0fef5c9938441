"""One run of `maurice print`: options into an order, and the order into files."""

from pathlib import Path
from typing import NamedTuple

import click
from click.core import ParameterSource

from printkit.cli.idle_options import given_flags, idle_options
from printkit.cli.out_folder import OutFolder
from printkit.cli.progress import shown
from printkit.cli.selection import MAURICE, chosen_cards, terms_of
from printkit.components.face import Pictures
from printkit.formats.advice import advice, shop_advice
from printkit.formats.catalogue import COMPONENTS, KIT, cards_among, need_a_seed
from printkit.formats.files import Output, files_of
from printkit.formats.pictures import pictures_in, read_pictures, shown_by
from printkit.formats.print_order import BACKS_FIRST, SHOP_BLEED, SHOPS, Format, PrintOrder
from printkit.layout import lengths
from printkit.layout.geometry import Size
from printkit.layout.layout_file import read_layout, starting_copy
from printkit.layout.themes import THEMES, Layout, built_in
from printkit.sheets import saved_offsets
from printkit.sheets.saved_offsets import Calibration
from printkit.sheets.settings import Marks, MarksOn, PrintSettings, Sides
from referee.cli.options import echo_json
from referee.errors import WrongCall
from referee.locale import _
from referee.rules.cards import CARDS
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.seeds import made_up_seed
from referee.words.retyping import retyping_warning
from referee.words.sharing import code_is_no_seed
from referee.words.text import fold, labelled, printable


class Options(NamedTuple):
    components: tuple[str, ...]
    paper: str
    margin: str | None
    out: Path
    theme: str | None
    sides: str
    marks: str
    marks_on: str
    card_size: str
    bleed: str | None
    offset: str | None
    save_offset: bool
    shift: str | None
    print_shop: bool
    shop: str | None
    only: tuple[str, ...]
    levels: tuple[Level, ...]
    seed: str | None
    deck: str | None
    deals: int | None
    site: str | None
    house_rules: frozenset[HouseRule]
    layout: Path | None
    art: Path | None
    format: str
    sheets_url: tuple[str, ...]
    dpi: int
    as_json: bool


def run(options: Options) -> None:
    options = _for_the_shop(options)
    components = _components(options)
    folder = options.out.expanduser()
    if "layout" in components:
        _write_layout(options, components, folder)
        return
    _refuse_contradictions(options, components)
    if _is_for_maurice(options) or (not (options.seed or options.deck) and need_a_seed(components)):
        options = options._replace(seed=options.seed or made_up_seed())
        _tell(labelled(_("Seed"), options.seed or ""))
    order, format = _order(options, components), Format(options.format)
    _warn_of(idle_options(components, order, format))
    if order.levels and components == ("deck",) and not order.for_maurice:
        _tell(_("These cards are the same at every level. For Maurice's own deck at a level, print maurice-deck."))
    files = [
        file for name in shown(components, _("Drawing")) for file in files_of(name, order, format, options.dpi, folder)
    ]
    shows_the_seed = order.for_maurice or any("seed" in COMPONENTS[id].options for id in components)
    if shows_the_seed and (warning := retyping_warning(order.seed or "")):
        _warn(warning)
    _write(files, folder, options.as_json, slow=format is not Format.PDF)
    if options.save_offset:
        saved_offsets.save(order.settings.sides, Calibration(order.settings.offset, order.settings.shift))
        message = _("The offset, X = {:g} mm and Y = {:g} mm, is saved for --sides {sides}, in {path}.")
        _tell(message.format(*order.settings.offset, sides=options.sides, path=saved_offsets.printer_file()))
        if any(order.settings.shift):
            _tell(_("The shift {:g},{:g} is saved with it.").format(*order.settings.shift))
    _advise(components, order, format, options.dpi)


def _components(options: Options) -> tuple[str, ...]:
    """Each once, in the order named. With --only, the kit is the deck."""
    kit = ("deck",) if options.only else KIT
    named = (kit if name == "kit" else (name,) for name in options.components or ("kit",))
    return tuple(dict.fromkeys(name for names in named for name in names))


def _advise(components: tuple[str, ...], order: PrintOrder, format: Format, dpi: int) -> None:
    has_cards = bool(cards_among(components))
    if format is Format.PDF:
        for line in advice(components, order):
            _tell(line)
    if format is Format.TTS and has_cards and order.sheets_online:
        _tell(_("Upload the sheets, then copy the .json files into Tabletop Simulator's Saves/Saved Objects folder."))
    elif format is Format.TTS and has_cards:
        _tell(_("Copy the .json files into Tabletop Simulator's Saves/Saved Objects folder; leave the pictures here."))
    elif order.for_shop and has_cards:
        for line in shop_advice(order, format, dpi):
            _tell(line)


def _tell(message: str) -> None:
    click.echo(printable(message), err=True)


def _warn(text: str) -> None:
    _tell(_("Warning: {text}").format(text=text))


def _warn_of(idle_flags: list[str]) -> None:
    for flag in idle_flags:
        _warn(_("{option} changes nothing in this print.").format(option=flag))


def _for_the_shop(options: Options) -> Options:
    if options.shop is None:
        return options
    sized = click.get_current_context().get_parameter_source("card_size") is ParameterSource.COMMANDLINE
    if sized or options.bleed is not None:
        raise WrongCall(_("--shop sets the card size and the bleed. To choose your own, use --print-shop instead."))
    card_size, bleed = SHOPS[options.shop]
    return options._replace(print_shop=True, card_size=card_size, bleed=bleed)


def _refuse_contradictions(options: Options, components: tuple[str, ...]) -> None:
    if options.deck and (options.deals or "deals" in components or _is_for_maurice(options)):
        raise WrongCall(code_is_no_seed(options.deck))
    if len(options.sheets_url) == 2 and len(cards_among(components)) > 1:
        raise WrongCall(_("Two addresses serve one set of cards. Print each set apart, with its own."))
    if options.save_offset and options.offset is None:
        raise WrongCall(_("--save-offset has nothing to save. Add the offset, like --offset=1.5,-0.5."))
    if options.offset is not None and (options.print_shop or not Sides(options.sides).on_both):
        raise WrongCall(_("--offset moves the backs of two-sided sheets, and these have none. Leave it out."))
    if "calibration" in options.components and not Sides(options.sides).on_both:
        raise WrongCall(_("These sheets are printed on one side, so they need no calibration. Leave --sides out."))
    if options.print_shop and options.sides == Sides.FOLD:
        raise WrongCall(_("--print-shop puts one card on a page, with nothing to fold. Leave out one of the two."))
    if options.only and "deck" not in components:
        raise WrongCall(_("--only chooses among the cards of the deck. Use it with “print deck”."))


def _order(options: Options, components: tuple[str, ...]) -> PrintOrder:
    layout = _layout(options)
    if options.margin is not None:
        layout = layout.with_margin(lengths.margin(options.margin))
    offset, shift = _calibration(options, components)
    settings = PrintSettings(
        paper=lengths.paper(options.paper, layout.papers),
        card=lengths.card_size(options.card_size, layout.card_sizes),
        margin=layout.margin,
        sides=Sides(options.sides),
        marks=Marks(options.marks),
        bleed=lengths.bleed(options.bleed) if options.bleed is not None else SHOP_BLEED * options.print_shop,
        offset=offset,
        shift=shift,
        marks_on=MarksOn(options.marks_on),
    )
    for_maurice = _is_for_maurice(options)
    is_reprint = options.only and not for_maurice
    cards = chosen_cards(terms_of(options.only) or [""]) if is_reprint else tuple(CARDS.values())
    pictures = _pictures(options, components, layout, settings.card)
    return PrintOrder(
        layout,
        settings,
        options.levels,
        options.seed,
        options.house_rules,
        cards,
        for_maurice,
        pictures,
        options.print_shop,
        options.deals,
        options.site,
        options.sheets_url,
        options.shop in BACKS_FIRST,
        options.deck,
    )


def _pictures(options: Options, components: tuple[str, ...], layout: Layout, card: Size) -> Pictures:
    if not options.art or not any("art" in COMPONENTS[id].options for id in components):
        return {}
    warnings: list[str] = []
    found = pictures_in(options.art.expanduser(), warnings.append)
    files = [(subject, path) for subject, path in found.items() if shown_by(subject) in components]
    pictures = read_pictures(shown(files, _("Preparing pictures")), layout, card, options.dpi, warnings.append)
    for warning in warnings:
        _warn(warning)
    return pictures


def _layout(options: Options) -> Layout:
    if options.layout is None:
        return built_in(options.theme or THEMES[0])
    return read_layout(options.layout.expanduser(), options.theme)


def _calibration(options: Options, components: tuple[str, ...]) -> Calibration:
    """What is given comes before what was saved. An offset of nothing is for another printer, unless it is saved."""
    offset = None if options.offset is None else lengths.move(options.offset, "--offset")
    shift = None if options.shift is None else lengths.move(options.shift, "--shift")
    two_sided = any("offset" in COMPONENTS[id].options for id in components) and Sides(options.sides).on_both
    on_sheets = two_sided and not options.print_shop and options.format == Format.PDF
    saved = saved_offsets.read() if options.save_offset or (on_sheets and offset != (0, 0)) else {}
    kept = saved.get(options.sides, Calibration())
    if offset is None and saved and options.sides not in saved:
        message = _(
            "An offset is saved for --sides {ways} only. If these backs miss, print the calibration page this way."
        )
        _tell(message.format(ways=", ".join(saved)))
    if offset is None and any(kept.offset):
        _tell(_("Using the saved offset {:g},{:g}. For another printer, add --offset=0,0.").format(*kept.offset))
    if shift is None and any(kept.shift):
        _tell(_("Using the saved shift {:g},{:g}. To do without it, add --shift=0,0.").format(*kept.shift))
    return Calibration(offset or kept.offset, shift or kept.shift)


def _is_for_maurice(options: Options) -> bool:
    return [fold(term) for term in terms_of(options.only)] == [MAURICE]


def _write(files: list[Output], path: Path, as_json: bool, slow: bool = False) -> None:
    """Paths are listed once the progress bar is done, and also when a later file fails."""
    folder = OutFolder(path)
    folder.refuse_others_files(files)
    try:
        for file in shown(files, _("Making pictures")) if slow else files:
            folder.write(file)
        folder.remove_stale_pages(files)
    finally:
        if as_json:
            echo_json({"files": [str(written) for written in folder.written]})
        else:
            for written in folder.written:
                click.echo(printable(str(written)))
        for remark in folder.remarks():
            _tell(remark)


def _write_layout(options: Options, components: tuple[str, ...], folder: Path) -> None:
    if len(components) > 1:
        raise WrongCall(_("“layout” writes a file to change, not to print. Ask for it by itself."))
    _refuse_contradictions(options, ())
    _warn_of(given_flags())
    theme = options.theme or THEMES[0]
    path, content = folder / f"layout-{theme}.toml", starting_copy(theme).encode()
    _write([Output(path.name, lambda: content)], folder, options.as_json)
    _tell(_("Change it in a text editor, then print with --layout {path}").format(path=path))
