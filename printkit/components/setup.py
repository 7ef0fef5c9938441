"""A level's setup sheet: the cards to draw, the piles, the table, and the goal."""

from collections.abc import Callable
from functools import partial

from printkit.components import sheet
from printkit.components.stacking import draw_sorting
from printkit.components.table_plan import draw_plan
from printkit.components.targets import draw_targets
from printkit.drawing.pen import Pen
from printkit.drawing.text import Entry, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _, ngettext
from referee.rules import figures
from referee.rules.cards import VALUES, Guest
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.words.in_force import house_rule_names, house_rule_text
from referee.words.names import level_name
from referee.words.stacking import sort_title

_RULES_IN_FULL = 2  # more are only named here: an aid card explains them


def draw_setup(pen: Pen, level: Level, house_rules: frozenset[HouseRule], seed: str | None) -> None:
    box = sheet.banner(pen, sheet.frame(pen), _("Setup"), _("Level: {level}").format(level=level_name(level)))
    by_chance = (
        (_("1. Draw Maurice's cards"), 37, partial(_cards, level=level)),
        (_("2. Build his deck"), 46, partial(_piles, level=level)),
    )
    by_seed = (f"1. {sort_title()}", 86, draw_sorting), (_("2. Stack the two decks"), 14, _turn_the_page)
    sections: tuple[tuple[str, float, Callable[[Pen, Box], None]], ...] = (
        *(by_seed if seed else by_chance),
        (_("3. Lay the table"), 76 if seed else 84, partial(_table, level=level, is_stacked=bool(seed))),
        (_("Your goal"), 45, partial(_goal, level=level, house_rules=house_rules)),
    )
    stretch = box.h / sum(height for _title, height, _draw in sections)
    y = box.y
    for title, height, draw in sections:
        draw(pen, sheet.heading(pen, Box(box.x, y, box.w, height * stretch - 2), title))
        y += height * stretch


def _turn_the_page(pen: Pen, box: Box) -> None:
    paragraph(pen, _("Deal the pack twice, face down, as the next page says."), box, "body")


def _cards(pen: Pen, box: Box, level: Level) -> None:
    text = _(
        "Put the peasants aside. Separate the police from the other travelers, and sort those by value. "
        "Shuffle each lot, then draw at random, with police of any rank:"
    )
    paragraph(pen, text, box._replace(w=box.w * 0.27).row(1, box.h - 1), "body")
    cells = Box(box.x + box.w * 0.29, box.y, box.w * 0.71, box.h).columns(1 + len(VALUES), 1)
    for cell, value, count in zip(cells, (None, *VALUES), (level.police, *level.values), strict=True):
        card = Box(cell.cx - 8, cell.y, 16, cell.h - 6).fitted(*sheet.CARD_SHAPE)
        if value:
            sheet.guest(pen, card, Guest(value, False))
        else:
            sheet.face_up(pen, card, "brigadier", _("Police"))
        label(pen, f"× {count}", cell.below(cell.bottom - 5.8), "figure", "accent")


def _piles(pen: Pen, box: Box, level: Level) -> None:
    first = _("Shuffle the {n} travelers, without the police, and put one face up in Maurice's room 1.")
    if level.police:
        then = ngettext(
            "Shuffle the police card into the others.",
            "Deal the others into {n} piles, shuffle one police card into each, and stack them, the leftmost on top.",
            level.police,
        ).format(n=level.police)
    else:
        then = _("The others are his deck.")
    paragraph(pen, f"{first.format(n=level.travelers)} {then}", box.row(0, 10), "body")
    box = box.below(box.y + 11.5)
    cards, captions = box.row(0, box.h - 5.5), box.below(box.bottom - 4.4)
    sheet.face_up(pen, cards._replace(w=22), "cultivator", fill="parchment")
    label(pen, _("Room {n}").format(n=1), captions._replace(w=22), "label")
    room = min(box.w - 62, 34 * level.piles)
    for cell, size in zip(
        Box.around(box.cx - 3, box.cy, room, box.h).columns(level.piles), level.pile_sizes, strict=True
    ):
        _pile(pen, cell.row(0, cards.h), size, bool(level.police))
        label(pen, f"{size - 1}+1" if level.police else str(size), cell.below(captions.y), "label")
    pen.arrow((box.cx + room / 2 - 1, cards.cy), (box.right - 26, cards.cy))
    sheet.face_down(pen, Box(box.right - 24, cards.y, 22, cards.h - 1), level.rounds)
    label(pen, _cards_count(level.rounds), Box(box.right - 24, captions.y, 24, captions.h), "label")


def _pile(pen: Pen, box: Box, size: int, with_police: bool) -> None:
    if not with_police:
        sheet.face_down(pen, box.inset(0, 0.6), size)
        return
    width = min(box.w * 0.62, box.h * 0.62)
    sheet.face_up(pen, Box.around(box.cx + width * 0.3, box.cy - width * 0.1, width, width * 1.4), "brigadier")
    sheet.face_down(pen, Box.around(box.cx - width * 0.3, box.cy + width * 0.04, width, width * 1.4), size - 1)


def _cards_count(n: int) -> str:
    return ngettext("{n} card", "{n} cards", n).format(n=n)


def _table(pen: Pen, box: Box, level: Level, is_stacked: bool) -> None:
    draw_plan(pen, box._replace(w=box.w * 0.7), level)
    entrance = _("Shuffle all the other travelers, police included.")
    if level.removed:
        entrance += " " + ngettext("Remove {n} card, unseen.", "Remove {n} cards, unseen.", level.removed).format(
            n=level.removed
        )
    entrance += " " + _("The {n} left are your Entrance.").format(n=level.player_cards)
    entries = [
        Entry(
            _("Put the two decks in their places, without shuffling.") if is_stacked else entrance, icon="icons/card"
        ),
        Entry(
            _("Give your rooms one key of your own and {n} white keys.").format(n=figures.ROOMS - 1), icon="icons/key"
        ),
        Entry(
            _("Put the marker on {n}F. You start with no check.").format(n=figures.STARTING_FRANCS), icon="icons/marker"
        ),
        Entry(
            _("Take {hand} peasants and the Barn (the box's aid card). Seat {bistro} more in the bistro.").format(
                hand=figures.PEASANTS_IN_HAND, bistro=figures.PEASANTS_IN_BISTRO
            ),
            icon="icons/annex",
        ),
    ]
    flow(pen, entries, Box(box.x + box.w * 0.72, box.y, box.w * 0.28, box.h), "body", icon=6, gap=1.5, spread=7)


def _goal(pen: Pen, box: Box, level: Level, house_rules: frozenset[HouseRule]) -> None:
    rounds = ngettext("The game lasts {n} round.", "The game lasts {n} rounds.", level.rounds).format(n=level.rounds)
    burials = ngettext("Bury at least {n} corpse,", "Bury at least {n} corpses,", level.burials).format(n=level.burials)
    entries = [Entry(_("leave none unburied, and end richer than Maurice.") + f" {rounds}", burials)]
    if house_rules:
        texts = " ".join(house_rule_text(rule) for rule in HouseRule if rule in house_rules)
        told = texts if len(house_rules) <= _RULES_IN_FULL else ", ".join(house_rule_names(house_rules)) + "."
        entries.append(Entry(told, _("{label}:").format(label=_("House rules"))))
    else:
        entries.append(Entry(_("Each stab takes a sale from him, and brings you a corpse."), _("You win by stabbing.")))
    words = box._replace(w=box.w * 0.39)
    flow(pen, entries, words, "body", gap=0.6, spread=2)
    draw_targets(pen, Box(words.right + 4, box.y + 0.5, box.w - words.w - 4, box.h), level)
