"""The instructions for stacking a deal without seeing it: the order to sort the cards into, and two dealing passes."""

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.cards import Role
from referee.rules.stacking import GROUP, PILES, ROW, ROWS, DealingPass, StackingPlan, rows_of
from referee.words import stacking as words
from referee.words.effects import effects_text
from referee.words.names import role_name
from referee.words.text import with_copies

_WIDTHS = (1.05, 1.25, 1.15, 1.55)  # A tile's goes by its rank: some names are long, and a single card has its annex.


def draw_sorting_page(pen: Pen) -> None:
    """Draw the chart of the order to sort the travelers into. It has one line a type, to be read like a text."""
    box = sheet.draw_banner(
        pen, sheet.draw_frame(pen), words.sort_title(), _("Instead of the strip: for the same Entrance too")
    )
    instructions = f"{words.how_to_sort()} {words.turn_over_text()} {words.identify_by_annex_text()}"
    top = paragraph(pen, instructions, box.row(0, 20), "body")
    box = box.row(0, box.h - 7)
    label(pen, _("Then deal the pack twice, as the deal's page says."), box.row(box.h + 2, 5), "label", "accent")
    types = words.sorted_roles()
    longest = max(types.values(), key=len)
    for cell, role in zip(_cells(box.row(top - box.y + 1, 4.6), longest), longest, strict=True):
        label(pen, f"{role.value}F", cell, "label", "accent")
    y = top + 5.6
    unit = (box.bottom - y) / sum(map(_height_share, types.values()))
    for type, roles in types.items():
        row = Box(box.x, y, box.w, unit * _height_share(roles) - 0.8)
        pen.art(f"icons/{type}", Box.around(row.x + 2.8, row.cy, 5.6), f"{type}-tone")
        for cell, role in zip(_cells(row, longest), roles, strict=False):
            _draw_role(pen, cell, role)
            if role is not roles[-1]:
                pen.arrow((cell.right + 0.1, cell.cy), (cell.right + 1.9, cell.cy), width=0.25)
        y = row.bottom + 0.8


def _height_share(roles: list[Role]) -> float:
    """Return a type's share of the chart's height. A type needs less if none of its cards is shown with its annex."""
    return 1 if any(map(words.identifying_annex, roles)) else 0.55


def _cells(row: Box, roles: list[Role]) -> list[Box]:
    """Split a row of the chart into a cell for each role."""
    cells = Box(row.x + 7, row.y, row.w - 5, row.h).uneven_columns([_WIDTHS[role.rank] for role in roles])
    return [cell._replace(w=cell.w - 2) for cell in cells]


def _draw_role(pen: Pen, box: Box, role: Role) -> None:
    """Draw a role's tile in the chart: its portrait, name and copies, and its annex if that helps to recognise it."""
    tone = f"{role.type}-tone"
    pen.rect(box, f"{role.type}-tint", "ink")
    name = with_copies(role_name(role), role.copies).replace("\u00a0", " ")  # The copies may go below.
    entries = [Paragraph("", name)]
    pictures, caption = box.row(0.6, box.h - 12.4), box.below(box.bottom - 11.4)
    if annex := words.identifying_annex(role):
        entries.append(Paragraph(effects_text(annex)))
        pictures, caption = box.row(0.6, box.h - 23.2), box.below(box.bottom - 22.2)
        pictures, beside = pictures.inset(1, 0).columns(2)
        pen.art(f"annexes/{annex.id}", beside, tone)
    sheet.draw_cameo(pen, pictures.inset(1, 0), role.id, tone)
    pen.rect(caption, "paper", "ink")
    flow(pen, entries, caption.inset(0.3, 0.2), "margin", align="centre")


def draw_dealing(pen: Pen, box: Box) -> None:
    """Draw a diagram of the pack and the nine numbered piles that it is dealt into."""
    piles = Box(box.x + box.w * 0.4, box.y, box.w * 0.6, box.h)
    pack = Box.around(box.x + box.w * 0.13, box.cy, box.w * 0.22, box.h * 0.4)
    sheet.draw_face_down(pen, pack, 4)
    label(pen, _("Pack"), Box.around(pack.cx, pack.bottom + 4.4, box.w * 0.3, 4), "margin")
    pen.arrow((pack.right + 1.6, box.cy), (piles.x - 0.4, box.cy))
    for number, cell in enumerate(_keypad(piles, 1.2), 1):
        sheet.draw_empty_place(pen, cell)
        label(pen, str(number), cell, "heading", "accent")


def _keypad(box: Box, gap: float) -> list[Box]:
    """Split a box into a cell for each of the nine piles, in three rows."""
    return [cell for row in box.rows(3, gap) for cell in row.columns(PILES // 3, gap)]


def draw_passes(pen: Pen, box: Box, stacking: StackingPlan) -> None:
    """Draw the two dealing passes side by side, each with its pile numbers, its check and how to gather the piles."""
    for nth, (column, piles) in enumerate(zip(box.columns(2, 9), stacking.passes, strict=True)):
        column = sheet.draw_heading(pen, column, words.pass_title(nth))
        numbers = column.row(0, min(ROWS * 14, column.h - 57))
        for at, (row, groups) in enumerate(zip(numbers.rows(ROWS, 1.4), rows_of(piles), strict=True)):
            _draw_pile_numbers(pen, row, groups, at)
        _draw_pile_counts(pen, column.row(numbers.h + 3, 24), stacking, nth)
        then = words.how_to_gather(stacking, nth)
        flow(pen, list(map(Paragraph, then)), column.below(numbers.bottom + 28), "body", gap=1.2)


def _draw_pile_numbers(pen: Pen, box: Box, groups: tuple[DealingPass, DealingPass], at: int) -> None:
    """Draw one row of a pass's pile numbers, with a box at its end to tick."""
    for group, half in zip(groups, box._replace(w=box.w - 6).columns(ROW // GROUP, 3), strict=True):
        pen.rect(half, "white" if at % 2 else "paper", "ink", 0.2)
        for pile, cell in zip(group, half.inset(1, 0).columns(GROUP), strict=True):
            label(pen, str(pile), cell, "figure")
    pen.rect(Box.around(box.right - 1.9, box.cy, 3.6), stroke="faint", width=0.2)


def _draw_pile_counts(pen: Pen, box: Box, stacking: StackingPlan, nth: int) -> None:
    """Draw how many cards each pile should hold after a pass, for the player to check."""
    counts = words.counts_to_check(stacking, nth)
    paragraph(pen, words.how_to_check(stacking, nth), box._replace(w=box.w - 44), "note")
    grid = Box(box.right - 42, box.y, 42, box.h)
    label(pen, words.pile_counts_title(), grid.row(0, 4.4), "label", "accent")
    for number, (count, cell) in enumerate(zip(counts, _keypad(grid.below(grid.y + 5), 1), strict=True), 1):
        pen.rect(cell, stroke="ink")
        pen.rect(corner := cell._replace(w=5), "paper", "ink")
        label(pen, str(number), corner, "label", "accent")
        label(pen, "–" if count is None else f"× {count}", Box(corner.right, cell.y, cell.w - corner.w, cell.h), "body")
