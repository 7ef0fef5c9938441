"""The turn card: the round's three phases on one side, and the goal and the actions on the other."""

from collections.abc import Sequence
from itertools import pairwise

from printkit.components import aid_card_layout, recipe, sheet
from printkit.components.aid_card_layout import AidCardSection, SideContent, line, panel, picture
from printkit.components.illustrations import STEP_ICONS
from printkit.drawing.pen import CardSide, Pen
from printkit.drawing.text import Paragraph, label
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import Layout
from referee.locale import _
from referee.rules import constants
from referee.rules.aptitudes import APTITUDES, Action, CardType
from referee.rules.constants import ROOMS
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.phases import EndOfRoundStep, Phase
from referee.words.in_force import end_of_the_track, stab_summary
from referee.words.names import action_name, phase_name
from referee.words.text import capital


def sides(levels: Sequence[Level], rules: Rules) -> list[SideContent]:
    """Return the content of the front and the back of the turn card."""
    return [
        ("round", _("The round"), _round_blocks()),
        ("actions", _("Goal and actions"), _action_blocks(levels, rules)),
    ]


def faces(levels: Sequence[Level], rules: Rules, layout: Layout, card: Size) -> list[CardSide]:
    """Return the sides of the turn card, ready to draw: two, or more if the card is too small for their text."""
    return [face for side in sides(levels, rules) for face in aid_card_layout.faces(*side, layout, card)]


def _round_blocks() -> list[AidCardSection]:
    """Return the content of the side that lists the round's phases."""
    welcome, actions, end = (
        f"{numeral}. {phase_name(phase)}" for numeral, phase in zip(sheet.NUMERALS, Phase, strict=True)
    )
    shift = _("Shift his travelers, up to an empty room. His top card takes room 1.")
    kidnapping = _("The traveler pushed out of room {n} is kidnapped, into the cellar.").format(n=constants.ROOMS)
    his_police = _("His captive goes to the tunnel or, with an officer from his rooms, to the station.")
    your_police = _("Officer in your rooms and corpse unburied: you lose.")
    rent = _("Your travelers leave. Each with your key pays {n}F.").format(n=constants.RENT)
    return [
        line(Paragraph("", welcome)),
        picture(7, _draw_shift),
        line(Paragraph(f"{shift} {kidnapping} " + _("Fill your rooms."))),
        panel(line(Paragraph(_("Take {n}.").format(n=constants.ACTIONS), f"{actions}."))),
        line(Paragraph("", end)),
        line(
            Paragraph(
                f"{his_police} {your_police}", _("Police."), STEP_ICONS[EndOfRoundStep.INVESTIGATION], "police-tone"
            )
        ),
        line(Paragraph(rent, _("Rent."), STEP_ICONS[EndOfRoundStep.LEAVE])),
        line(
            Paragraph(
                _("Pay {n}F per card in hand, or lose.").format(n=constants.WAGE),
                _("Wages."),
                STEP_ICONS[EndOfRoundStep.WAGES],
            )
        ),
    ]


def _action_blocks(levels: Sequence[Level], rules: Rules) -> list[AidCardSection]:
    """Return the content of the side that gives the goal and the actions."""
    targets = {
        Action.BRIBE: _("your traveler, or 1–{n} peasants.").format(n=constants.PEASANTS_PER_BRIBE),
        Action.BUILD: _("an accomplice's annex."),
        Action.KILL: _("your traveler, or a peasant."),
        Action.BURY: _("a corpse: gain its value."),
    }
    cost = _("cost their target's rank in cards. Keep those showing the action's icon.")
    launder = _("francs into {check}F checks, never to be cashed.").format(check=constants.CHECK)
    last = _("The round that empties his deck is the last.")
    return [
        *map(line, recipe.goal(levels, rules)),
        line(Paragraph(last, icon="icons/when-end")),
        panel(
            picture(8.4, lambda pen, box: _draw_stab(pen, box, rules)), line(Paragraph(*reversed(stab_summary(rules))))
        ),
        line(Paragraph(cost, _("The next 4"))),
        *(line(Paragraph(targets[action], capital(action_name(action)), f"icons/{action}")) for action in Action),
        line(Paragraph(f"{launder} {end_of_the_track(rules, short=True)}", _("Pass, or launder"), "icons/check")),
    ]


def _draw_stab(pen: Pen, box: Box, rules: Rules) -> None:
    """Draw a stab as a diagram: the cards that it costs, an arrow, and the victim."""
    *price, way, victim = box.inset(box.w / 30, 0).columns(len(rules.stab_price) + 2)
    for cell, type in zip(price, rules.stab_price, strict=True):
        _draw_type_card(pen, cell, type)
        if cell is not price[0]:
            label(pen, "+", Box.around(cell.x, cell.cy, cell.w / 3, cell.h), "label")
    pen.arrow((way.x + way.w / 8, way.cy), (way.right - way.w / 8, way.cy), width=0.6 * pen.scale)
    _draw_traveler_card(pen, victim.moved(-victim.w / 8, 0))
    pen.art("icons/stab", Box(victim.cx - victim.w / 8, victim.y, victim.h * 0.8, victim.h * 0.8))


def _draw_type_card(pen: Pen, box: Box, type: CardType) -> None:
    """Draw a small card of a type, which is recognised by its aptitude's icon."""
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.rect(card, f"{type}-tint", "ink", 0.25)
    pen.art(f"icons/{APTITUDES[type]}", card.inset(card.w / 16))


def _draw_traveler_card(pen: Pen, box: Box) -> None:
    card = box.fitted(*sheet.CARD_SHAPE)
    pen.art("icons/card", Box.around(card.cx, card.cy, card.h * 1.05))


def _draw_shift(pen: Pen, box: Box) -> None:
    """Draw Maurice's deck, numbered rooms and cellar in a row, with an arrow from each to the next."""
    deck, *rooms, cellar = (cell.fitted(*sheet.CARD_SHAPE) for cell in box.columns(ROOMS + 2))
    sheet.draw_face_down(pen, deck, 3)
    for number, room in enumerate(rooms, 1):
        pen.rect(room, "white", "ink", 0.25)
        label(pen, str(number), room, "label")
    pen.art("scenes/cellar", Box(cellar.x - box.h / 12, box.y, box.h, box.h))
    for before, after in pairwise([deck, *rooms, cellar]):
        pen.arrow((before.right + 0.5, before.cy), (after.x - 0.4, after.cy), width=0.4 * pen.scale)
