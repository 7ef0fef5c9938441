"""A level's setup sheet: the cards to draw, the piles, the table, and the goal."""

from functools import partial

from printkit.components import recipe, sheet, strips
from printkit.components.table_plan import draw_plan
from printkit.drawing.pen import Pen
from printkit.drawing.text import Item, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.lab.targets import aim
from referee.locale import _, ngettext
from referee.rules.cards import VALUES, Guest
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.words.aims import stabs_name
from referee.words.in_force import house_rule_names, house_rule_text
from referee.words.names import level_name
from referee.words.setup import who_he_is

_MOST_PILES = 6
_RULES_IN_FULL = 2  # more are only named here: an aid card explains them


def draw_setup(pen: Pen, level: Level, house_rules: frozenset[HouseRule], strip_note: str = "") -> None:
    """With `strip_note`, which tells where the strip is, that takes the place of Maurice's deck."""
    box = sheet.banner(pen, sheet.frame(pen), _("Setup"), _("Level: {level}").format(level=level_name(level)))
    box = _opening(pen, box)
    deck: sheet.Section = (_("2. Build his deck"), 46, partial(_piles, level=level))
    if strip_note:
        deck = (_("2. Use the seed's strip"), 56, partial(_strip, note=strip_note))
    sections: tuple[sheet.Section, ...] = (
        (_("1. Draw Maurice's cards"), 37, partial(_cards, level=level, as_stocks=bool(strip_note))),
        deck,
        (_("3. Lay the table"), 82, partial(_table, level=level, has_stocks=bool(strip_note))),
        (_("Your goal"), 31, partial(_goal, level=level, house_rules=house_rules)),
    )
    sheet.sections(pen, box, sections)


def _opening(pen: Pen, box: Box) -> Box:
    """Returns the room below."""
    row = box.row(-1, 14)
    sheet.cameo(pen, row._replace(w=12), "maurice", "artisan-tone")
    paragraph(pen, who_he_is(), Box(row.x + 15, row.y + 2, row.w - 15, row.h - 2), "subtitle")
    return box.below(row.bottom + 1.5)


def _strip(pen: Pen, box: Box, note: str) -> None:
    top = paragraph(pen, note, box.row(0, 9), "label", "accent")
    strips.draw_instructions(pen, box.below(top + 1))


def _cards(pen: Pen, box: Box, level: Level, as_stocks: bool) -> None:
    text = _(
        "Put the peasants aside. Separate the police from the other travelers, and sort those by value. "
        "Shuffle each lot, then draw at random, with police of any rank:"
    )
    recipe.draw_cards_beside(pen, box, level, recipe.stocks() if as_stocks else text)


def _piles(pen: Pen, box: Box, level: Level) -> None:
    first = _("Shuffle the {n} travelers, without the police, and put one face up in Maurice's room 1.")
    paragraph(pen, f"{first.format(n=level.travelers)} {recipe.how_to_pile(level)}", box.row(0, 10), "body")
    box = box.below(box.y + 11.5)
    cards, captions = box.row(0, box.h - 5.5), box.below(box.bottom - 4.2)
    sheet.guest(pen, cards._replace(w=22), Guest(VALUES[0], False), with_value=False)
    label(pen, _("Room {n}").format(n=1), captions._replace(w=22), "label")
    recipe.draw_piles(pen, Box(box.x + 26, box.y, box.w - 68, box.h), level, _MOST_PILES)
    pen.arrow((box.right - 40, cards.cy), (box.right - 26, cards.cy))
    sheet.face_down(pen, Box(box.right - 24, cards.y, 22, cards.h - 1), level.rounds)
    count = ngettext("{n} card", "{n} cards", level.rounds).format(n=level.rounds)
    label(pen, count, Box(box.right - 24, captions.y, 24, captions.h), "label")


def _table(pen: Pen, box: Box, level: Level, has_stocks: bool) -> None:
    draw_plan(pen, box._replace(w=box.w * 0.71), level, _("His stocks") if has_stocks else _("His deck"))
    entries = [Item(recipe.entrance(level), icon="icons/card"), *recipe.own_start()]
    flow(pen, entries, Box(box.x + box.w * 0.73, box.y, box.w * 0.27, box.h), "body", icon=6, gap=1.5, spread=7)


def _goal(pen: Pen, box: Box, level: Level, house_rules: frozenset[HouseRule]) -> None:
    goal = " ".join(entry.lead for entry in recipe.goal([level], Rules.of(house_rules)))
    advice = Item(_("Stab his richest guests: he cannot sell them, and their corpses are yours."))
    if house_rules:
        texts = " ".join(house_rule_text(rule) for rule in HouseRule if rule in house_rules)
        told = texts if len(house_rules) <= _RULES_IN_FULL else ", ".join(house_rule_names(house_rules)) + "."
        advice = Item(told, _("{label}:").format(label=_("House rules")))
    sign = Box(box.right - box.w * 0.27, box.y, box.w * 0.27, box.h)
    flow(pen, [Item(recipe.length(level), goal), advice], box._replace(w=box.w * 0.7), "body", gap=0.6, spread=2)
    target = aim(level)
    sheet.nameplate(pen, sign)
    words = sign.inset(3, 1.6)
    way = _("With {stabs}, aim for") if target.stabs else _("With no stab, aim for")
    label(pen, way.format(stabs=stabs_name(target.stabs)), words.row(0.6, 4.4), "note")
    label(pen, f"{target.even}F", words.below(words.y + 5), "title", "accent")
