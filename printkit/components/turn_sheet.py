"""The first page for an owner of the box: a large turn card to fold, and the rules that it only sums up."""

from collections.abc import Collection

from printkit.components import sheet, turn_card
from printkit.drawing.pen import Pen
from printkit.drawing.text import Entry, flow, label
from printkit.layout.geometry import Box
from printkit.layout.themes import DRAWN_FOR
from referee.locale import _
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.words.rulebook import TOPICS, overruled, rulings

_TOPICS = ("arrest", "investigation", "count")
_RULINGS = (2, 4, 5, 6, 9, 10, 12, 13)
_RULES_BESIDE_A_LIST = 1  # with more house rules, the rulings only fit as one paragraph
_ZOOM = 1.38  # of a poker card, which makes its smallest type that of a sheet


def draw_turn_sheet(pen: Pen, level: Level, house_rules: Collection[HouseRule]) -> None:
    box, rules = sheet.frame(pen, is_drawn=False), Rules.of(house_rules)
    width, height = (side * _ZOOM for side in DRAWN_FOR)
    label(pen, _("The turn card: cut it out, fold it on the dashed line, and glue it."), box.row(0, 5), "note")
    both = Box.around(box.cx, box.y + 9 + height / 2, 2 * width, height)
    pen.rect(both.inset(-1.2), "border")
    for half, face in zip(both.columns(2), turn_card.faces([level], rules, pen.layout, (width, height)), strict=True):
        pen.card(face, half)
    pen.rect(both, stroke="guide")
    pen.line((both.cx, both.y), (both.cx, both.bottom), stroke="guide", width=0.25, dash=1.5)
    for start, end in ((both.y - 4, both.y - 1.2), (both.bottom + 1.2, both.bottom + 4)):
        pen.line((both.cx, start), (both.cx, end), width=0.25, dash=0.8)
    entries = [Entry(TOPICS[id].text(rules), f"{TOPICS[id].title}.") for id in _TOPICS]
    entries += turn_card.house_rule_entries(house_rules)
    usual, set_aside = rulings(), overruled(rules)
    ours = {number: usual[number] for number in _RULINGS if number not in set_aside}
    preface = _("Where the published rules are silent, we rule as follows.")
    if len(house_rules) > _RULES_BESIDE_A_LIST:
        entries.append(Entry(" ".join(ours.values()), preface))
    else:
        entries += [Entry("", preface), *(Entry(text, f"R{number}.") for number, text in ours.items())]
    flow(pen, entries, sheet.heading(pen, box.below(both.bottom + 6), _("If in doubt")), "body", gap=0.4, spread=2)
