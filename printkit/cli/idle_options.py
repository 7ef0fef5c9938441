"""Options that were given but change nothing in a print, so that the user is told rather than left to wonder."""

from collections.abc import Collection

import click
from click.core import ParameterSource

from printkit.formats.print_order import CARD_COMPONENTS, PRINTED


def idle_options(
    components: Collection[str],
    on_sheets: bool,
    for_maurice: bool,
    has_seed: bool,
    marks_have_a_side: bool,
    for_tabletop: bool,
) -> list[str]:
    """Their flags. `on_sheets` is false where each card has a page or a picture to itself."""
    sheets = CARD_COMPONENTS * on_sheets
    dealt = ("deck",) * for_maurice
    changes = {
        "sides": (*CARD_COMPONENTS, "rules", "calibration"),
        "marks": (*sheets, "tokens"),
        "marks_on": sheets * marks_have_a_side,
        "margin": (*sheets, *(name for name in PRINTED if name not in CARD_COMPONENTS), "deals"),
        "card_size": (*CARD_COMPONENTS, "mat", "board"),
        "bleed": CARD_COMPONENTS,
        "offset": (*sheets, "calibration"),
        "shift": (*sheets, "calibration"),
        "print_shop": CARD_COMPONENTS,
        "shop": (*CARD_COMPONENTS, "mat", "board"),
        "sheets_url": CARD_COMPONENTS * for_tabletop,
        "art": CARD_COMPONENTS,
        "layout": (*PRINTED, "deals"),
        "seed": ("setup", "deals", *dealt),
        "deals": ("deals",),
        "site": ("deals", *["setup"] * has_seed),
        "house_rules": ("setup", "aid", "deals", "rules"),
        **dict.fromkeys(("difficulty", "police", "values", "burials"), ("setup", "aid", "deals", *dealt)),
    }
    if "box" in components:  # it is these, and a turn card whose size and cutting are its own
        components = [*components, "setup", "mat"]
    context = click.get_current_context()
    return [
        option.opts[0]
        for option in context.command.params
        if option.name in changes
        and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
        and set(components).isdisjoint(changes[option.name])
    ]
