"""The sentences that tell the user which paper to print each component on, and on how many sides."""

from collections.abc import Iterator, Sequence

from printkit.formats.catalogue import COMPONENTS, PrintMedium, cards_among
from printkit.formats.print_order import SHOPS, OutputFormat, PrintOrder
from printkit.layout.geometry import INCH
from printkit.layout.papers import paper_name, size_text
from printkit.sheets.settings import PrintSides
from referee.locale import LANGUAGES, N_, _, language
from referee.words.text import after_a_colon, labelled

_CARDS = {
    PrintSides.LONG_EDGE: N_("On card, both sides, flipped on the long edge"),
    PrintSides.SHORT_EDGE: N_("On card, both sides, flipped on the short edge"),
    PrintSides.FRONTS_THEN_BACKS: N_("On card, the first half of the pages, then the second half on their backs"),
    PrintSides.FRONTS: N_("On card, one side"),
    PrintSides.FOLD: N_("On paper, one side; fold on the dashed line, glue, then cut"),
}


def printing_advice(components: Sequence[str], order: PrintOrder) -> Iterator[str]:
    """Yield the lines that say how to print these components, grouping those that are printed the same way."""
    groups: dict[str, list[str]] = {}
    for component in components:  # files are named in English
        groups.setdefault(how_to_print(component, order), []).append(
            f"{after_a_colon(COMPONENTS[component].name)} ({component})" if language() != LANGUAGES[0] else component
        )
    all_for_a_shop = order.for_shop and len(cards_among(components)) == len(components)
    yield actual_size_advice() if all_for_a_shop else paper_advice(order)
    for how, names in groups.items():
        yield "  " + labelled(how, ", ".join(names))


def shop_advice(order: PrintOrder, format: OutputFormat, dpi: int) -> Iterator[str]:
    """Yield the lines that describe a print shop's files: the card size, the page order and the colour space."""
    width, height = (side + 2 * order.settings.bleed for side in order.settings.card)
    size = size_text((width, height))
    if format is OutputFormat.PNG:
        size += ", " + _("{} × {} pixels").format(*(round(side / INCH * dpi) for side in (width, height)))
    text = _(
        "With its bleed, each card is {size}. For a shop's own size, use --shop ({shops}), or --card-size and --bleed."
    )
    yield text.format(size=size, shops=", ".join(SHOPS))
    if format is OutputFormat.PDF:
        yield _page_order_text(order)
        yield _("The PDF is in RGB, and is not PDF/X-1a. If the shop requires that, convert it, or send --format png.")


def _page_order_text(order: PrintOrder) -> str:
    if order.settings.sides is PrintSides.FRONTS:
        return _("The PDF has the faces alone.")
    if order.settings.sides is PrintSides.FRONTS_THEN_BACKS:
        return _("The PDF has all the faces, then all the backs.")
    if order.backs_first:
        return _("The PDF has each card's back, then its face.")
    return _("The PDF has each card's face, then its back.")


def actual_size_advice() -> str:
    """Return the reminder to print at 100%."""
    return _("Print at 100% (“actual size”), never “fit to page”.")


def paper_advice(order: PrintOrder) -> str:
    """Return the sentences that name the order's paper and say to print at 100%."""
    paper = paper_name(order.settings.paper, order.layout.papers)
    return _("These pages are for {paper} paper.").format(paper=paper) + f" {actual_size_advice()}"


def sides_text(sides: PrintSides) -> str:
    """Return the instruction for printing card sheets with this --sides setting."""
    return _(_CARDS[sides])


def how_to_print(component: str, order: PrintOrder) -> str:
    """Return the instruction for printing one component: on paper or card, and on which sides."""
    sides = order.settings.sides
    match COMPONENTS[component].stock:
        case PrintMedium.CARDS:
            return _("For the print shop, one card a page") if order.for_shop else sides_text(sides)
        case PrintMedium.TEST_SHEET:
            return _("On paper, both sides, turned like the cards, only if backs miss their fronts")
        case PrintMedium.LEAFLET if sides is PrintSides.FRONTS_THEN_BACKS:
            return _("On paper, the first half of the pages, then the second half on their backs")
        case PrintMedium.LEAFLET if sides.is_two_sided:
            return _("On paper, both sides, flipped on the long edge")
        case PrintMedium.CARDBOARD:
            return _("On card, one side")
    return _("On paper, one side")
