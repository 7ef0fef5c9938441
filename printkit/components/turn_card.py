"""The turn card: the round on one side, under a diagram of Maurice's inn; the goal and the actions on the other."""

from collections.abc import Sequence

from printkit.components import recipe, stacked_card
from printkit.components.inn_diagram import diagram, guest_card, symbol_card
from printkit.components.stacked_card import Block, line, panel, picture
from printkit.drawing.pen import Pen, Piece
from printkit.drawing.text import Item, label
from printkit.layout.geometry import Box, Size
from printkit.layout.themes import Layout
from referee.locale import _
from referee.rules import figures
from referee.rules.aptitudes import Action
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.words.in_force import end_of_the_track, stab_in_short
from referee.words.names import action_name
from referee.words.text import capital

_WELCOME, _INVESTIGATION = 1, 3  # Maurice acts in these steps.


def sides(levels: Sequence[Level], rules: Rules) -> list[tuple[str, str, list[Block]]]:
    """The key, the title and the blocks of each."""
    return [("round", _("The round"), _round()), ("actions", _("Goal and actions"), _actions(levels, rules))]


def faces(levels: Sequence[Level], rules: Rules, layout: Layout, card: Size) -> list[Piece]:
    return [face for side in sides(levels, rules) for face in stacked_card.faces(*side, layout, card)]


def _round() -> list[Block]:
    steps = (
        Item(
            _("Reveal his top card and shift his guests. Lodge {n} travelers.").format(n=figures.ROOMS),
            _("Welcome."),
        ),
        Item(_("You take {n}.").format(n=figures.ACTIONS), _("Actions.")),
        Item(
            _("Empty his cellar. If you lodge an officer and have a corpse unburied, you lose."),
            _("Police."),
        ),
        Item(_("Your guests leave. Each with your key pays {n}F.").format(n=figures.RENT), _("Rent.")),
        Item(_("Pay {n}F per card in hand, or lose.").format(n=figures.WAGE), _("Wages.")),
    )
    return [panel(diagram(_WELCOME, _INVESTIGATION)), *(line(step, number) for number, step in enumerate(steps, 1))]


def _actions(levels: Sequence[Level], rules: Rules) -> list[Block]:
    targets = {
        Action.BRIBE: _("a guest of yours, or up to {n} peasants.").format(n=figures.PEASANTS_PER_BRIBE),
        Action.BUILD: _("an accomplice's annex."),
        Action.KILL: _("a guest of yours, or a peasant."),
        Action.BURY: _("a corpse: gain its value."),
    }
    cost = _("cost their target's rank in cards. Matching aptitudes come back.")
    launder = _("francs into {check}F checks, never to be cashed.").format(check=figures.CHECK)
    last = _("The round that empties his deck is the last.")
    return [
        *map(line, recipe.goal(levels, rules)),
        line(Item(last, icon="icons/when-end")),
        panel(picture(8.4, lambda pen, box: _stab(pen, box, rules)), line(Item(*reversed(stab_in_short(rules))))),
        line(Item(cost, _("Other actions"))),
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
