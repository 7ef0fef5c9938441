"""The pages of a challenge's booklet that belong to no one deal: the instructions, and the results."""

from functools import partial

from printkit.components import recipe, sheet, strips
from printkit.components.deal_page import draw_seed
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _, ngettext
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.setup import Setup
from referee.words.in_force import house_rule_text
from referee.words.names import exact_level_name
from referee.words.ranking import ranking_method_text
from referee.words.setup_steps import goal_text, player_setup_steps

DEALS_A_SHEET = 12
_PLAYERS = 6


def draw_instructions(pen: Pen, setup: Setup, count: int, has_codes: bool) -> None:
    """Draw the first page of a challenge of `count` deals. `has_codes` says whether the deals have QR codes."""
    assert setup.seed
    deals = ngettext("{n} deal, level {level}", "{n} deals, level {level}", count)
    subtitle = deals.format(n=count, level=exact_level_name(setup.level))
    box = sheet.draw_banner(pen, sheet.draw_frame(pen), _("The challenge"), subtitle)
    opening = _(
        "Everyone meets the same Maurice, each with their own box. His cards are on the strips, at the end of this "
        "booklet. The referee needs no strip: give it the challenge's seed, its level and the deal's number."
    )
    stacking = _(
        "For the same Entrance too, nobody uses a strip or shuffles an Entrance. All stack their 70 travelers: "
        "sort them as the next page says, then turn to the deal's page."
    )
    referee = _("In the referee, start a stacked game with the page's seed and level.")
    stacking += " " + (_("Its code starts that game.") if has_codes else referee)
    own_steps = [recipe.entrance_text(setup.level), *(step.text for step in player_setup_steps())]
    rules = [goal_text(setup.level, Rules.of(setup.house_rules)), *map(house_rule_text, sorted(setup.house_rules))]
    inn = " ".join([*own_steps, *rules])
    steps: list[sheet.Section] = [
        (_("1. Draw Maurice's cards"), 36, partial(_draw_stocks_step, level=setup.level)),
        (_("2. Use the deal's strip"), 31, _draw_strip_step),
        (_("3. Lay out your inn"), 33 + 4 * len(setup.house_rules), partial(_draw_text_step, text=inn)),
        (_("4. Play, and compare"), 21, partial(_draw_text_step, text=_how_to_hand_in())),
        (_("Or stack all the cards"), 22, partial(_draw_text_step, text=stacking)),
    ]
    box = draw_seed(pen, box, setup.seed)
    box = box.below(flow(pen, [Paragraph(opening)], box.row(0, 16), "leaflet") + 2)
    sheet.draw_sections(pen, box, steps)


def _draw_stocks_step(pen: Pen, box: Box, level: Level) -> None:
    """Draw the step that says how many cards of each kind to draw for Maurice."""
    recipe.draw_cards_beside(pen, box, level, recipe.stocks_text(), "leaflet")


def _draw_strip_step(pen: Pen, box: Box) -> None:
    strips.draw_instructions(pen, box, "leaflet")


def _draw_text_step(pen: Pen, box: Box, text: str) -> None:
    paragraph(pen, text, box, "leaflet")


def _how_to_hand_in() -> str:
    """Return the text that tells players how to hand in their results."""
    return _(
        "With the referee, give your name, and send your saved games to the organiser, who has them ranked. Without "
        "it, fill in the sheet of results."
    )


def draw_results(pen: Pen, deals: range) -> None:
    """Draw a blank table for the players' results in these deals, and say how they are ranked."""
    box = sheet.draw_banner(pen, sheet.draw_frame(pen), _("Results"), _("Your money less Maurice's, then your points"))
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
    rest = sheet.draw_heading(pen, box.below(rows[-1].bottom + 3), _("How it ranks"))
    flow(pen, list(map(Paragraph, ranking_method_text())), rest, "body", gap=1)
