"""A model of real cards, for carrying out instructions as a player would. A list is a face-down pile, from its top."""

import re
from collections import Counter

from referee.rules import deal
from referee.words.names import role_name

_ENTRANCE = r"piles (\d) to (\d), with pile \1 on top: they are your Entrance"


def sorted_by(names):
    """Return the pack sorted from (name, copies): each card goes face up on the last, and the pile is turned over."""
    face_up = []
    for name, copies in names:
        face_up = [name] * copies + face_up
    return face_up[::-1]


def dealt_into_piles(pack, numbers, counts, text=""):
    """Deal each card of a pack onto the pile that its number gives, and check the piles' sizes.

    `counts` covers all nine piles, but only the Entrance's in the pass whose `text` makes the Entrance.
    """
    entrance_piles = re.search(_ENTRANCE, text)
    piles = {number: [] for number in range(1, 10)}
    for card, number in zip(pack, numbers, strict=True):
        piles[number].insert(0, card)
    assert [len(pile) for pile in piles.values()][int(entrance_piles[1]) - 1 if entrance_piles else 0 :] == list(counts)
    return piles


def gathered(piles, first=1, last=9):
    """Stack the piles from `first` to `last`, with the first on top."""
    return [card for number in range(first, last + 1) for card in piles[number]]


def laid_out(piles, text):
    """Return room 1, Maurice's deck, the Entrance and the box, made from the piles as the last sentences say."""
    maurice_piles = re.search(
        r"(?:piles 1 to|Pile) (\d)(?:, with pile 1 on top: they are| is) Maurice.s deck. Turn its top card", text
    )
    entrance_piles = re.search(_ENTRANCE, text)
    removal = re.search(r"Put its (\d )?bottom cards? back", text)
    room1, *deck = gathered(piles, 1, int(maurice_piles[1]))
    entrance = gathered(piles, int(entrance_piles[1]), int(entrance_piles[2]))
    kept = len(entrance) - (int(removal[1] or 1) if removal else 0)
    return room1, deck, entrance[:kept], entrance[kept:]


def engine_layout(level, seed):
    """Return room 1, Maurice's deck, the Entrance and the box, as the engine deals them."""
    dealt = deal(level, seed)
    room1, *deck = names_of(dealt.order)
    assert Counter(names_of([*dealt.order, *dealt.player, *dealt.removed])).total() == 70
    return room1, deck, names_of(dealt.player), names_of(dealt.removed)


def names_of(cards):
    return [role_name(card.role) for card in cards]


def layout_from_instructions(text):
    """Follow a terminal's stacking instructions, however they were cut into screens, and return the cards' layout."""
    rows = re.findall(r"(?m)^ +((?:\d ){4}\d {4}(?:\d ){4}\d)$", text)
    numbers, flat = [int(digit) for row in rows for digit in row.split()], " ".join(text.split())
    listed = ", ".join(re.findall(r"(?<=- )[A-Z][a-z ]+: (.*?)(?= - | Turn the pile)", flat))
    pack = sorted_by((name, int(copies or 1)) for name, copies in re.findall(r"([A-Z][\w ]*\w)(?: ×(\d))?", listed))
    first, second = (
        map(int, counts.split(",")) for counts in re.findall(r"in (?:each pile|piles \d to 9): ([\d, ]+)\.", flat)
    )
    pack = gathered(dealt_into_piles(pack, numbers[:70], first))
    return laid_out(dealt_into_piles(pack, numbers[70:], second, flat), flat)
