"""The turn card: the round's three phases on one side, and the goal and the actions on the other."""

from collections.abc import Sequence

from printkit.components import recipe, sheet, stacked_card
from printkit.components.illustrations import STEP_ICONS
from printkit.components.inn_diagram import draw_shift, guest_card, symbol_card
from printkit.components.stacked_card import Block, Side, line, panel, picture
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import Item, label
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import Layout
from referee.locale import _
from referee.rules import figures
from referee.rules.aptitudes import Action
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.phases import Closing, Phase
from referee.words.in_force import end_of_the_track, stab_in_short
from referee.words.names import action_name, phase_name
from referee.words.text import capital


def sides(levels: Sequence[Level], rules: Rules) -> list[Side]:
    return [("round", _("The round"), _round()), ("actions", _("Goal and actions"), _actions(levels, rules))]


def faces(levels: Sequence[Level], rules: Rules, layout: Layout, card: Size) -> list[Piece]:
    return [face for side in sides(levels, rules) for face in stacked_card.faces(*side, layout, card)]


def _round() -> list[Block]:
    welcome, actions, end = (
        f"{numeral}. {phase_name(phase)}" for numeral, phase in zip(sheet.NUMERALS, Phase, strict=True)
    )
    shift = _("Shift his travelers, up to an empty room. His top card takes room 1.")
    kidnapping = _("The traveler pushed out of room {n} is kidnapped, into the cellar.").format(n=figures.ROOMS)
    his_police = _("His captive goes to the tunnel or, with an officer from his rooms, to the station.")
    your_police = _("Officer in your rooms and corpse unburied: you lose.")
    rent = _("Your travelers leave. Each with your key pays {n}F.").format(n=figures.RENT)
    return [
        line(Item("", welcome)),
        picture(7, draw_shift),
        line(Item(f"{shift} {kidnapping} " + _("Fill your rooms."))),
        panel(line(Item(_("Take {n}.").format(n=figures.ACTIONS), f"{actions}."))),
        line(Item("", end)),
        line(Item(f"{his_police} {your_police}", _("Police."), STEP_ICONS[Closing.INVESTIGATION], "police-tone")),
        line(Item(rent, _("Rent."), STEP_ICONS[Closing.LEAVE])),
        line(
            Item(
                _("Pay {n}F per card in hand, or lose.").format(n=figures.WAGE), _("Wages."), STEP_ICONS[Closing.WAGES]
            )
        ),
    ]


def _actions(levels: Sequence[Level], rules: Rules) -> list[Block]:
    targets = {
        Action.BRIBE: _("your traveler, or 1–{n} peasants.").format(n=figures.PEASANTS_PER_BRIBE),
        Action.BUILD: _("an accomplice's annex."),
        Action.KILL: _("your traveler, or a peasant."),
        Action.BURY: _("a corpse: gain its value."),
    }
    cost = _("cost their target's rank in cards. Keep those showing the action's icon.")
    launder = _("francs into {check}F checks, never to be cashed.").format(check=figures.CHECK)
    last = _("The round that empties his deck is the last.")
    return [
        *map(line, recipe.goal(levels, rules)),
        line(Item(last, icon="icons/when-end")),
        panel(picture(8.4, lambda pen, box: _stab(pen, box, rules)), line(Item(*reversed(stab_in_short(rules))))),
        line(Item(cost, _("The next 4"))),
        *(line(Item(targets[action], capital(action_name(action)), f"icons/{action}")) for action in Action),
        line(Item(f"{launder} {end_of_the_track(rules, short=True)}", _("Pass, or launder"), "icons/check")),
    ]


def _stab(pen: Pen, box: Box, rules: Rules) -> None:
    """The price, and the victim."""
    *price, way, victim = box.inset(box.w / 30, 0).columns(len(rules.stab_price) + 2)
    for cell, type in zip(price, rules.stab_price, strict=True):
        symbol_card(pen, cell, type)
        if cell is not price[0]:
            label(pen, "+", Box.around(cell.x, cell.cy, cell.w / 3, cell.h), "label")
    pen.arrow((way.x + way.w / 8, way.cy), (way.right - way.w / 8, way.cy), width=0.6 * pen.scale)
    guest_card(pen, victim.moved(-victim.w / 8, 0))
    pen.art("icons/stab", Box(victim.cx - victim.w / 8, victim.y, victim.h * 0.8, victim.h * 0.8))
