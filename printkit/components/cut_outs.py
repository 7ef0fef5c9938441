"""The page of cards to cut and fold for an owner of the game: the turn card and the level's, over the rarer rulings."""

from collections.abc import Sequence

from printkit.components import aid_card_layout, level_card, sheet, turn_card
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow_in_columns, label
from printkit.layout.geometry import Box
from printkit.layout.themes import POKER_SIZE
from referee.locale import _
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.rules.levels import Level
from referee.words.rulebook import rulings_under_headings

_RULINGS: tuple[int, ...] = (2, 9, 13)  # The rule sheet has the others that come up in most games.
_DISCOUNTS, _THE_BACKS = 12, 14  # There is room for one of these. The second is needed when a house rule changes it.
_ZOOM = 1.13  # of a poker card, which makes its smallest type that of a sheet
_BLEED = 1.2


def draw_cut_outs(pen: Pen, level: Level, rules: Rules) -> None:
    box = sheet.draw_frame(pen, is_drawn=False)
    how = _("Cut out each card along its outer edge, fold it on the dashed line, and glue it.")
    label(pen, how, box.row(0, 4.6), "label", "accent")
    width, height = 2 * POKER_SIZE[0] * _ZOOM, POKER_SIZE[1] * _ZOOM
    card = Box(box.cx - width / 2, box.y + 8.4, width, height)
    _draw_folding_card(pen, card, turn_card.sides([level], rules))
    card = card.moved(0, height + 2 * _BLEED + 2)
    _draw_folding_card(pen, card, level_card.sides("level", level, rules))
    title = _("More of our rulings") if rules == DEFAULT_RULES else _("More of our rulings, and your house rules")
    numbers = (*_RULINGS, _THE_BACKS if rules.open_backs else _DISCOUNTS)
    entries = [Paragraph(text, f"{heading}.") for heading, text in rulings_under_headings(numbers, rules)]
    rest = sheet.draw_heading(pen, box.below(card.bottom + 3.6), title)
    flow_in_columns(pen, entries, sheet.halves(rest), "body", gap=0.6)


def _draw_folding_card(pen: Pen, both: Box, sides: Sequence[aid_card_layout.SideContent]) -> None:
    """Draw a card's two sides next to each other in `both`, with a fold line between them."""
    pen.rect(both.inset(-_BLEED), "border")
    for half, side in zip(both.columns(2), sides, strict=True):
        pen.card(aid_card_layout.one_face(*side), half)
    pen.rect(both, stroke="guide")
    pen.line((both.cx, both.y), (both.cx, both.bottom), stroke="guide", width=0.25, dash=1.5)
    for start, end in ((both.y - 2.4, both.y - _BLEED), (both.bottom + _BLEED, both.bottom + 2.4)):
        pen.line((both.cx, start), (both.cx, end), width=0.25, dash=0.8)
