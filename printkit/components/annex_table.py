"""The sheet that lists all the annexes, type by type."""

from itertools import groupby

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, flow, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _
from referee.rules.aptitudes import APTITUDES, CardType
from referee.rules.cards import ROLES, Role
from referee.words.effects import annexes_note, annexes_title, effects_text
from referee.words.names import action_name, annex_name, role_name, type_plural
from referee.words.text import capital, labelled

_BAND = 6.5


def draw_annexes(pen: Pen) -> None:
    box = sheet.draw_frame(pen)
    label(pen, annexes_title(), box.row(0, 11), "title", "accent")
    paragraph(pen, annexes_note(), box.row(11, 5), "note", align="centre")
    quarters = [quarter for half in box.below(box.y + 18).rows(2, 3) for quarter in half.columns(2, 3)]
    builders = groupby((role for role in ROLES.values() if role.annex), lambda role: role.type)
    for quarter, (type, roles) in zip(quarters, builders, strict=True):
        _draw_type_section(pen, quarter, type, list(roles))


def _draw_type_section(pen: Pen, box: Box, type: CardType, roles: list[Role]) -> None:
    band = box.row(0, _BAND)
    pen.rect(band, f"{type}-tone", "ink", 0.3)
    label(pen, capital(type_plural(type)), band.inset(2, 0.4), "heading", "on-tone", "left")
    aptitude = labelled(_("aptitude"), action_name(APTITUDES[type])) if type in APTITUDES else _("no aptitude")
    label(pen, aptitude, band.inset(2, 0.4), "note", "on-tone", "right")
    for number, (row, role) in enumerate(zip(box.below(band.bottom).rows(len(roles)), roles, strict=True)):
        pen.rect(row, "white" if number % 2 else "paper", "ink")
        _draw_annex_row(pen, row.inset(1, 0.8), role)
    pen.rect(box, stroke="ink", width=0.3)


def _draw_annex_row(pen: Pen, box: Box, role: Role) -> None:
    assert role.annex
    picture = Box(box.x + 1, box.cy - 6.5, 13, 13)
    pen.art(f"annexes/{role.annex.id}", picture, f"{role.type}-tone")
    badge = Box(box.x - 0.2, box.y, 5.6, 5.6)
    pen.art(f"icons/{role.type}", badge, "badge")
    label(pen, str(role.rank), badge, "label", "on-badge")
    words = Box(picture.right + 1.5, box.y, box.right - picture.right - 1.5, box.h)
    name = label(pen, annex_name(role.annex), words.row(0, 4.2), "label", "accent", "left")
    label(
        pen, role_name(role), Box(name.right + 1, name.y, words.right - name.right - 1, name.h), "note", "ink", "right"
    )
    flow(pen, [Paragraph(effects_text(role.annex))], words.below(words.y + 4.2), "body")
