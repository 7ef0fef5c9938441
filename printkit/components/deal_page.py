"""The page for one seed's deal, which says how to stack its cards and how to start it in the referee."""

from printkit.components import sheet
from printkit.components.stacking import draw_dealing, draw_passes
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, abridged, flow, label, paragraph, verbatim
from printkit.layout.geometry import Box
from referee.errors import BadArgumentError
from referee.links.writing import link_to, query, setup_pairs
from referee.locale import _
from referee.rules.deals import deal
from referee.rules.setup import Setup
from referee.rules.stacking import plan_stacking
from referee.words.in_force import house_rule_names
from referee.words.names import exact_level_name
from referee.words.retyping import retyping_warning
from referee.words.stacking import backs_warning, how_to_deal
from referee.words.text import capital

LONGEST_LINK = 400  # characters, past which a printed code is too fine for a phone
_LONGEST_TYPED = 180  # characters of a link that is printed for someone to type
_QUIET = 4  # white modules around a code


def draw_seed(pen: Pen, box: Box, seed: str, link: str = "") -> Box:
    """Print a seed, with a note if it is too long or hard to type, and return the space below.

    It avoids the display font, where l and 1 look the same. `link` is its game's query, which any keyboard can type.
    """
    written, note = _seed_entry(pen, seed, box), retyping_warning(seed)
    if written.text != verbatim(seed):
        note = _("This seed is too long to print whole. Pass it on as a message.")
    elif note and link and len(link) <= _LONGEST_TYPED:
        note = _("If this seed is hard to type, add this to the address of Maurice's page: {link}").format(link=link)
    bottom = flow(pen, [written], box.row(1, 12), "leaflet")
    if note:
        bottom = paragraph(pen, note, box.below(bottom).row(0, 12), "body", "accent")
    return box.below(bottom + 1.5)


def _seed_entry(pen: Pen, seed: str, box: Box) -> Paragraph:
    """Return the "Seed:" paragraph, abridged to three lines at most."""
    return Paragraph(abridged(pen, verbatim(seed), 1.9 * box.w, "leaflet"), _("{label}:").format(label=_("Seed")))


def draw_deal_page(pen: Pen, title: str, setup: Setup, site: str | None) -> None:
    """Draw the page that shows how to stack one seed's deal. `site` is the web page's address, for a QR code."""
    assert setup.seed
    subtitle = capital(exact_level_name(setup.level))
    link = query(setup_pairs(setup))
    box = draw_seed(pen, sheet.draw_banner(pen, sheet.draw_frame(pen), title, subtitle), setup.seed, link)
    top, code = box.row(0, 36), 36 if site else 0
    rules = [Paragraph(", ".join(house_rule_names(setup.house_rules)), _("{label}:").format(label=_("House rules")))]
    entries = [*(rules if setup.house_rules else []), Paragraph(f"{how_to_deal()} {backs_warning()}")]
    flow(pen, entries, top._replace(w=top.w - 55 - code).below(top.y + 1), "leaflet", gap=1, spread=1.5)
    draw_dealing(pen, Box(top.right - 51 - code, top.y + 1, 49, top.h - 3))
    if site:
        corner = Box(top.right - code, top.y - 1.5, code, code)
        _draw_qr_code(pen, corner, site + link_to(setup))
        label(pen, _("Scan to play"), corner.row(code - 1.2, 4), "note")
    result = box.below(box.bottom - 21)
    draw_passes(pen, box.row(top.h + 2, box.h - top.h - result.h - 4), plan_stacking(deal(setup.level, setup.seed)))
    _draw_result_boxes(pen, sheet.draw_heading(pen, result, _("Your result")))


def _draw_qr_code(pen: Pen, box: Box, link: str) -> None:
    if len(link) > LONGEST_LINK:
        message = _(
            "The link to a deal is too long for a QR code: {most} characters at most. Shorten the seed or the address."
        )
        raise BadArgumentError(message.format(most=LONGEST_LINK))
    import segno  # It brings Python's whole web client, and only a print with a site needs it.

    modules = segno.make_qr(link, error="m").matrix
    pen.qr_code(modules, box.inset(box.w * _QUIET / (len(modules) + 2 * _QUIET)), link)


def _draw_result_boxes(pen: Pen, box: Box) -> None:
    names = (_("Player"), _("Track"), _("Checks"), _("Your total"), "Maurice", _("Buried"))
    for name, cell in zip(names, box.columns(len(names)), strict=True):
        pen.rect(cell, stroke="ink", width=0.25)
        paragraph(pen, name, cell.inset(1, 0.6), "margin", "faint")
