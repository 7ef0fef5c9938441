"""Runs `maurice print`: turns its options into a print order, and writes that order's files."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import click
from click.core import ParameterSource

from printkit.cli.out_folder import OutputFolder
from printkit.components.face import Pictures
from printkit.formats.advice import printing_advice, shop_advice
from printkit.formats.catalogue import COMPONENTS, DEAL_OPTIONS, KIT, Component, cards_among, need_a_seed
from printkit.formats.files import OutputFile, component_files
from printkit.formats.pictures import component_showing, pictures_in, read_pictures
from printkit.formats.print_order import BACKS_FIRST, SHOP_BLEED, SHOPS, OutputFormat, PrintOrder
from printkit.layout import lengths
from printkit.layout.geometry import Size
from printkit.layout.layout_file import read_layout, starting_copy
from printkit.layout.themes import THEMES, Layout, theme_layout
from printkit.sheets import saved_offsets
from printkit.sheets.saved_offsets import PrinterCalibration
from printkit.sheets.settings import CutMarks, CutMarkSides, PrintSettings, PrintSides
from referee.cli.options import echo_json
from referee.errors import BadArgumentError
from referee.locale import _
from referee.rules.cards import CARDS, ROLES, Card
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.seeds import random_seed
from referee.words.names import annex_words, role_words, type_words
from referee.words.retyping import retyping_warning
from referee.words.sharing import code_is_no_seed_text
from referee.words.text import did_you_mean, fold, labelled, printable

T = TypeVar("T")
_CARD_SHEET_OPTIONS = {"marks", "marks_on", "offset", "shift"}
_PAGE_OPTIONS = {"paper", "margin"}
_COMPONENT_OPTIONS = {name for component in COMPONENTS.values() for name in component.options}
_MAURICE = "maurice"


class PrintOptions(NamedTuple):
    """The options of `maurice print`, as click parsed them."""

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


def run(options: PrintOptions) -> None:
    """Draw and write every component that the options ask for, then say how to print them."""
    options = _apply_shop_preset(options)
    components = _components(options)
    folder = options.out.expanduser()
    if "layout" in components:
        _write_layout(options, components, folder)
        return
    _refuse_contradictions(options, components)
    if _is_only_maurice(options) or (not (options.seed or options.deck) and need_a_seed(components)):
        options = options._replace(seed=options.seed or random_seed())
        _inform(labelled(_("Seed"), options.seed or ""))
    order, format = _build_order(options, components), OutputFormat(options.format)
    _warn_of_ineffective(_ineffective_flags(components, order, format))
    if order.levels and components == ("deck",) and not order.for_maurice:
        _inform(_("These cards are the same at every level. For Maurice's own deck at a level, print maurice-deck."))
    files = [
        file
        for name in _with_progress(components, _("Drawing"))
        for file in component_files(name, order, format, options.dpi, folder)
    ]
    shows_the_seed = order.for_maurice or any("seed" in COMPONENTS[id].options for id in components)
    if shows_the_seed and (warning := retyping_warning(order.seed or "")):
        _warn(warning)
    _write_files(files, folder, options.as_json, slow=format is not OutputFormat.PDF)
    if options.save_offset:
        saved_offsets.save(order.settings.sides, PrinterCalibration(order.settings.offset, order.settings.shift))
        message = _("The offset, X = {:g} mm and Y = {:g} mm, is saved for --sides {sides}, in {path}.")
        _inform(message.format(*order.settings.offset, sides=options.sides, path=saved_offsets.printer_file()))
        if any(order.settings.shift):
            _inform(_("The shift {:g},{:g} is saved with it.").format(*order.settings.shift))
    _advise(components, order, format, options.dpi)


def _components(options: PrintOptions) -> tuple[str, ...]:
    """Return the ids of the components to print, each once, in the order named. With --only, the kit is the deck."""
    kit = ("deck",) if options.only else KIT
    named = (kit if name == "kit" else (name,) for name in options.components or ("kit",))
    return tuple(dict.fromkeys(name for names in named for name in names))


def _advise(components: tuple[str, ...], order: PrintOrder, format: OutputFormat, dpi: int) -> None:
    """Tell the user how to print the files, send them to a shop, or load them in Tabletop Simulator."""
    has_cards = bool(cards_among(components))
    if format is OutputFormat.PDF:
        for line in printing_advice(components, order):
            _inform(line)
    if format is OutputFormat.TTS and has_cards and order.sheets_online:
        _inform(_("Upload the sheets, then copy the .json files into Tabletop Simulator's Saves/Saved Objects folder."))
    elif format is OutputFormat.TTS and has_cards:
        _inform(
            _("Copy the .json files into Tabletop Simulator's Saves/Saved Objects folder; leave the pictures here.")
        )
    elif order.for_shop and has_cards:
        for line in shop_advice(order, format, dpi):
            _inform(line)


def _inform(message: str) -> None:
    """Print a message on stderr, since stdout lists the files."""
    click.echo(printable(message), err=True)


def _warn(text: str) -> None:
    _inform(_("Warning: {text}").format(text=text))


def _warn_of_ineffective(flags: list[str]) -> None:
    for flag in flags:
        _warn(_("{option} changes nothing in this print.").format(option=flag))


def _apply_shop_preset(options: PrintOptions) -> PrintOptions:
    """Return the options with the card size and bleed that --shop stands for."""
    if options.shop is None:
        return options
    sized = click.get_current_context().get_parameter_source("card_size") is ParameterSource.COMMANDLINE
    if sized or options.bleed is not None:
        raise BadArgumentError(
            _("--shop sets the card size and the bleed. To choose your own, use --print-shop instead.")
        )
    card_size, bleed = SHOPS[options.shop]
    return options._replace(print_shop=True, card_size=card_size, bleed=bleed)


def _refuse_contradictions(options: PrintOptions, components: tuple[str, ...]) -> None:
    """Raise a usage error if some options cannot be used together."""
    if options.deck and (options.deals or "deals" in components or _is_only_maurice(options)):
        raise BadArgumentError(code_is_no_seed_text(options.deck))
    if len(options.sheets_url) == 2 and len(cards_among(components)) > 1:
        raise BadArgumentError(_("Two addresses serve one set of cards. Print each set apart, with its own."))
    if options.save_offset and options.offset is None:
        raise BadArgumentError(_("--save-offset has nothing to save. Add the offset, like --offset=1.5,-0.5."))
    if options.offset is not None and (options.print_shop or not PrintSides(options.sides).is_two_sided):
        raise BadArgumentError(_("--offset moves the backs of two-sided sheets, and these have none. Leave it out."))
    if "calibration" in options.components and not PrintSides(options.sides).is_two_sided:
        raise BadArgumentError(
            _("These sheets are printed on one side, so they need no calibration. Leave --sides out.")
        )
    if options.print_shop and options.sides == PrintSides.FOLD:
        raise BadArgumentError(
            _("--print-shop puts one card on a page, with nothing to fold. Leave out one of the two.")
        )
    if options.only and "deck" not in components:
        raise BadArgumentError(_("--only chooses among the cards of the deck. Use it with “print deck”."))


def _build_order(options: PrintOptions, components: tuple[str, ...]) -> PrintOrder:
    layout = _load_layout(options)
    if options.margin is not None:
        layout = layout.with_margin(lengths.parse_margin(options.margin))
    offset, shift = _calibration(options, components)
    settings = PrintSettings(
        paper=lengths.parse_paper(options.paper, layout.papers),
        card=lengths.parse_card_size(options.card_size, layout.card_sizes),
        margin=layout.margin,
        sides=PrintSides(options.sides),
        marks=CutMarks(options.marks),
        bleed=lengths.parse_bleed(options.bleed) if options.bleed is not None else SHOP_BLEED * options.print_shop,
        offset=offset,
        shift=shift,
        marks_on=CutMarkSides(options.marks_on),
    )
    for_maurice = _is_only_maurice(options)
    is_reprint = options.only and not for_maurice
    cards = _chosen_cards(_split_terms(options.only) or [""]) if is_reprint else tuple(CARDS.values())
    pictures = _load_pictures(options, components, layout, settings.card)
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


def _load_pictures(options: PrintOptions, components: tuple[str, ...], layout: Layout, card: Size) -> Pictures:
    if not options.art or not any("art" in COMPONENTS[id].options for id in components):
        return {}
    warnings: list[str] = []
    found = pictures_in(options.art.expanduser(), warnings.append)
    files = [(subject, path) for subject, path in found.items() if component_showing(subject) in components]
    pictures = read_pictures(_with_progress(files, _("Preparing pictures")), layout, card, options.dpi, warnings.append)
    for warning in warnings:
        _warn(warning)
    return pictures


def _load_layout(options: PrintOptions) -> Layout:
    if options.layout is None:
        return theme_layout(options.theme or THEMES[0])
    return read_layout(options.layout.expanduser(), options.theme)


def _calibration(options: PrintOptions, components: tuple[str, ...]) -> PrinterCalibration:
    """Return the printer's offset and shift: those given, or else those saved, which the user is told of.

    An offset of 0,0 means another printer, so nothing saved applies, unless it comes with --save-offset.
    """
    offset = None if options.offset is None else lengths.parse_offset(options.offset, "--offset")
    shift = None if options.shift is None else lengths.parse_offset(options.shift, "--shift")
    two_sided = any("offset" in COMPONENTS[id].options for id in components) and PrintSides(options.sides).is_two_sided
    on_sheets = two_sided and not options.print_shop and options.format == OutputFormat.PDF
    saved = saved_offsets.read() if options.save_offset or (on_sheets and offset != (0, 0)) else {}
    stored = saved.get(options.sides, PrinterCalibration())
    if offset is None and saved and options.sides not in saved:
        message = _(
            "An offset is saved for --sides {ways} only. If these backs miss, print the calibration page this way."
        )
        _inform(message.format(ways=", ".join(saved)))
    if offset is None and any(stored.offset):
        _inform(_("Using the saved offset {:g},{:g}. For another printer, add --offset=0,0.").format(*stored.offset))
    if shift is None and any(stored.shift):
        _inform(_("Using the saved shift {:g},{:g}. To do without it, add --shift=0,0.").format(*stored.shift))
    return PrinterCalibration(offset or stored.offset, shift or stored.shift)


def _is_only_maurice(options: PrintOptions) -> bool:
    """Tell whether `--only maurice` was given, which prints Maurice's deal for a seed."""
    return [fold(term) for term in _split_terms(options.only)] == [_MAURICE]


def _write_files(files: list[OutputFile], path: Path, as_json: bool, slow: bool = False) -> None:
    """Write the files, and list their paths once the progress bar is done, even if a later file fails."""
    folder = OutputFolder(path)
    folder.refuse_others_files(files)
    try:
        for file in _with_progress(files, _("Making pictures")) if slow else files:
            folder.write(file)
        folder.remove_stale_pages(files)
    finally:
        if as_json:
            echo_json({"files": [str(written) for written in folder.written]})
        else:
            for written in folder.written:
                click.echo(printable(str(written)))
        for remark in folder.remarks():
            _inform(remark)


def _write_layout(options: PrintOptions, components: tuple[str, ...], folder: Path) -> None:
    """Write a copy of a theme's layout file for the user to edit."""
    if len(components) > 1:
        raise BadArgumentError(_("“layout” writes a file to change, not to print. Ask for it by itself."))
    _refuse_contradictions(options, ())
    _warn_of_ineffective(_given_flags())
    theme = options.theme or THEMES[0]
    path, content = folder / f"layout-{theme}.toml", starting_copy(theme).encode()
    _write_files([OutputFile(path.name, lambda: content)], folder, options.as_json)
    _inform(_("Change it in a text editor, then print with --layout {path}").format(path=path))


def _with_progress(items: Sequence[T], label: str) -> Iterator[T]:
    """Yield the items, showing a progress bar if there are several and stderr is a terminal."""
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    with click.progressbar(items, label=label, file=sys.stderr, width=24) as bar:
        yield from bar


def _ineffective_flags(components: Collection[str], order: PrintOrder, format: OutputFormat) -> list[str]:
    """Return the flags that were given but change nothing in this print, so that the user can be warned."""
    used = {name for id in components for name in _options_used_by(COMPONENTS[id], order, format)}
    if not order.settings.sides.is_two_sided or order.settings.marks is CutMarks.NONE:
        used.discard("marks_on")
    if format is not OutputFormat.TTS:
        used.discard("sheets_url")
    if not order.seed:
        used.discard("site")
    return _given_flags(but=used)


def _given_flags(but: Collection[str] = ()) -> list[str]:
    """Return the flags on the command line that can change some component, except the options named in `but`."""
    context = click.get_current_context()
    watched = _COMPONENT_OPTIONS.difference(but)
    return [
        option.opts[0]
        for option in context.command.params
        if option.name in watched and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
    ]


def _options_used_by(component: Component, order: PrintOrder, format: OutputFormat) -> set[str]:
    """Return the names of the options that change a component in this print."""
    options = component.options
    if component.id == "deck" and order.for_maurice:
        options = options | DEAL_OPTIONS
    if component.packs and (order.for_shop or format is not OutputFormat.PDF):  # Each card has a page to itself.
        options = options - _CARD_SHEET_OPTIONS - (set() if component.has_page else _PAGE_OPTIONS)
    return options


def _split_terms(options: Iterable[str]) -> list[str]:
    """Split the values of --only at commas and semicolons."""
    return [term.strip() for option in options for term in re.split("[,;]", option) if term.strip()]


def _chosen_cards(terms: Iterable[str]) -> tuple[Card, ...]:
    """Return the cards that the terms of --only name, each once and in the deck's order."""
    meanings = _cards_by_term()
    chosen: set[Card] = set()
    for term in terms:
        if fold(term) not in meanings:
            message = _(
                "No card is called “{name}”. Give --only an id (monk-2), a name (Monk), a type (police), "
                "or the word maurice by itself."
            )
            raise BadArgumentError(message.format(name=printable(term)) + did_you_mean(term, [*meanings, *CARDS]))
        chosen.update(meanings[fold(term)])
    return tuple(card for card in CARDS.values() if card in chosen)


def _cards_by_term() -> dict[str, list[Card]]:
    """Map each word that --only accepts (an annex, a type, a role or one copy of it) to its cards."""
    cards = CARDS.values()
    meanings = {word: [c for c in cards if c.role.annex is annex] for word, annex in annex_words().items()}
    meanings |= {word: [c for c in cards if c.type is type] for word, type in type_words().items()}
    for word, role in ({fold(id): role for id, role in ROLES.items()} | role_words()).items():
        meanings[word] = [c for c in cards if c.role is role]
        meanings |= {f"{word} {copy}": [card] for copy, card in enumerate(meanings[word], 1)}
    return {word: found for word, found in meanings.items() if found}
