"""Options that were given but change nothing in a print, so that the user is told rather than left to wonder."""

from collections.abc import Collection

import click
from click.core import ParameterSource

from printkit.formats.catalogue import COMPONENTS, DEAL_OPTIONS, Component
from printkit.formats.print_order import Format, PrintOrder
from printkit.sheets.settings import Marks

_OF_CARD_SHEETS = {"marks", "marks_on", "offset", "shift"}
_OF_PAGES = {"paper", "margin"}
_WATCHED = {name for component in COMPONENTS.values() for name in component.options}


def idle_options(components: Collection[str], order: PrintOrder, format: Format) -> list[str]:
    """Their flags."""
    used = {name for id in components for name in _used_by(COMPONENTS[id], order, format)}
    if not order.settings.sides.on_both or order.settings.marks is Marks.NONE:
        used.discard("marks_on")
    if format is not Format.TTS:
        used.discard("sheets_url")
    if not order.seed:
        used.discard("site")
    return given_flags(but=used)


def given_flags(but: Collection[str] = ()) -> list[str]:
    """Gives the flags of the command line that change some component."""
    context = click.get_current_context()
    watched = _WATCHED.difference(but)
    return [
        option.opts[0]
        for option in context.command.params
        if option.name in watched and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
    ]


def _used_by(component: Component, order: PrintOrder, format: Format) -> set[str]:
    options = component.options
    if component.id == "deck" and order.for_maurice:
        options = options | DEAL_OPTIONS
    if component.packs and (order.for_shop or format is not Format.PDF):  # Each card has a page to itself.
        options = options - _OF_CARD_SHEETS - (set() if component.has_page else _OF_PAGES)
    return options
