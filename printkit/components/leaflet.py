"""The rules leaflet, in four pages."""

from collections.abc import Callable
from functools import partial

from printkit.components import examples, sheet
from printkit.components.aid import house_rule_entries
from printkit.components.illustrations import STEP_ICONS, topic_picture
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import ROLES, VALUES
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import LEVELS
from referee.rules.phases import Phase
from referee.table import strategy
from referee.words.names import action_name, level_name, phase_name, type_name
from referee.words.rulebook import TOPICS, rulings
from referee.words.text import capital


def pages(house_rules: frozenset[HouseRule]) -> list[tuple[str, Callable[[Pen], None]]]:
    """Return each page of the leaflet as its bookmark and the function that draws it."""
    rules = Rules.of(house_rules)
    return [
        (_("The game"), partial(_draw_first_page, rules=rules)),
        (_("Maurice's inn"), partial(_draw_maurice_page, rules=rules)),
        (_("Your round"), partial(_draw_player_page, rules=rules)),
        (_("Rulings"), partial(_draw_rulings_page, house_rules=house_rules)),
    ]


def _draw_topics(
    pen: Pen, rules: Rules, box: Box, ids: str, icon: float, spread: float, style: str = "leaflet"
) -> None:
    """Draw the rulebook's topics named in `ids`, each with its picture and the numbers of its rulings."""
    entries = []
    for topic in (TOPICS[id] for id in ids.split()):
        cited = ",\u00a0".join(f"R{n}" for n in sorted(topic.rulings))
        text = f"{topic.text(rules)} ({cited})" if cited else topic.text(rules)
        entries.append(Paragraph(text, f"{topic.title}.", topic_picture(topic.id)))
    flow(pen, entries, box, style, icon=icon, gap=1, spread=spread)


def _start_page(pen: Pen, number: int) -> Box:
    """Draw a page's frame and number, and return the space inside."""
    box = sheet.draw_frame(pen)
    label(pen, f"– {number} –", box.row(box.h, 4.4), "margin", "faint")
    return box


def _draw_first_page(pen: Pen, rules: Rules) -> None:
    box = _start_page(pen, 1)
    picture = box.row(0, box.w * 176 / 400)
    pen.art("scenes/cover", picture)
    sign = Box.around(picture.cx, picture.y + 14, 88, 22)
    sheet.draw_nameplate(pen, sign)
    label(pen, "Maurice", sign.row(1, 14.4), "banner", "accent")
    label(pen, _("A solo variant of The Bloody Inn"), sign.inset(4, 0).row(14.6, 5.4), "subtitle")
    story = _(
        "France, 1831. You keep an inn that few travelers leave with their purse. Your son Maurice has four rooms of "
        "his own, a cellar, and a smuggler who asks no questions. He makes no choices. Can you out-earn him?"
    )
    box = box.below(picture.bottom + 4)
    box = box.below(paragraph(pen, story, box.inset(6, 0).row(0, 16), "subtitle", align="centre") + 4)
    box = sheet.draw_heading(pen, box, _("The game"))
    _draw_topics(pen, rules, box.row(1, box.h - 95), "goal setup", 19, 9)
    _draw_level_table(pen, box.row(box.h - 91, 25).inset(4, 0))
    removed = _("“Removed” is the number of cards that you take out of your Entrance, unseen, before you play.")
    label(pen, removed, box.row(box.h - 65.4, 4.6), "note")
    _draw_traveler_types(pen, sheet.draw_heading(pen, box.row(box.h - 59, 47), _("The travelers")))
    credit = _(
        "An unofficial aid for owners of The Bloody Inn (Nicolas Robert, Pearl Games). "
        "R1, R2 and so on are our own rulings, on the last page."
    )
    paragraph(pen, credit, box.below(box.bottom - 9).inset(24, 0), "note", "faint", "centre")


def _draw_level_table(pen: Pen, box: Box) -> None:
    table = [[_("Level"), _("Police"), *(f"{value}F" for value in VALUES), _("Removed"), _("Burials"), _("Rounds")]]
    for level in LEVELS.values():
        table.append(
            [
                capital(level_name(level)),
                *map(str, (level.police, *level.values, level.removed, level.burials, level.rounds)),
            ]
        )
    for number, (row, texts) in enumerate(zip(box.rows(len(table)), table, strict=True)):
        pen.rect(row, "paper" if number else "velvet", "ink", 0.2)
        for cell, text in zip(row.columns(len(texts)), texts, strict=True):
            label(pen, text, cell, "body" if number else "label", "ink" if number else "on-tone")


def _draw_traveler_types(pen: Pen, box: Box) -> None:
    for cell, type in zip(box.columns(len(CardType)), CardType, strict=True):
        role = [role for role in ROLES.values() if role.type is type][-1]
        picture = cell.row(1, cell.h - 11).fitted(5, 6)
        sheet.draw_cameo(pen, picture, role.id, f"{type}-tone")
        pen.art(f"icons/{type}", Box(picture.x - 1, picture.bottom - 6.5, 6.5, 6.5), f"{type}-tone")
        label(pen, capital(type_name(type)), cell.row(cell.h - 9, 4.6), "label")
        aptitude = action_name(APTITUDES[type]) if type in APTITUDES else _("no aptitude")
        label(pen, aptitude, cell.row(cell.h - 4.6, 4.6), "note")


def _draw_maurice_page(pen: Pen, rules: Rules) -> None:
    box = sheet.draw_heading(pen, _start_page(pen, 2), _("A round"))
    _draw_round_steps(pen, box.row(1, 19))
    box = sheet.draw_heading(pen, box.below(box.y + 22), _("Maurice's inn"))
    _draw_topics(pen, rules, box.row(1, box.h - 121), "welcome cellar tunnel arrest", 18, 7)
    left, right = box.below(box.bottom - 116).columns(2, 8)
    end = examples.draw_example(pen, sheet.draw_heading(pen, left, _("A kidnapping")), examples.kidnapping(), 25.6)
    examples.draw_example(pen, sheet.draw_heading(pen, right, _("An arrest")), examples.arrest(), 25.6)
    pen.art("scenes/coach", left.below(end).inset(4, 1))


def _draw_round_steps(pen: Pen, box: Box) -> None:
    for number, (cell, (step, icon)) in enumerate(zip(box.columns(len(STEP_ICONS)), STEP_ICONS.items(), strict=True)):
        pen.art(icon, cell.row(0, 9), "police-tone")
        paragraph(pen, phase_name(step), cell.below(cell.y + 10).inset(1, 0), "label", align="centre")
        if number:
            pen.arrow((cell.x - 7, cell.y + 4.5), (cell.x + 7, cell.y + 4.5))


def _draw_player_page(pen: Pen, rules: Rules) -> None:
    box = _start_page(pen, 3)
    actions, end, advice = box.row(0, box.h * 0.43), box.row(box.h * 0.44, box.h * 0.25), box.below(box.y + box.h * 0.7)
    actions = sheet.draw_heading(pen, actions, _("Your actions"))
    _draw_topics(pen, rules, actions, "actions bribe build kill bury stab pass", 9.5, 3, "body")
    end = sheet.draw_heading(pen, end, phase_name(Phase.END))
    _draw_topics(pen, rules, end, "investigation leave wages count", 11, 3, "body")
    advice = sheet.draw_heading(pen, advice, _("How to win"))
    label(pen, strategy.lessons_source(), advice.row(-0.6, 4.4), "note", align="left")
    entries = [Paragraph(lesson.text, lesson.title, lesson.picture) for lesson in strategy.lessons()]
    flow(pen, entries, advice.below(advice.y + 5).inset(0, 0.5), "body", icon=8, gap=0.6, spread=3)


def _draw_rulings_page(pen: Pen, house_rules: frozenset[HouseRule]) -> None:
    box = sheet.draw_heading(pen, _start_page(pen, 4), _("Rulings"))
    preface = _("Where the published rules are silent, these are our own decisions. They are not official.")
    box = box.below(paragraph(pen, preface, box.row(0, 10), "note") + 2)
    entries = [Paragraph(text, f"R{number}.") for number, text in rulings(Rules.of(house_rules)).items()]
    flow(pen, entries, box.row(0, box.h - 54), "leaflet", gap=1, spread=3.5)
    title = _("Your house rules, which these pages follow") if house_rules else _("House rules, if you prefer")
    box = sheet.draw_heading(pen, box.below(box.bottom - 50), title)
    flow(pen, house_rule_entries(house_rules or set(HouseRule)), box.inset(3, 0.5), "leaflet", gap=0.6, spread=1)
