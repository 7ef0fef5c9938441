"""A deal as a strip of paper, which is pulled out by a row each round; and the picture of how to use it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, abridged, flow, label, legible, verbatim
from printkit.layout.geometry import Box, Size
from printkit.sheets.page import Page
from referee.locale import _
from referee.rules.cards import VALUES, Guest
from referee.rules.deals import deal
from referee.rules.levels import Level
from referee.words.names import exact_level

_ACROSS = 8
_ROWS = 22  # The longest published level fits one strip. A longer deal goes on over more.
_HEAD, _NOTE = 35, 3.6  # These are the heights of the end that shows, and of the note in a first or a last row.


class Strip(NamedTuple):
    """`rows` are the rounds with their guests, round 0 being room 1's."""

    level: Level
    seed: str
    rows: Sequence[tuple[int, Guest]]
    part: int
    parts: int


def pages(level: Level, seeds: Sequence[str], paper: Size) -> list[Page]:
    strips = []
    for seed in seeds:
        rows = list(enumerate(card.guest for card in deal(level, seed).order))
        starts = range(0, len(rows), _ROWS)
        strips += [Strip(level, seed, rows[at : at + _ROWS], n, len(starts)) for n, at in enumerate(starts, 1)]
    return [
        Page(paper, partial(_draw_page, strips=strips[at : at + _ACROSS]), "" if at else _("Strips: cut, do not read"))
        for at in range(0, len(strips), _ACROSS)
    ]


def _draw_page(pen: Pen, strips: Sequence[Strip]) -> None:
    box = sheet.frame(pen, is_drawn=False)
    warning = _("Cut along the dashed lines without reading: these rows are Maurice's cards, in order.")
    label(pen, warning, box.row(0, 5), "label", "accent")
    for strip, column in zip(strips, box.below(box.y + 6).inset(0.2).columns(_ACROSS), strict=False):
        _strip(pen, column, strip)


def _strip(pen: Pen, box: Box, strip: Strip) -> None:
    _head(pen, box.row(0, _HEAD), strip)
    y, height = box.y + _HEAD, (box.h - _HEAD - 2 * _NOTE) / _ROWS
    for round, guest in strip.rows:
        row = Box(box.x, y, box.w, height)
        if note := _note(round, strip):
            pen.rect(row.row(0, _NOTE + height), "parchment")
            label(pen, note, row.row(0.4, _NOTE).inset(0.5, 0), "margin", "accent")
            row = row.moved(0, _NOTE)
        _row(pen, row, round, guest)
        y = row.bottom
        pen.line((box.x, y), (box.right, y), stroke="faint")
    pen.rect(box._replace(h=y - box.y), stroke="ink", width=0.2, dash=1.2)


def _note(round: int, strip: Strip) -> str:
    if round == strip.level.rounds:
        return _("Last round")
    if round == strip.rows[-1][0]:
        return _("Then strip {n}").format(n=strip.part + 1)
    return "" if round else _("To start")


def _head(pen: Pen, box: Box, strip: Strip) -> None:
    pen.rect(box, "straw")
    pen.line((box.x, box.bottom), (box.right, box.bottom), stroke="accent", width=0.5)
    pen.polygon((box.cx, box.y + 1.2), (box.cx - 2.4, box.y + 4), (box.cx + 2.4, box.y + 4), fill="accent")
    words = box.inset(1, 0.6).below(box.y + 5)
    entries = [
        Item("", abridged(pen, verbatim(strip.seed), (2.4 if strip.parts == 1 else 1.7) * words.w, "label")),
        Item(abridged(pen, legible(exact_level(strip.level)), 1.7 * words.w, "margin")),
    ]
    if strip.parts > 1:
        entries.append(Item(_("Strip {n} of {parts}").format(n=strip.part, parts=strip.parts)))
    free = words.below(flow(pen, entries, words, "body", gap=0.3, align="centre") + 1)
    if free.h > 10:
        sheet.cameo(pen, free.inset(0, 0.8), "maurice", "artisan-tone")


def _row(pen: Pen, box: Box, round: int, guest: Guest) -> None:
    """An officer's differs by one small word, so that a glance does not find it."""
    label(pen, str(round or ""), box.inset(1.2, 0)._replace(w=4), "margin", "faint", "left")
    value, kind = Box(box.x + 5, box.y + 0.4, box.w - 5.6, box.h - 0.8).rows(2)
    label(pen, f"{guest.value}F", value, "body")
    label(pen, _("officer") if guest.is_police else _("traveler"), kind, "margin")


def how_to_use() -> list[Item]:
    return [
        Item(_("Cut out the strip, and slide it lengthwise under the mat or the board. Only its head shows.")),
        Item(
            _(
                "Pull it out by one row for his first guest, then by one at each welcome. The row says traveler or "
                "officer, and a value: take his new guest from that stock."
            )
        ),
        Item(_("For an officer, take any police card: the strip's value is the one that counts, and gives his rank.")),
    ]


def draw_use(pen: Pen, box: Box) -> None:
    """A made-up strip, pulled out from under a board, and the five stocks."""
    cover = Box(box.x, box.bottom - 10, box.w * 0.42, 10)
    strip = Box(cover.cx - 11, box.y, 22, box.h - 8)
    pen.rect(strip, "white", "ink", 0.2)
    head, row = strip.row(0, cover.y - strip.y - 9), Box(strip.x, cover.y - 9, strip.w, 9)
    pen.rect(head, "straw", "ink", 0.2)
    label(pen, _("Seed"), head, "label", "accent")
    shown = Guest(VALUES[2], False)
    _row(pen, row, 0, shown)
    pen.arrow((strip.x - 3.4, cover.y - 2), (strip.x - 3.4, box.y + 1))
    pen.rect(cover, "wood", "ink", 0.4)
    sheet.nameplate(pen, sign := cover.inset(1.6, 2))
    label(pen, _("The mat or the board"), sign.inset(1, 0), "margin")
    stocks = Box(cover.right + 4, box.bottom - 17, box.right - cover.right - 4, 17).columns(1 + len(VALUES), 1.6)
    for place, value in zip(stocks, (None, *VALUES), strict=True):
        card = place.fitted(*sheet.CARD_SHAPE)
        pen.rect(card.moved(0.6, 0.6), "paper", "ink")
        sheet.stock_card(pen, card, value, "icons/kill")
    taken, level = stocks[1 + shown.rank], min(row.cy, stocks[0].y - 4)
    pen.arrow(
        (strip.right + 0.6, row.cy),
        (cover.right + 1, row.cy),
        (cover.right + 1, level),
        (taken.cx, level),
        (taken.cx, taken.y + 0.4),
    )


def draw_instructions(pen: Pen, box: Box) -> None:
    words = box._replace(w=box.w * 0.42)
    flow(pen, how_to_use(), words, "body", gap=0.8, spread=2)
    draw_use(pen, Box(words.right + 4, box.y + 1, box.w - words.w - 5, min(box.h - 2, 36)))
