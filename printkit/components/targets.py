"""The sums to aim for, by the number of stabs, with the usual win marked."""

from printkit.drawing.pen import Pen
from printkit.drawing.text import label, paragraph
from printkit.layout.geometry import Box
from referee.lab.stabbing import APART, FIRST_ROUND, prey_of
from referee.lab.targets import targets, usual_win
from referee.locale import _
from referee.rules.levels import Level
from referee.words import targets as words

_ROW = 6.2


def draw_targets(pen: Pen, box: Box, level: Level) -> None:
    aims, usual = targets(level), usual_win(level)
    table = box.row(0, 3 * _ROW).inset(0.4, 0)
    names, (head, *rows) = table._replace(w=table.w * 0.42), table.rows(3)
    columns = Box(names.right, table.y, table.w - names.w, table.h).columns(len(aims))
    marked = None if usual.stabs is None else columns[usual.stabs]
    pen.rect(table, "paper")
    if marked:
        pen.rect(marked, "straw")
    pen.rect(head, "velvet")
    label(pen, _("Stabs"), names.row(0, _ROW).inset(2, 0), "label", "on-tone", "left")
    for row, name in zip(rows, (_("Aim for (1 chance in 2)"), _("Aim for (9 chances in 10)")), strict=True):
        pen.rect(row, stroke="ink")
        label(pen, name, row._replace(w=names.w).inset(2, 0), "body", align="left")
    for column, aim in zip(columns, aims, strict=True):
        pen.line((column.x, column.y), (column.x, column.bottom))
        label(pen, str(aim.stabs), column.row(0, _ROW), "heading", "on-tone")
        label(pen, f"{aim.even}F", column.row(_ROW, _ROW), "heading", "accent" if column is marked else "ink")
        label(pen, f"{aim.safe}F", column.row(2 * _ROW, _ROW), "body")
    pen.rect(table, stroke="ink", width=0.3)
    if marked:
        pen.rect(marked, stroke="accent", width=0.8)
        tip = marked.bottom + 0.4
        pen.polygon((marked.cx, tip), (marked.cx - 1.6, tip + 2), (marked.cx + 1.6, tip + 2), fill="accent")
    told = words.usual_win(*usual, or_more=marked is columns[-1])
    label(pen, told, box.row(table.h + 2.4, 4.4), "label", "accent", "right")
    way = words.way_of_stabbing(prey_of(level), FIRST_ROUND, APART)
    paragraph(pen, way, box.below(table.bottom + 7.2), "note", align="right")
