"""For an owner of the box: a large turn card to fold, two worked pictures, and the rules that the card leaves out."""

from collections.abc import Collection

from printkit.components import examples, sheet, stacked_card, turn_card
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, flow, flow_in_columns
from printkit.layout.geometry import Box
from printkit.layout.themes import DRAWN_FOR
from referee.locale import _
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.words.rulebook import TOPICS, rulings_under_headings

_THE_SHIFT, _THE_BACKS = 1, 14
_RULINGS: tuple[int, ...] = (2, 3, 4, 5, 6, 8, 9, 10, 12, 13)
_ZOOM = 1.13  # of a poker card, which makes its smallest type that of a sheet
_NARROW = 30
_STEP, _LEAST_HEIGHT = 15.6, 245  # One step of a worked picture is this high on Letter, and more on a taller page.


def draw_turn_sheet(pen: Pen, level: Level, house_rules: Collection[HouseRule]) -> None:
    box, rules = sheet.frame(pen, is_drawn=False), Rules.of(house_rules)
    both = Box(box.x + 1.2, box.y + 3, 2 * DRAWN_FOR[0] * _ZOOM, DRAWN_FOR[1] * _ZOOM)
    _folding_card(pen, both, level, rules)
    police = _("Police only investigate the inn that they sleep in. If his cellar is empty, his officer stays.")
    beside = Box(both.right + 3.6, box.y + 1.8, box.right - both.right - 3.6, both.h + 2.4)
    notes = [
        Item(_("Cut it out, fold it on the dashed line, and glue it."), _("The turn card") + "."),
        Item(TOPICS["count"].text(rules), f"{TOPICS['count'].title}."),
    ]
    rulings = (*_RULINGS, _THE_BACKS) if rules.open_backs else _RULINGS
    if beside.w >= _NARROW:  # The card and the mat say these too, so the narrowest paper can do without them.
        notes.insert(1, Item(police, _("Police.")))
        rulings = (_THE_SHIFT, *rulings)
    flow(pen, notes, beside, "body", gap=1, spread=2)
    step = min(_STEP + (box.h - _LEAST_HEIGHT) / 6, examples.ROOMY)
    left, right = box.below(both.bottom + 4).columns(2, 6)
    end = examples.draw_example(pen, sheet.heading(pen, left, _("A kidnapping")), examples.kidnapping(), step)
    examples.draw_example(pen, sheet.heading(pen, right, _("An arrest")), examples.arrest()[1:], step)
    title = _("Our rulings, and your house rules") if house_rules else _("Our rulings, where the rules are silent")
    entries = [Item(text, f"{heading}.") for heading, text in rulings_under_headings(rulings, rules)]
    flow_in_columns(pen, entries, sheet.heading(pen, box.below(end + 0.6), title).columns(2, 6), "body", gap=0.8)


def _folding_card(pen: Pen, both: Box, level: Level, rules: Rules) -> None:
    pen.rect(both.inset(-1.2), "border")
    for half, side in zip(both.columns(2), turn_card.sides([level], rules), strict=True):
        pen.card(stacked_card.one_face(*side), half)
    pen.rect(both, stroke="guide")
    pen.line((both.cx, both.y), (both.cx, both.bottom), stroke="guide", width=0.25, dash=1.5)
    for start, end in ((both.y - 3, both.y - 1.2), (both.bottom + 1.2, both.bottom + 3)):
        pen.line((both.cx, start), (both.cx, end), width=0.25, dash=0.8)
