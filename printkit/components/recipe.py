"""The instructions for setting up a level, in words and in pictures, which its setup sheet and its card share."""

from collections import Counter
from collections.abc import Sequence

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, label, paragraph
from printkit.layout.geometry import Box
from referee.locale import _, ngettext
from referee.rules import constants
from referee.rules.cards import VALUES
from referee.rules.house_rules import Rules
from referee.rules.levels import LEVELS, Level
from referee.words.in_force import burial_goal
from referee.words.names import level_name
from referee.words.text import labelled


def stocks_text() -> str:
    """Return the instruction for drawing Maurice's cards as five separate stocks, for a game with a strip."""
    return _(
        "Put the peasants aside. Make one lot of the officers, and sort the other travelers by value. From each "
        "lot, draw this many at random, face down. Keep them apart: they are his five stocks."
    )


def how_to_pile(level: Level) -> str:
    """Return the instruction for shuffling the officers into piles to make Maurice's deck."""
    if not level.police:
        return _("The others are his deck.")
    return ngettext(
        "Shuffle the officer into the others: that is his deck.",
        "Deal the others into {n} piles. Add an officer to each, and shuffle it. Stack the piles: that is his deck.",
        level.police,
    ).format(n=level.police) + (" " + _("The larger piles go on top.") if len(set(level.pile_sizes)) > 1 else "")


def entrance_text(level: Level) -> str:
    """Return the instruction for making the player's Entrance deck."""
    shuffle = _("Shuffle all the other travelers, officers included.")
    if not level.removed:
        return f"{shuffle} " + _("These {n} cards are your Entrance.").format(n=level.player_cards)
    removal = ngettext("Remove {n} card, unseen.", "Remove {n} cards, unseen.", level.removed).format(n=level.removed)
    return f"{shuffle} {removal} " + _("The {n} left are your Entrance.").format(n=level.player_cards)


def player_start() -> list[Paragraph]:
    """Return the paragraphs that give the player's starting keys, money and cards."""
    keys = _("Give your rooms one key of your own and {n} white keys.").format(n=constants.ROOMS - 1)
    marker = _("Put your marker on {n}F. You start with no check.").format(n=constants.STARTING_FRANCS)
    hand = _("Take {hand} peasants and the Barn (the box's aid card). Put {bistro} more peasants in the bistro.")
    return [
        Paragraph(keys, icon="icons/key"),
        Paragraph(marker, icon="icons/marker"),
        Paragraph(
            hand.format(hand=constants.PEASANTS_IN_HAND, bistro=constants.PEASANTS_IN_BISTRO), icon="icons/annex"
        ),
    ]


def length_text(level: Level) -> str:
    """Return the sentence that says how many rounds a level lasts."""
    return ngettext("The game lasts {n} round.", "The game lasts {n} rounds.", level.rounds).format(n=level.rounds)


def goal(levels: Sequence[Level], rules: Rules) -> list[Paragraph]:
    """Return the two conditions for winning, as paragraphs that are all in bold."""
    return [
        Paragraph("", _("To win, end richer than Maurice."), "icons/coin"),
        Paragraph("", _burials_text(levels, rules), "icons/grave"),
    ]


def _burials_text(levels: Sequence[Level], rules: Rules) -> str:
    """Return the sentence that says how many corpses must be buried at these levels."""
    n = min(level.burials for level in levels)
    harder = [level for level in levels if level.burials > n]
    if not set(harder) <= set(LEVELS.values()):  # Their names could be long.
        return _("Bury as many corpses as the level's card says, and leave none unburied.")
    others = ", ".join(labelled(level_name(level), str(level.burials)) for level in harder)
    return burial_goal(rules, n, f" ({others})" if others else "")


def draw_cards(pen: Pen, box: Box, level: Level, police: str) -> None:
    """Draw a small card for the officers and for each value, over how many of them Maurice takes at a level.

    `police` is the caption of the officers' card: a word, or an icon where a word has no room.
    """
    counts = box.below(box.bottom - max(box.h / 5, 3))
    cells = zip(box.columns(1 + len(VALUES)), (None, *VALUES), (level.police, *level.values), strict=True)
    for cell, value, count in cells:
        card = cell.row(0, counts.y - box.y - 0.3).inset(cell.w / 20, 0)
        sheet.draw_stock_card(pen, card, value, police)
        label(pen, f"× {count}", cell.below(counts.y), "figure", "accent")


def draw_cards_beside(pen: Pen, box: Box, level: Level, text: str, style: str = "body") -> None:
    """Draw a text on the left and, on its right, the cards that Maurice takes at a level."""
    words, picture = sheet.words_and_picture(box)
    paragraph(pen, text, words, style)
    draw_cards(pen, picture.row(0, min(box.h, 30)), level, "icons/kill" if box.h < 25 else _("Police"))


def draw_piles(pen: Pen, box: Box, level: Level, most: int) -> None:
    """Draw the piles that make Maurice's deck. With more than `most` piles, those of one size are drawn once."""
    groups = [(size, 1) for size in level.pile_sizes] if level.piles <= most else Counter(level.pile_sizes).items()
    row = Box.around(box.cx, box.cy, min(box.w, box.h * 1.3 * len(groups)) if level.piles <= most else box.w, box.h)
    for cell, (size, times) in zip(row.columns(len(groups)), groups, strict=True):
        caption = cell.below(cell.bottom - 4.2 * max(pen.scale, 0.7))
        _draw_pile(pen, cell.row(0, caption.y - cell.y - 0.6), size, bool(level.police))
        text = f"{size - 1}+1" if level.police else str(size)
        label(pen, text if times == 1 else f"{times} × ({text})", caption, "label")


def _draw_pile(pen: Pen, box: Box, size: int, with_police: bool) -> None:
    if not with_police:
        sheet.draw_face_down(pen, box.inset(0, 0.6), size)
        return
    width = min(box.w * 0.55, box.h * 0.62)
    sheet.draw_face_up(pen, Box.around(box.cx + width * 0.3, box.cy - width * 0.1, width, width * 1.4), "brigadier")
    sheet.draw_face_down(pen, Box.around(box.cx - width * 0.3, box.cy + width * 0.04, width, width * 1.4), size - 1)
