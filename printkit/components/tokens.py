"""A sheet of checks, keys, Room Service marks and the marker. They touch, so that a knife cuts them in strips."""

from printkit.components import sheet
from printkit.components.ornaments import draw_corners
from printkit.drawing.pen import Pen
from printkit.drawing.text import label, paragraph
from printkit.layout.geometry import Box
from printkit.sheets import marks
from printkit.sheets.imposition import MIN_OVERRUN
from printkit.sheets.settings import CutMarks
from referee.locale import _
from referee.rules import constants
from referee.rules.annexes import EffectKind
from referee.rules.cards import ROLES

TOKEN = 16  # the side of a square token
CHECKS = 30
_CHECK = (3 * TOKEN + 8, 22)  # wide enough for its words
_ACROSS = 3
_BELOW = 30  # the tokens and their caption


def _token_icons() -> list[str]:
    """Return the icon of each square token to print: keys, room service and the marker.

    The player gets a key for every room, since each white key can be replaced by one of theirs.
    """
    services = sum(role.copies for role in ROLES.values() if role.annex and role.annex.amount(EffectKind.ROOM_SERVICE))
    return ["own-key"] * constants.ROOMS + ["white-key"] * (constants.ROOMS - 1) + ["service"] * services + ["marker"]


def draw_tokens(pen: Pen, kind: CutMarks) -> None:
    """Draw the sheet of checks and tokens, with this kind of cutting guide."""
    sheet.check_paper(pen)
    rows, room = CHECKS // _ACROSS, pen.box.h - 2 * pen.layout.margin
    height = min(_CHECK[1], (room - _BELOW - 4) / rows)
    block = Box.around(pen.box.cx, pen.box.cy - _BELOW / 2 + 1, _ACROSS * _CHECK[0], rows * height)
    checks = [cell for row in block.rows(rows) for cell in row.columns(_ACROSS)]
    strip = Box.around(pen.box.cx, block.bottom + 14, len(_token_icons()) * TOKEN, TOKEN)
    squares = strip.columns(len(_token_icons()))
    for area in (block, strip):
        pen.rect(area.inset(-MIN_OVERRUN), "border")
    for check in checks:
        pen.stamp("check", check, _draw_check)
    for square, icon in zip(squares, _token_icons(), strict=True):
        pen.rect(square.inset(1.2), "parchment", "ink", 0.25)
        pen.art(f"icons/{icon}", square.inset(3))
    inked = block.inset(-MIN_OVERRUN)
    taken = marks.draw_margin_notes(pen, inked, pen.subject, second=block.h / 2)
    marks.draw_cutting_guides(pen, kind, checks, inked, taken, reach=2.2)
    marks.draw_cutting_guides(pen, kind, squares, strip.inset(-MIN_OVERRUN), reach=1.2)
    note = _("Your keys, white keys, Room Service marks, and the marker for the track.")
    paragraph(pen, note, strip.row(TOKEN + 3, 4.6), "note", align="centre")


def _draw_check(pen: Pen) -> None:
    """Draw one 10F check."""
    paper = pen.box.inset(1.2)
    pen.rect(paper, "paper", "ink", 0.25)
    pen.rect(paper.inset(0.9), stroke="gilt", width=0.3)
    draw_corners(pen, paper.inset(1.3), 4, "gilt")
    seal = Box.around(12.5, paper.cy, 14.5)
    pen.art("icons/coin", seal)
    label(pen, f"{constants.CHECK}F", seal.inset(1.6), "figure")
    words = Box(21, paper.cy - 7, pen.box.w - 25.5, 14)
    label(pen, _("Pay the bearer"), words.row(0.4, 4.4), "note")
    label(pen, _("{n} francs").format(n=constants.CHECK), words.row(4.8, 6), "heading", "accent")
    pen.art("ornaments/flourish", words.row(11.2, 2.4), "ink")
