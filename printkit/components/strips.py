"""A deal as a coded strip: each round has a code, and a key says which card each code stands for.

No glance gives a card away. A deal uses no code twice, and the key is the same mix of cards for every deal of a level,
with codes to spare.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from printkit.components import sheet
from printkit.drawing.pen import Pen
from printkit.drawing.text import Paragraph, abridged, flow, label, legible, verbatim
from printkit.layout.geometry import Box, Size
from printkit.sheets.page import PrintPage
from referee.locale import _
from referee.rules.cards import POLICE, VALUES, Guest
from referee.rules.deals import random_stream
from referee.rules.levels import Level
from referee.words.names import level_title

# One for each line of a key. F is for francs, I and O look like digits, and W is too wide for its cell.
_LETTERS = "ABCDEGHJKLMNPQRSTUVXYZ"
_KEY_COLUMNS = 8
_ROUNDS_A_LINE = 22  # The longest level of the ladder takes one line.
_SHARED_KEY_FACTOR = 3  # The deals of one page share a larger key, so that they have few codes in common.
# Heights
_ROUND_LINE, _KEY_LINE, _TITLE, _GAP = 13, 4.4, 5, 2.4
_PAGE_ROOM = 232


class StripsWithOneKey(NamedTuple):
    """Deals that share a key."""

    key: dict[str, Guest]  # in the order of its codes
    codes: dict[str, list[str]]  # by each deal's name: the code of room 1's card, then that of each round


def encode(level: Level, orders: Mapping[str, Sequence[Guest]]) -> StripsWithOneKey:
    """Give a code to each card of some deals, which are named by their seeds or their decks' codes."""
    shuffled = random_stream("strip", level, "\n".join(orders)).shuffled
    cards = shuffled(_cards_of_the_key(level, list(orders.values())))
    key = {f"{_LETTERS[n // _KEY_COLUMNS]}{n % _KEY_COLUMNS + 1}": card for n, card in enumerate(cards)}
    codes = {}
    for name, order in orders.items():
        unused = {kind: shuffled(code for code in key if key[code] == kind) for kind in dict.fromkeys(cards)}
        codes[name] = [unused[card].pop() for card in order]
    return StripsWithOneKey(key, codes)


def _cards_of_the_key(level: Level, orders: list[Sequence[Guest]]) -> list[Guest]:
    """Return as many of each card as any deal of the level could have, and spares up to the end of a line."""
    most = Counter({Guest(value, False): count for value, count in zip(VALUES, level.values, strict=True)})
    most |= Counter({card: min(count, level.police) for card, count in Counter(c.guest for c in POLICE).items()})
    for order in orders:  # A deck's code can hold other cards, if its player insisted on them.
        most |= Counter(order)
    copies_that_fit = (len(_LETTERS) * _KEY_COLUMNS - len(most)) // most.total()
    cards = [*most.elements()] * (min(_SHARED_KEY_FACTOR, copies_that_fit) if len(orders) > 1 else 1)
    spares = len(most) + -(len(cards) + len(most)) % _KEY_COLUMNS
    return [*cards, *islice(cycle(most), spares)]


def fits_a_setup_sheet(level: Level) -> bool:
    """Tell whether a level's strip takes only one line, and so fits on its setup sheet."""
    return level.rounds < _ROUNDS_A_LINE


def _rounds_height(cards: int) -> float:
    return math.ceil(cards / _ROUNDS_A_LINE) * _ROUND_LINE


def _key_height(coded: StripsWithOneKey) -> float:
    return len(coded.key) // _KEY_COLUMNS * _KEY_LINE


def height_of(coded: StripsWithOneKey) -> float:
    """Return the height that `draw_strips` needs."""
    strips = sum(_TITLE + _rounds_height(len(codes)) + _GAP for codes in coded.codes.values())
    return strips + _TITLE + _key_height(coded)


def pages(level: Level, orders: Mapping[str, Sequence[Guest]], paper: Size) -> list[PrintPage]:
    """Return pages of strips, each with as many deals as fit above their key."""
    names, found = list(orders), list[PrintPage]()
    while names:
        choices = (encode(level, {name: orders[name] for name in names[:count]}) for count in range(8, 0, -1))
        coded = next(coded for coded in choices if height_of(coded) <= _PAGE_ROOM)
        found.append(PrintPage(paper, partial(_draw_page, level=level, coded=coded), "" if found else _("Strips")))
        del names[: len(coded.codes)]
    return found


def _draw_page(pen: Pen, level: Level, coded: StripsWithOneKey) -> None:
    box = sheet.draw_frame(pen)
    title = abridged(pen, legible(f"{_('Strips')} · {level_title(level)}"), box.w, "heading")
    draw_strips(pen, sheet.draw_heading(pen, box, title).below(box.y + 9), coded)


def draw_strips(pen: Pen, box: Box, coded: StripsWithOneKey) -> None:
    """Draw each deal's rounds, and then the key."""
    for name, codes in coded.codes.items():
        label(pen, abridged(pen, verbatim(name), box.w, "label"), box.row(0, _TITLE - 0.6), "label", "accent", "left")
        rounds = box.row(_TITLE, _rounds_height(len(codes)))
        _draw_rounds(pen, rounds, codes)
        box = box.below(rounds.bottom + _GAP)
    label(pen, _("Key"), box.row(0, _TITLE - 0.6), "label", "accent", "left")
    _draw_key(pen, box.row(_TITLE, _key_height(coded)), coded.key)


def _draw_rounds(pen: Pen, box: Box, codes: list[str]) -> None:
    """Draw a cell for each card, with its round, its code and a box to tick. The first is wider, for its word."""
    lines = box.rows(math.ceil(len(codes) / _ROUNDS_A_LINE))
    across = min(len(codes), _ROUNDS_A_LINE) if len(codes) > _ROUNDS_A_LINE - 3 else _ROUNDS_A_LINE
    cells = [cell for line in lines for cell in line.uneven_columns([1.6, *[1] * (across - 1)])]
    for round, (cell, code) in enumerate(zip(cells, codes, strict=False)):
        pen.rect(cell, "paper", "ink", 0.2)
        pen.rect(head := cell.row(0, 3.9), "parchment", "ink", 0.2)
        label(pen, str(round) if round else _("Start"), head, "margin")
        label(pen, code, cell.row(4.2, 4.6), "label")
        pen.rect(Box.around(cell.cx, cell.bottom - 2.4, 2.8), "white", "faint", 0.2)


def _draw_key(pen: Pen, box: Box, key: dict[str, Guest]) -> None:
    """Draw the table that gives the card for each code."""
    lines = box.rows(len(key) // _KEY_COLUMNS)
    for number, line in enumerate(lines):
        pen.rect(line, "paper" if number % 2 else "white", "ink", 0.2)
    cells = (cell for line in lines for cell in line.columns(_KEY_COLUMNS))
    for cell, (code, card) in zip(cells, key.items(), strict=True):
        pen.line((cell.x, cell.y), (cell.x, cell.bottom))
        label(pen, code, Box(cell.x + 0.6, cell.y, 5, cell.h), "label", "accent", "left", largest=pen.smallest)
        meaning = (_("{value}F officer") if card.is_police else "{value}F").format(value=card.value)
        label(pen, meaning, Box(cell.x + 5.7, cell.y, cell.w - 5.8, cell.h), "margin", align="left")


def draw_instructions(pen: Pen, box: Box, style: str = "body") -> float:
    """Say how to use a strip in place of Maurice's deck, and return the y at which the text ends."""
    steps = _(
        "The strip replaces his deck. For his first traveler, find the code under “Start” in the key, and lay a card "
        "of that value from his stocks face up in his room 1. Then, in each round, look up that round's code and "
        "tick its box. Do not look ahead."
    )
    officers = _("For an officer, take any. Sold or stabbed, he counts as a card of the value in the key.")
    return flow(pen, [Paragraph(f"{steps} {officers}")], box, style)
