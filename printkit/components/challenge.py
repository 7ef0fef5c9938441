"""The pages of a challenge that belong to no one deal: the instructions, and the results."""

from printkit.components import sheet
from printkit.components.deal_page import draw_seed
from printkit.components.stacking import draw_sorting
from printkit.drawing.pen import Pen
from printkit.drawing.text import Entry, flow, label
from printkit.layout.geometry import Box
from referee.locale import _, ngettext
from referee.rules.setup import Setup
from referee.words.history import exact_level
from referee.words.in_force import house_rule_text
from referee.words.ranking import method
from referee.words.setup import own_side
from referee.words.stacking import sort_title

DEALS_A_SHEET = 12
_PLAYERS = 6


def draw_instructions(pen: Pen, setup: Setup, count: int, has_codes: bool) -> None:
    assert setup.seed
    deals = ngettext("{n} deal, level {level}", "{n} deals, level {level}", count)
    box = sheet.banner(pen, sheet.frame(pen), _("The challenge"), deals.format(n=count, level=exact_level(setup.level)))
    opening = _(
        "Everyone plays the same deals, each with their own box. You stack the cards yourself, and see none of them. "
        "All get the same cards, until the Exit is first reshuffled."
    )
    stacking = _("Turn to a deal's page. Deal the pack twice by its numbers, and lay out the two decks as it says.")
    referee = _("Scan the page's code, and give your name.") if has_codes else ""
    referee = referee or _("In the referee, start a stacked game with the page's seed and level, and give your name.")
    steps = [
        (_("2. Stack a deal"), [Entry(stacking)], 17),
        (
            _("3. Lay out your inn"),
            [Entry(" ".join([*own_side(setup.level), *map(house_rule_text, sorted(setup.house_rules))]))],
            27 + 4 * len(setup.house_rules),
        ),
        (_("4. Play, and compare"), [Entry(f"{referee} {_how_to_hand_in()}")], 21),
    ]
    box = draw_seed(pen, box, setup.seed)
    sorting = box.below(flow(pen, [Entry(opening)], box.row(0, 12), "leaflet") + 2)
    sorting = sorting.row(0, sorting.h - sum(height for _title, _entries, height in steps) - 3)
    draw_sorting(pen, sheet.heading(pen, sorting, f"1. {sort_title()}"))
    y = sorting.bottom + 3
    for title, entries, height in steps:
        flow(pen, entries, sheet.heading(pen, Box(box.x, y, box.w, height), title), "body")
        y += height


def _how_to_hand_in() -> str:
    return _(
        "Afterwards, send your saved games to the organiser, and the referee ranks them. Or play without it, and "
        "fill in the sheet at the end."
    )


def draw_results(pen: Pen, deals: range) -> None:
    box = sheet.banner(pen, sheet.frame(pen), _("Results"), _("Your money less Maurice's, then your points"))
    table = box.row(1, box.h - 47)
    rows = table.rows(max(len(deals), DEALS_A_SHEET * 2 // 3) + 2)[: len(deals) + 2]
    names = [_("Player"), *(_("Deal {n}").format(n=number) for number in deals), _("Points")]
    for row, name in zip(rows, names, strict=True):
        is_deal = row not in (rows[0], rows[-1])
        pen.rect(title := row._replace(w=24), "paper" if is_deal else "velvet", "ink", 0.25)
        label(pen, name, title, "label", "ink" if is_deal else "on-tone")
        for cell in Box(title.right, row.y, row.w - title.w, row.h).columns(_PLAYERS):
            pen.rect(cell, stroke="ink", width=0.25)
            if is_deal:
                pen.rect(Box(cell.right - 8, cell.bottom - 7, 8, 7), "paper", "faint")
    rest = sheet.heading(pen, box.below(rows[-1].bottom + 3), _("How it ranks"))
    flow(pen, list(map(Entry, method())), rest, "body", gap=1)
