"""A score sheet for ten games."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import label
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules import constants

_GAMES_ACROSS = 5


def draw_score(pen: Pen) -> None:
    box = sheet.draw_banner(pen, sheet.draw_frame(pen), _("The ledger"), _("Score sheet"))
    for number, half in enumerate(box.inset(0, 1.5).rows(2, 6)):
        _draw_table(pen, half, 1 + number * _GAMES_ACROSS)


def _draw_table(pen: Pen, box: Box, first: int) -> None:
    """Draw a blank score table for five games, numbered from `first`."""
    lines = (
        (_("Date"), "icons/when-end", False),
        (_("Level and seed"), "icons/card", False),
        (_("Track, with final annexes"), "icons/marker", False),
        (_("Checks × {n}F").format(n=constants.CHECK), "icons/check", False),
        (_("Your total"), "icons/coin", True),
        (_("Maurice's tunnel"), "scenes/tunnel", True),
        (_("Corpses buried / goal"), "icons/bury", False),
        (_("Stabs"), "icons/stab", False),
        (_("Win, draw or loss"), "icons/skull", True),
    )
    head, body = box.row(0, 8), box.below(box.y + 8)
    games = Box(box.x + 58, box.y, box.w - 58, box.h).columns(_GAMES_ACROSS)
    pen.rect(head, "velvet", "ink", 0.3)
    for row, (name, icon, strong) in zip(body.rows(len(lines)), lines, strict=True):
        pen.rect(row, "paper" if strong else "", "ink", 0.3 if strong else 0.15)
        pen.art(icon, Box.around(row.x + 5.4, row.cy, 6))
        label(pen, name, Box(row.x + 10.6, row.y, 46.4, row.h), "label" if strong else "body", align="left")
    for number, game in enumerate(games, first):
        pen.line((game.x, game.y), (game.x, game.bottom), width=0.25)
        label(pen, _("Game {n}").format(n=number), game.row(0, head.h), "label", "on-tone")
    pen.rect(box, stroke="ink", width=0.45)
