"""Stacking unseen: the order to sort into, and a seed's two passes."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Entry, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.cards import Role
from referee.rules.stacking import GROUP, PILES, ROW, ROWS, Pass, Stacking, pile_counts, rows_of
from referee.words import stacking as words
from referee.words.names import role_name
from referee.words.text import with_copies


def draw_sorting(pen: Pen, box: Box) -> None:
    """One line a type, to be read like a text."""
    top = paragraph(pen, f"{words.how_to_sort()} {words.turn_over()}", box.row(0, 14), "body")
    types = words.sorted_roles()
    head, *rows = box.row(top - box.y + 1, 4.6), *box.below(top + 5.6).rows(len(types), 0.8)
    longest = max(types.values(), key=len)
    for cell, role in zip(_cells(head, len(longest)), longest, strict=True):
        label(pen, f"{role.value}F", cell, "label", "accent")
    for row, (type, roles) in zip(rows, types.items(), strict=True):
        pen.art(f"icons/{type}", Box.around(row.x + 3.4, row.cy, min(6, row.h)), f"{type}-tone")
        for cell, role in zip(_cells(row, len(longest)), roles, strict=False):
            _role(pen, cell, role)
            if role is not roles[-1]:
                pen.arrow((cell.right + 0.2, cell.cy), (cell.right + 2.2, cell.cy), width=0.25)


def _cells(row: Box, count: int) -> list[Box]:
    return Box(row.x + 8, row.y, row.w - 8, row.h).columns(count, 2.4)


def _role(pen: Pen, box: Box, role: Role) -> None:
    pen.rect(box, f"{role.type}-tint", "ink")
    name = box.below(box.bottom - 4.2)
    pen.rect(name, "paper", "ink")
    label(pen, role_name(role), name.inset(0.3, 0), "margin")
    picture = box.row(0.3, box.h - 4.8)
    sheet.cameo(pen, picture.inset(6.6, 0), role.id, f"{role.type}-tone")
    label(pen, with_copies("", role.copies).strip(), picture.inset(1.4, 0), "label", align="right")


def draw_dealing(pen: Pen, box: Box) -> None:
    """The pack, and the nine piles."""
    piles = Box(box.x + box.w * 0.4, box.y, box.w * 0.6, box.h)
    pack = Box.around(box.x + box.w * 0.13, box.cy, box.w * 0.22, box.h * 0.4)
    sheet.face_down(pen, pack, 4)
    label(pen, _("Pack"), Box.around(pack.cx, pack.bottom + 4.4, box.w * 0.3, 4), "margin")
    pen.arrow((pack.right + 1.6, box.cy), (piles.x - 0.4, box.cy))
    for number, cell in enumerate(_keypad(piles, 1.2), 1):
        sheet.empty_place(pen, cell)
        label(pen, str(number), cell, "heading", "accent")


def _keypad(box: Box, gap: float) -> list[Box]:
    return [cell for row in box.rows(3, gap) for cell in row.columns(PILES // 3, gap)]


def draw_passes(pen: Pen, box: Box, stacking: Stacking) -> None:
    """Side by side, each with what follows it."""
    for nth, (column, piles) in enumerate(zip(box.columns(2, 9), stacking.passes, strict=True)):
        column = sheet.heading(pen, column, words.pass_title(nth))
        numbers = column.row(0, min(ROWS * 14, column.h - 57))
        for at, (row, groups) in enumerate(zip(numbers.rows(ROWS, 1.4), rows_of(piles), strict=True)):
            _row(pen, row, groups, at)
        _counts(pen, column.row(numbers.h + 3, 23), piles)
        then = words.how_to_gather(stacking, nth)
        flow(pen, list(map(Entry, then)), column.below(numbers.bottom + 28), "body", gap=1.2)


def _row(pen: Pen, box: Box, groups: tuple[Pass, Pass], at: int) -> None:
    """The box at its end is for a pencil."""
    for group, half in zip(groups, box._replace(w=box.w - 6).columns(ROW // GROUP, 3), strict=True):
        pen.rect(half, "white" if at % 2 else "paper", "ink", 0.2)
        for pile, cell in zip(group, half.inset(1, 0).columns(GROUP), strict=True):
            label(pen, str(pile), cell, "figure")
    pen.rect(Box.around(box.right - 1.9, box.cy, 3.6), stroke="faint", width=0.2)


def _counts(pen: Pen, box: Box, piles: Pass) -> None:
    paragraph(pen, words.how_to_check(), box._replace(w=box.w - 44), "note")
    grid = Box(box.right - 42, box.y, 42, box.h)
    label(pen, words.counts_title(), grid.row(0, 4.4), "label", "accent")
    for number, (count, cell) in enumerate(zip(pile_counts(piles), _keypad(grid.below(grid.y + 5), 1), strict=True), 1):
        pen.rect(cell, stroke="ink")
        pen.rect(corner := cell._replace(w=5), "paper", "ink")
        label(pen, str(number), corner, "label", "accent")
        label(pen, f"× {count}", Box(corner.right, cell.y, cell.w - corner.w, cell.h), "body")
