"""The variant's rules on one page, in their published order, for someone who knows the base game."""

from typing import NamedTuple

from printkit.components import examples, sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, entry_height, flow, label, type_sizes
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import constants
from referee.rules.house_rules import DEFAULT_RULES, Rules
from referee.rules.levels import Level
from referee.rules.phases import EndOfRoundStep, Phase
from referee.words import in_force
from referee.words.names import level_title, phase_name

_STYLE = "body"
_RULING_MARK = "*"  # It follows each of our own rulings.
# Heights. Gaps and pictures take what the text leaves.
_HEADER, _BAND, _PADDING, _LINE_GAP = 4.8, 5, 0.7, 0.3
_LEAST_STEP, _EASY_STEP, _MOST_STEP = 13.2, 16, 19


class _TextPair(NamedTuple):
    """Two texts side by side."""

    left: list[Paragraph]
    right: list[Paragraph]


def _round_rules(rules: Rules) -> dict[Phase, list[_TextPair]]:
    """Return each phase as rows, with Maurice's part on the left and the player's on the right."""
    his_welcome = _(
        "Shift his travelers one room to the right, up to his first empty room*. Put the top card of his deck face "
        "up in room 1. If all four rooms were taken, the traveler pushed out of room 4 is kidnapped, and goes face "
        "down into the cellar."
    )
    your_welcome = _(
        "Draw {n} travelers from your Entrance, one at a time, and give each an empty room of yours. When you must "
        "draw from an empty Entrance, shuffle the Exit into a new one*."
    )
    actions = _(
        "Take {n} actions: those of the base game, or the stab. Laundered money never comes back: you cannot cash a "
        "check."
    )
    his_police = _(
        "If he has a captive and an officer is in one of his rooms, both cards go to the police station (of two "
        "officers, the rightmost*), and the officer's room is left empty. If he has a captive and no officer, the "
        "captive is sold, and goes to the tunnel. With an empty cellar, nothing happens."
    )
    your_police = _(
        "If an officer is in one of your rooms and you have an unburied corpse, you lose. His officers never "
        "investigate you, and yours never investigate him."
    )
    rent = _("Gain {n}F for each occupied room with your key. Then send your rooms' travelers to the Exit.")
    wages = _("Pay {n}F a card in hand from your track, or lose.")
    track = "" if rules.track_stops else f" {in_force.end_of_the_track(rules)}"
    police, leave, pay = (f"{phase_name(step)}." for step in EndOfRoundStep)
    return {
        Phase.WELCOME: [_TextPair([Paragraph(his_welcome)], [Paragraph(your_welcome.format(n=constants.ROOMS))])],
        Phase.ACTIONS: [
            _TextPair([Paragraph(_("He does nothing."))], [Paragraph(actions.format(n=constants.ACTIONS) + track)])
        ],
        Phase.END: [
            _TextPair([Paragraph(his_police, police)], [Paragraph(your_police, police)]),
            _TextPair(
                [Paragraph(_("His travelers stay, and earn him nothing."), leave)],
                [Paragraph(rent.format(n=constants.RENT), leave)],
            ),
            _TextPair([Paragraph(_("He pays none."), pay)], [Paragraph(wages.format(n=constants.WAGE), pay)]),
        ],
    }


def _other_rules(level: Level, rules: Rules) -> dict[tuple[str, str], _TextPair]:
    """Return the other rules, two by two under their headings."""
    stab = _(
        "Kill a traveler of any rank in one of Maurice's rooms. {price} {action}*. The corpse is yours, and must be "
        "buried like any other. The room is left empty."
    )
    end = _(
        "The round that reveals his last card is the last: play it through its wages. Then your annexes that pay at "
        "the end do so. You score your track, and {check}F a check. He scores the values in the tunnel, and nothing "
        "for his rooms*."
    )
    peasants = in_force.buried_peasants(rules).removesuffix(".") + f"{_RULING_MARK}."
    win = [
        Paragraph(in_force.burial_goal(rules, level.burials), _("End with more money than Maurice.")),
        Paragraph(f"{peasants} " + _("With enough burials, equal money is a draw*.")),
    ]
    losses = [
        Paragraph(
            _(
                "an officer in your rooms finds an unburied corpse; or your track cannot pay your wages, "
                "whatever checks you hold."
            ),
            _("At the end of any round:"),
        ),
        Paragraph(_("you have a corpse unburied, too few buried, or less money than Maurice."), _("At the scoring:")),
    ]
    stab = stab.format(price=in_force.stab_price(rules), action=in_force.stab_action(rules).removesuffix("."))
    return {
        (_("The stab"), _("The end of the game")): _TextPair(
            [Paragraph(stab)], [Paragraph(end.format(check=constants.CHECK))]
        ),
        (_("How to win"), _("Every way to lose")): _TextPair(win, losses),
    }


def draw_rule_sheet(pen: Pen, level: Level, rules: Rules) -> None:
    page = sheet.draw_frame(pen)
    box = sheet.draw_banner(pen, page, _("Rules"), level_title(level))
    phases, others = _round_rules(rules), _other_rules(level, rules)
    pairs = [*(pair for rows in phases.values() for pair in rows), *others.values()]
    fixed = _HEADER + len(phases) * _BAND + (len(others) + 1) * sheet.HEADING + examples.HEADER + 2
    for size in type_sizes(pen.styles[_STYLE].size, pen.smallest):
        step = (box.h - fixed - sum(_pair_height(pen, pair, box, size) for pair in pairs)) / examples.STEPS
        if step >= _EASY_STEP:
            break
    step = max(_LEAST_STEP, min(step, _MOST_STEP))
    box = box.below(_draw_round(pen, box, phases, size) + 2)
    left, right = sheet.halves(box)
    examples.draw_example(pen, sheet.draw_heading(pen, left, _("A kidnapping")), examples.kidnapping(), step)
    end = examples.draw_example(pen, sheet.draw_heading(pen, right, _("An arrest")), examples.arrest()[1:], step)
    for titles, pair in others.items():
        for half, title in zip(sheet.halves(box.below(end)), titles, strict=True):
            sheet.draw_heading(pen, half, title)
        end = _draw_pair(pen, box.below(end + sheet.HEADING - _PADDING), pair, size) + _PADDING
    ours = _("* Our own ruling, where the published rules are silent.")
    sheet.draw_footnote(
        pen, page, ours if rules == DEFAULT_RULES else _("* Our own ruling, or one of your house rules.")
    )


def _pair_height(pen: Pen, pair: _TextPair, box: Box, size: float) -> float:
    """Return the height that two texts side by side need at this type size."""
    width, font = sheet.halves(box)[0].w, pen.styles[_STYLE].font
    return max(sum(entry_height(item, width, font, size) + _LINE_GAP for item in side) for side in pair) + 2 * _PADDING


def _draw_pair(pen: Pen, box: Box, pair: _TextPair, size: float) -> float:
    """Draw two texts side by side at the top of the box, and return where they end."""
    row = box.row(0, min(box.h + 2 * _PADDING, _pair_height(pen, pair, box, size)))
    for half, items in zip(sheet.halves(row.inset(0, _PADDING)), pair, strict=True):
        flow(pen, items, half, _STYLE, gap=_LINE_GAP, largest=size)
    return row.bottom


def _draw_round(pen: Pen, box: Box, phases: dict[Phase, list[_TextPair]], size: float) -> float:
    """Draw the round as a table, and return where it ends."""
    pen.rect(header := box.row(0, _HEADER), "velvet", "gilt")
    for half, name in zip(sheet.halves(header), ("Maurice", _("You")), strict=True):
        label(pen, name, half, "heading", "on-tone", largest=12)
    y = header.bottom
    for numeral, (phase, pairs) in zip(sheet.NUMERALS, phases.items(), strict=True):
        pen.rect(band := box.row(y - box.y, _BAND), "parchment", "gilt")
        label(pen, f"{numeral}. {phase_name(phase)}", band, "heading", "accent", largest=12)
        y = band.bottom
        for pair in pairs:
            y = _draw_pair(pen, box.below(y), pair, size)
            pen.line((box.x, y), (box.right, y), stroke="gilt")
        pen.line((box.cx, band.bottom), (box.cx, y), stroke="gilt", width=0.25)
    return y
