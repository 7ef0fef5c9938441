"""A level's setup sheet: the cards to draw, Maurice's deck or a seed's strip, the table, and the goal."""

from functools import partial
from typing import NamedTuple

from printkit.components import recipe, sheet, strips
from printkit.components.table_plan import draw_plan
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.lab.targets import target_score
from referee.locale import _, ngettext
from referee.rules.cards import VALUES, Guest
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.words.aims import stab_count_text
from referee.words.in_force import house_rule_names, house_rule_text
from referee.words.names import level_title
from referee.words.setup import maurice_intro_text
from referee.words.text import labelled

_MOST_PILES = 4
_RULES_IN_FULL = 2  # More are only named here, since the rule sheet and an aid card follow them.


class SetupStrip(NamedTuple):
    """The coded strip that replaces Maurice's deck on a setup sheet that has a seed."""

    title: str  # such as "seed club"
    coded: strips.StripsWithOneKey | None  # None if the strips are on the pages that follow


def draw_setup(pen: Pen, level: Level, house_rules: frozenset[HouseRule], strip: SetupStrip | None = None) -> None:
    subtitle = level_title(level) + (f" · {strip.title}" if strip else "")
    page = sheet.draw_frame(pen)
    box = sheet.draw_banner(pen, page, _("Setup"), subtitle)
    deck: sheet.Section = (_("2. Build his deck"), 37, partial(_draw_deck_section, level=level))
    if strip:
        height = 27 + (strips.height_of(strip.coded) if strip.coded else 4)
        deck = (_("2. Use the strip"), height, partial(_draw_strip_section, coded=strip.coded))
    if not (strip and strip.coded):
        box = _draw_introduction(pen, box)
    sections: tuple[sheet.Section, ...] = (
        (_("1. Draw Maurice's cards"), 34, partial(_draw_cards_section, level=level, as_stocks=bool(strip))),
        deck,
        (_("3. Lay the table"), 79, partial(_draw_table_section, level=level, has_stocks=bool(strip))),
        (_("Your goal"), 29, partial(_draw_goal_section, level=level, house_rules=house_rules)),
    )
    sheet.draw_sections(pen, box, sections)
    sheet.draw_footnote(pen, page, sheet.credit_text())


def _draw_introduction(pen: Pen, box: Box) -> Box:
    """Introduce Maurice with his portrait, and return the space below."""
    row = box.row(-0.4, 13)
    sheet.draw_cameo(pen, row._replace(w=12), "maurice", "artisan-tone")
    paragraph(pen, maurice_intro_text(), Box(row.x + 15, row.y + 1.5, row.w - 15, row.h - 1.5), "subtitle")
    return box.below(row.bottom + 2.2)


def _draw_strip_section(pen: Pen, box: Box, coded: strips.StripsWithOneKey | None) -> None:
    """Say how to use a strip, then draw it, or say that it is on the next page."""
    below = strips.height_of(coded) if coded else 6
    end = strips.draw_instructions(pen, box._replace(h=box.h - below - 1.6))
    if coded:
        strips.draw_strips(pen, box.below(end + 1.6), coded)
    else:
        label(pen, _("The strip and its key follow this page."), box.row(end - box.y + 1, 5), "label", "accent", "left")


def _draw_cards_section(pen: Pen, box: Box, level: Level, as_stocks: bool) -> None:
    """Show which cards to draw for Maurice."""
    text = _(
        "Put the peasants aside. Make one lot of the officers, and sort the other travelers by value. "
        "From each lot, draw this many at random, face down. The officers may be of any rank."
    )
    recipe.draw_cards_beside(pen, box, level, recipe.stocks_text() if as_stocks else text)


def _draw_deck_section(pen: Pen, box: Box, level: Level) -> None:
    """Show how to build Maurice's deck from piles."""
    first = _("Shuffle the {n} travelers, without the officers, and put one face up in Maurice's room 1.")
    words, box = sheet.words_and_picture(box)
    flow(
        pen, [Paragraph(first.format(n=level.travelers)), Paragraph(recipe.how_to_pile(level))], words, "body", gap=1.2
    )
    box = box.row(0, min(box.h, 28))
    cards, captions = box.row(0, box.h - 5.5), box.below(box.bottom - 4.2)
    sheet.draw_traveler(pen, cards._replace(w=17), Guest(VALUES[0], False), with_value=False)
    label(pen, _("Room {n}").format(n=1), captions._replace(w=17), "label")
    recipe.draw_piles(pen, Box(box.x + 20, box.y, box.w - 47, box.h), level, _MOST_PILES)
    pen.arrow((box.right - 25.5, cards.cy), (box.right - 18.5, cards.cy))
    sheet.draw_face_down(pen, Box(box.right - 17.5, cards.y, 16, cards.h - 1), level.rounds)
    count = ngettext("{n} card", "{n} cards", level.rounds).format(n=level.rounds)
    label(pen, count, Box(box.right - 18, captions.y, 18, captions.h), "label")


def _draw_table_section(pen: Pen, box: Box, level: Level, has_stocks: bool) -> None:
    """Show how to lay out the table."""
    words, picture = sheet.words_and_picture(box)
    mat = _("Lay Maurice's mat above the board, with {his_cards} face down to its left.")
    entries = [
        Paragraph(
            mat.format(his_cards=_("his five stocks") if has_stocks else _("his deck")), icon="icons/when-welcome"
        ),
        Paragraph(recipe.entrance_text(level), icon="icons/card"),
        *recipe.player_start(),
    ]
    flow(pen, entries, words, "body", icon=6, gap=1.2, spread=5)
    draw_plan(pen, picture, level, _("5 stocks") if has_stocks else _("His deck"))


def _draw_goal_section(pen: Pen, box: Box, level: Level, house_rules: frozenset[HouseRule]) -> None:
    """State how to win and how long the game lasts, with the house rules or else a score to aim for."""
    target = target_score(level)
    tip = _("As a guide, with {stabs}, {francs}F is enough in about half of all games.")
    note = tip.format(stabs=stab_count_text(target.stabs), francs=target.even)
    if house_rules:
        texts = " ".join(house_rule_text(rule) for rule in HouseRule if rule in house_rules)
        rules_text = texts if len(house_rules) <= _RULES_IN_FULL else ", ".join(house_rule_names(house_rules)) + "."
        note = labelled(_("House rules"), rules_text)
    goal = [Paragraph("", entry.lead) for entry in recipe.goal([level], Rules.of(house_rules))]
    end = flow(pen, goal, box.row(0, box.h - 7.6), "leaflet", largest=14)
    flow(pen, [Paragraph(f"{recipe.length_text(level)} {note}")], box.below(end + 0.4), "body", largest=10)
