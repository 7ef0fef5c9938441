"""What the full-page sheets share: a frame, a banner, headings, and cards in miniature."""

from collections.abc import Callable, Sequence

from printkit.components.illustrations import stand_in_traveler
from printkit.components.ornaments import draw_corners
from printkit.drawing.pen import Pen
from printkit.drawing.text import abridged, label, legible
from printkit.layout.geometry import Box
from printkit.layout.lengths import MIN_FULL_PAGE
from referee.errors import BadArgumentError
from referee.locale import _
from referee.rules.cards import ROLES, Guest

Section = tuple[str, float, Callable[[Pen, Box], None]]  # A title, a height, and what draws it.
CARD_SHAPE = (63, 88)
HEADING = 7.5  # the height that a heading takes
NUMERALS = ("I", "II", "III")  # of the phases, which must not be taken for the numbers of rooms
_GUTTER = 6
_USUAL_PAPER = (210, 279.4)
_INSET = 15  # of a sheet's text, from the paper's edge
_FOOT = 4.4  # under the text, for a page number


def check_paper(pen: Pen) -> None:
    """Raise a usage error if the paper is too small for a full-page sheet.

    Such a sheet cannot shrink: its type is already near the smallest size.
    """
    if any(side < least for side, least in zip(pen.size, MIN_FULL_PAGE, strict=True)):
        message = _(
            "{subject} needs a paper of {width} × {height} mm at least. Print it on A4 or Letter: "
            "only the cards, the mat and the board take a smaller paper."
        )
        raise BadArgumentError(message.format(subject=pen.subject, width=MIN_FULL_PAGE[0], height=MIN_FULL_PAGE[1]))


def draw_frame(pen: Pen, is_drawn: bool = True) -> Box:
    """Start a full-page sheet: draw its frame, and return the space inside.

    A wide margin takes the frame's room rather than the text's. A large paper enlarges the whole sheet.
    """
    check_paper(pen)
    zoom = min(side / usual for side, usual in zip(pen.size, _USUAL_PAPER, strict=True))
    margin = pen.layout.margin
    if zoom > 1.05:
        pen.enlarge(zoom)
        margin /= zoom
    page = Box.around(pen.box.cx, pen.box.cy, min(pen.box.w, pen.box.h / 1.29), min(pen.box.h, pen.box.w * 1.65))
    inset = max(min(margin + 10, _INSET), margin + 0.3)
    room, padding = page.inset(inset), min(inset - margin - 0.5, 7)
    if is_drawn and padding >= _FOOT:
        edge = room.inset(-padding)
        pen.rect(edge, stroke="ink", width=0.5)
        if padding > 6:
            pen.rect(edge.inset(1.1), stroke="gilt", width=0.3)
            draw_corners(pen, edge.inset(1.8), 7, "gilt")
    return room._replace(h=min(room.h, page.bottom - margin - _FOOT - room.y))


def draw_banner(pen: Pen, box: Box, title: str, subtitle: str) -> Box:
    """Draw the picture and the title at the top of a sheet, and return the space below."""
    picture = box.row(0, box.w * 62 / 400)
    pen.art("scenes/banner", picture)
    sign = Box.around(picture.cx + box.w * 0.01, picture.cy, box.w * 0.54, picture.h - 6)
    draw_nameplate(pen, sign)
    label(pen, title, sign.inset(4, 0).row(1.8, 11), "title", "accent")
    line = sign.inset(4, 0).row(sign.h - 8.4, 6)
    label(pen, abridged(pen, legible(subtitle), line.w, "subtitle"), line, "subtitle")  # it may name a user's level
    return box.below(picture.bottom + 3)


def credit_text() -> str:
    return _(
        "Maurice is a fan-made solo variant of The Bloody Inn (Nicolas Robert, Pearl Games). This aid is unofficial."
    )


def draw_footnote(pen: Pen, page: Box, text: str) -> None:
    """Write one small line under the box that `draw_frame` has returned."""
    label(pen, text, page.row(page.h + 0.4, _FOOT - 0.8), "margin", "faint")


def halves(box: Box) -> list[Box]:
    """Split a box into two columns with a gutter between them."""
    return box.columns(2, _GUTTER)


def words_and_picture(box: Box) -> tuple[Box, Box]:
    """Split a section into a column of text on the left, and a wider one for its picture."""
    words = box._replace(w=box.w * 0.42)
    return words, Box(words.right + _GUTTER, box.y, box.w - words.w - _GUTTER, box.h)


def draw_nameplate(pen: Pen, box: Box) -> None:
    """Draw a blank plate with notched corners, for a title to be written on."""
    notch = min(box.h / 5, 3)
    pen.plaque(box, notch, "paper", "ink", 0.3)
    pen.plaque(box.inset(min(box.h / 10, 1)), notch * 0.9, stroke="gilt", width=0.25)


def draw_heading(pen: Pen, box: Box, title: str) -> Box:
    """Draw a section's heading at the top of the box, and return the space below."""
    words = label(pen, title, box.row(0, 6.4), "heading", "accent", "left")
    if words.right + 10 < box.right:
        pen.line((words.right + 3, words.cy), (box.right - 3.4, words.cy), stroke="gilt", width=0.3)
        pen.art("ornaments/rosette", Box.around(box.right - 1.6, words.cy, 3.2), "gilt")
    return box.below(box.y + HEADING)


def draw_sections(pen: Pen, box: Box, parts: Sequence[Section]) -> None:
    """Draw titled sections one under another. They share the box in proportion to their heights."""
    y, stretch = box.y, box.h / sum(height for _title, height, _draw in parts)
    for title, height, draw in parts:
        draw(pen, draw_heading(pen, Box(box.x, y, box.w, height * stretch - 2), title))
        y += height * stretch


def draw_empty_place(pen: Pen, box: Box) -> None:
    """Draw the dashed outline of a card."""
    pen.rect(box.fitted(*CARD_SHAPE), stroke="faint", width=0.2, dash=0.8)


def draw_face_down(pen: Pen, box: Box, cards: int = 1) -> None:
    """Draw a small face-down card, or a pile of them."""
    box = box.fitted(*CARD_SHAPE)
    for depth in range(min(cards, 4) - 1, 0, -1):
        pen.rect(box.moved(depth * box.w / 26, depth * box.w / 26), "paper", "ink")
    pen.rect(box, "velvet", "ink", 0.25)
    pen.rect(box.inset(box.w / 14), stroke="gilt")
    pen.art("scenes/corpse-8", box.inset(box.w / 9))


def draw_face_up(pen: Pen, box: Box, role: str, caption: str = "", fill: str = "") -> None:
    """Draw a small face-up card with a traveler's portrait. `caption` is a text or an icon's name."""
    box, type = box.fitted(*CARD_SHAPE), ROLES[role].type
    pen.rect(box, fill or f"{type}-tint", "ink", 0.25)
    picture = box.inset(box.w / 12)
    if caption:
        strip = box.below(box.bottom - max(pen.smallest * 0.44, box.h / 5, min(box.h / 4, 4)))
        picture = picture._replace(h=strip.y - picture.y - 0.4)
        pen.rect(strip, "paper", "ink", 0.25)
        if caption.startswith("icons/"):
            pen.art(caption, strip.inset(0, strip.h / 20))
        else:
            label(pen, caption, strip, "label")
    draw_cameo(pen, picture, role, f"{type}-tone" if not fill else "wood")


def draw_traveler(pen: Pen, box: Box, who: Guest, with_value: bool = True) -> None:
    """Draw a small face-up card for a traveler of whom only the value, and whether it is an officer, is known."""
    draw_face_up(
        pen, box, stand_in_traveler(who), f"{who.value}F" if with_value else "", "" if who.is_police else "parchment"
    )
    if who.is_police:
        card = box.fitted(*CARD_SHAPE)
        pen.art("icons/police", Box(card.x - 0.9, card.y - 0.9, card.w / 2.8, card.w / 2.8), "police-tint")


def draw_stock_card(pen: Pen, box: Box, value: int | None, police: str) -> None:
    """Draw a small card for a traveler of that value or, with no value, for an officer captioned `police`."""
    if value:
        draw_traveler(pen, box, Guest(value, False))
    else:
        draw_face_up(pen, box, "brigadier", police)


def draw_cameo(pen: Pen, box: Box, who: str, tone: str) -> None:
    """Draw a traveler's portrait in an oval frame."""
    box = box.fitted(5, 6)
    with pen.clipped_to(box, oval=True):
        pen.art("ornaments/halo", box)
        pen.art(f"travelers/{who}", box, tone)
    pen.art("ornaments/cameo", box)
