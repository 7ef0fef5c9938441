"""What to print on which paper, and on how many sides."""

from collections.abc import Iterator, Sequence

from printkit.formats.print_order import CARD_COMPONENTS, PrintOrder
from printkit.sheets.settings import Sides
from referee.locale import N_, _
from referee.words.text import labelled

_CARDS = {
    Sides.LONG_EDGE: N_("On card, both sides, flipped on the long edge"),
    Sides.SHORT_EDGE: N_("On card, both sides, flipped on the short edge"),
    Sides.FRONTS_THEN_BACKS: N_("On card, the first half of the pages, then the second half on their backs"),
    Sides.FRONTS: N_("On card, one side"),
    Sides.FOLD: N_("On paper, one side; fold on the dashed line, glue, then cut"),
}


def advice(components: Sequence[str], order: PrintOrder) -> Iterator[str]:
    groups: dict[str, list[str]] = {}
    for component in components:
        groups.setdefault(how_to_print(component, order), []).append(component)
    yield at_actual_size()
    for how, names in groups.items():
        yield "  " + labelled(how, ", ".join(names))


def at_actual_size() -> str:
    return _("Print at 100% (“actual size”), never “fit to page”.")


def sides_text(sides: Sides) -> str:
    return _(_CARDS[sides])


def how_to_print(component: str, order: PrintOrder) -> str:
    if component in CARD_COMPONENTS:
        return _("For the print shop, one card a page") if order.for_shop else sides_text(order.settings.sides)
    if component == "calibration":
        return _("On paper, both sides, turned like the cards, only if backs miss their fronts")
    if component == "rules" and order.settings.sides is Sides.FRONTS_THEN_BACKS:
        return _("On paper, the first half of the pages, then the second half on their backs")
    if component == "rules" and order.settings.sides.on_both:
        return _("On paper, both sides, flipped on the long edge")
    return _("On card, one side") if component in ("mat", "board", "tokens") else _("On paper, one side")
