"""The aid cards, each on both sides: the turn card, the types with the icons, the Barn, and a card for each level."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import zip_longest

from printkit.components import aid_card_layout, level_card, turn_card
from printkit.components.barn import draw_barn
from printkit.components.ornaments import draw_card_background, draw_velvet_background
from printkit.drawing.pen import CardSide, Pen
from printkit.drawing.text import Paragraph, flow, label
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import Layout
from referee.locale import _
from referee.rules.annexes import BARN, EffectTiming
from referee.rules.aptitudes import APTITUDES, Action, CardType
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.words.effects import timing_name
from referee.words.in_force import house_rule_name, house_rule_text
from referee.words.names import action_name, annex_name, type_name
from referee.words.rulebook import rulings_under_headings
from referee.words.text import after_a_colon, capital

_COMMON_RULINGS = (2, 3, 5, 6, 10)  # These rulings come up in most games, and are not on the turn card.


def cards(
    levels: Mapping[str, Level], house_rules: frozenset[HouseRule], layout: Layout, card: Size, barn: bytes | None
) -> list[tuple[CardSide, CardSide | None]]:
    """Return the aid cards as pairs of a front and a back.

    A back can be None only on small cards, whose text takes more sides. The keys of `levels` name their cards' files.
    """
    rules = Rules.of(house_rules)
    key, title, entries = "house-rules", _("House rules"), house_rule_entries(house_rules)
    if not entries:
        key, title = "rulings", _("Our rulings")
        entries = [Paragraph(text, f"{heading}.") for heading, text in rulings_under_headings(_COMMON_RULINGS, rules)]
    notes = aid_card_layout.faces(key, title, list(map(aid_card_layout.line, entries)), layout, card)
    sets = (
        turn_card.faces(list(levels.values()), rules, layout, card),
        [
            CardSide("types", _("Types and aptitudes"), partial(_draw_list_card, entries=_type_paragraphs)),
            CardSide("icons", _("Icons of our printed deck"), _draw_icon_legend),
        ],
        [CardSide("barn", annex_name(BARN), partial(_draw_barn_card, picture=barn)), *notes],
        *(level_card.faces(f"level-{word}", level, rules, layout, card) for word, level in levels.items()),
    )
    return [pair for faces in sets for pair in zip_longest(faces[::2], faces[1::2])]


def house_rule_entries(rules: Collection[HouseRule]) -> list[Paragraph]:
    """Return a paragraph for each of these house rules, led by its name."""
    chosen = (rule for rule in HouseRule if rule in rules)
    return [Paragraph(after_a_colon(house_rule_text(rule)), _with_colon(house_rule_name(rule))) for rule in chosen]


def _with_colon(words: str) -> str:
    return _("{label}:").format(label=capital(words))


def plain_back() -> CardSide:
    """Return the decorative back of an aid card that has text on one side only."""
    return CardSide("back", _("Aid card"), _draw_plain_back)


def _type_paragraphs() -> list[Paragraph]:
    """Return a paragraph for each traveler type, which gives its aptitude."""
    return [
        Paragraph(
            _("comes back when played to {action}.").format(action=action_name(APTITUDES[type]))
            if type in APTITUDES
            else _("no aptitude."),
            _with_colon(type_name(type)),
            f"icons/{type}",
            f"{type}-tone",
        )
        for type in CardType
    ]


def _draw_heading(pen: Pen) -> Box:
    """Draw an aid card's background and title, and return the box left for its text."""
    fields = pen.layout.fields("aid", pen.size)
    inner, title = draw_card_background(pen), fields["title"]
    pen.rect(inner._replace(h=title.bottom + 0.5 - inner.y), "velvet", "ink", 0.3)
    label(pen, pen.subject, title, "aid-title", "on-tone")
    return fields["text"]


def _draw_list_card(pen: Pen, entries: Callable[[], list[Paragraph]]) -> None:
    """Draw an aid card that is a list of paragraphs with icons."""
    box = _draw_heading(pen)
    end = flow(pen, entries(), box, "aid-text", icon=6 * pen.scale, gap=1.2 * pen.scale, spread=3.4 * pen.scale)
    if box.bottom - end > 6:
        pen.art("ornaments/flourish", Box.around(box.cx, (end + box.bottom + 1) / 2, box.w * 0.7, 3.4), "gilt")


def _draw_icon_legend(pen: Pen) -> None:
    moments = [Paragraph(timing_name(when), icon=f"icons/when-{when}") for when in EffectTiming]
    actions = [Paragraph(capital(action_name(action)), icon=f"icons/{action}") for action in Action]
    things = {
        "franc": _("Francs"),
        "check": _("Check"),
        "card": _("Accomplice"),
        "return": _("Back to hand"),
        "many": _("Any number"),
        "annex": _("Annex"),
        "exit": _("In the Exit"),
        "key": _("Your key"),
        "service": _("Room Service"),
        "grave": _("Place for a corpse"),
    }
    columns = (moments + actions, [Paragraph(words, icon=f"icons/{icon}") for icon, words in things.items()])
    for column, entries in zip(_draw_heading(pen).columns(2, 1), columns, strict=True):
        flow(pen, entries, column, "effect", icon=5 * pen.scale, gap=0.3, spread=column.h)


def _draw_barn_card(pen: Pen, picture: bytes | None) -> None:
    draw_barn(pen, _draw_heading(pen), picture)


def _draw_plain_back(pen: Pen) -> None:
    draw_velvet_background(pen)
    box = pen.box.inset(pen.box.w / 8, pen.box.h / 8)
    pen.art("scenes/medallion", box.inset(0, box.h * 0.14).moved(0, box.h * 0.02))
    label(pen, "Maurice", box.row(0, box.h * 0.15), "back-value", "on-tone")
    label(pen, pen.subject, box.below(box.bottom - box.h * 0.1), "back-rank", "on-tone")
