"""The cards of Maurice's own deck, whose faces show only what counts for him, and which all have the same back."""

from collections.abc import Sequence

from printkit.components import sheet
from printkit.components.illustrations import stand_in_traveler
from printkit.components.ornaments import draw_card_background, draw_corners, draw_scroll
from printkit.drawing.pen import Pen
from printkit.drawing.text import abridged, label, legible
from printkit.layout.geometry import Box
from printkit.layout.themes import SAFE
from referee.locale import _
from referee.rules.levels import LEVELS, Level
from referee.rules.maurice_deck import MauriceDeckCard
from referee.words.names import level_name
from referee.words.text import capital

_MARK_COLOURS = dict(zip(LEVELS.values(), ("noble-tone", "merchant-tone", "artisan-tone"), strict=True))


def draw_face(pen: Pen, card: MauriceDeckCard, levels: Sequence[Level]) -> None:
    """Draw the face of a card of Maurice's own deck: its value, its rank, and a mark for each level that uses it.

    `levels` are all those that the set serves. Each has its own place for a mark, so that a fan can be sorted.
    """
    who, unit = card.guest, pen.scale
    ground, tone = ("police-tint", "police-tone") if who.is_police else ("parchment", "wood")
    inner = draw_card_background(pen, ground)
    pen.wallpaper(
        "ornaments/police" if who.is_police else "ornaments/damask",
        inner,
        7.2 * unit,
        "police-pattern" if who.is_police else "straw",
    )
    box = pen.box.inset(SAFE + 1)
    head, foot = box.row(0, box.h * 0.24), box.below(box.bottom - box.h * 0.085)
    sheet.draw_nameplate(pen, head)
    value = head.inset(head.w / 20, 0)
    label(pen, f"{who.value}F", value._replace(w=value.w * 0.62), "large-value", "accent")
    rank = Box(value.x + value.w * 0.66, head.y, value.w * 0.34, head.h).inset(0, head.h / 8)
    label(pen, _("Rank"), rank.row(0, rank.h * 0.36), "back-rank")
    label(pen, str(who.rank), rank.below(rank.y + rank.h * 0.3), "back-value")
    portrait = box.row(head.h + 2.4 * unit, foot.y - head.bottom - 5.4 * unit)
    sheet.draw_cameo(pen, portrait, stand_in_traveler(who), tone)
    if who.is_police:
        for x in (box.x + 4.4 * unit, box.right - 4.4 * unit):
            pen.oval(badge := Box.around(x, portrait.y + 4.4 * unit, 9 * unit), "paper", "ink", 0.25)
            pen.art("icons/kill", badge.inset(unit))
        band = Box(inner.x, foot.y - 2 * unit, inner.w, inner.bottom - foot.y + 2 * unit)
        pen.rect(band, "police-tone", "ink", 0.3)
        label(pen, _("Officer").upper(), foot.row(-1.4 * unit, foot.h + 1.4 * unit), "back-value", "on-tone")
    else:
        for place, level in zip(foot.columns(len(levels), unit), levels, strict=True):
            if level in card.levels:
                draw_mark(pen, place, level)
    pen.rect(inner, stroke="ink", width=0.3)


def draw_mark(pen: Pen, box: Box, level: Level) -> None:
    """Draw a small coloured plate with a level's name."""
    pen.plaque(box, box.h / 6, _MARK_COLOURS.get(level, "velvet"), "ink", 0.25)
    words = box.inset(box.h / 8, 0)
    label(pen, abridged(pen, legible(capital(level_name(level))), words.w, "label"), words, "label", "on-tone")


def draw_back(pen: Pen) -> None:
    """Draw the back of Maurice's own cards: a night sky, unlike any traveler's back."""
    inner, unit = draw_card_background(pen, "night"), pen.scale
    pen.wallpaper("ornaments/damask", inner.inset(1), 7 * unit, "dusk")
    pen.rect(inner.inset(1), stroke="gilt", width=0.4)
    pen.rect(inner.inset(1.8), stroke="gilt")
    draw_corners(pen, inner.inset(2.4), 12 * unit, "gilt")
    portrait = pen.box.inset(pen.box.w * 0.17, pen.box.h * 0.2).moved(0, -2 * unit).fitted(5, 6)
    sheet.draw_cameo(pen, portrait, "maurice", "artisan-tone")
    name = Box.around(portrait.cx, portrait.bottom + 1.5 * unit, 36 * unit, 9.4 * unit)
    draw_scroll(pen, name, "artisan-tone")
    label(pen, "Maurice", name.inset(unit, 0), "back-value", "accent")
