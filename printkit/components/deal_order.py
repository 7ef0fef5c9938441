"""The page that lists a seed's deal, for a helper."""

import math

from printkit.components import sheet
from printkit.components.deal_page import seed_entry
from printkit.drawing.pen import Pen
from printkit.drawing.text import Entry, flow, label
from printkit.layout.geometry import Box
from referee.locale import _, ngettext
from referee.rules.cards import Card
from referee.rules.deals import Deal
from referee.words.names import level_name, role_name


def draw_deal(pen: Pen, deal: Deal) -> None:
    box = sheet.banner(
        pen, sheet.frame(pen), _("For a helper"), _("Level: {level}").format(level=level_name(deal.level))
    )
    warning = _("This page reveals every card. Someone else can stack the same two decks from it, each from its top.")
    entries = [seed_entry(pen, deal.seed, box), Entry(warning)]
    box = box.below(flow(pen, entries, box.row(1, 24), "body", gap=1) + 4)
    his = [_("Room {n}").format(n=1)] + [
        _("pile {n}").format(n=n) for n, pile in enumerate(deal.piles, 1) for _card in pile
    ]
    lists = [
        (_("Maurice's cards"), list(zip(deal.order, his, strict=True)), 0),
        (_("Your Entrance"), [(card, "") for card in deal.player], 1),
    ]
    if deal.removed:
        title = ngettext("Removed card", "Removed cards", len(deal.removed))
        lists.append((title, [(card, "") for card in deal.removed], 1))
    rows = [math.ceil(len(cards) / 3) for _title, cards, _first in lists]
    height = min(7.5, (box.h - len(lists) * (sheet.HEADING + 3)) / sum(rows))
    for (title, cards, first), count in zip(lists, rows, strict=True):
        box = sheet.heading(pen, box, title)
        cells = [cell for column in box.row(0, count * height).columns(3, 4) for cell in column.rows(count)]
        for number, ((card, note), cell) in enumerate(zip(cards, cells, strict=False), first):
            _line(pen, cell, number, card, note)
        box = box.below(box.y + count * height + 3)


def _line(pen: Pen, box: Box, number: int, card: Card, note: str) -> None:
    if number:
        label(pen, str(number), box._replace(w=4.6), "margin", "faint", "right")
    pen.art(f"icons/{card.type}", Box.around(box.x + 8, box.cy, 3.8), f"{card.type}-tone")
    words = f"{role_name(card.role)}, {card.value}F"
    taken = label(pen, note, box, "margin", "faint", "right") if note else box._replace(x=box.right)
    label(pen, words, Box(box.x + 11, box.y, taken.x - box.x - 12, box.h), "body", align="left")
    pen.line((box.x, box.bottom), (box.right, box.bottom), stroke="stone")
