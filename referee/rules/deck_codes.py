"""The short codes that stand for a hand-shuffled deck of Maurice's without showing its cards.

docs/programmers/shuffle.md specifies them.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product

from referee.rules.card_checks import pile_positions
from referee.rules.cards import CIVILIANS, GUESTS, POLICE, TRAVELERS, VALUES, Guest
from referee.rules.deals import random_stream
from referee.rules.errors import RuleError
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level

_KINDS = tuple(GUESTS.values())
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_CHECKSUM_RANGE = 2**20
_EXACT_CODE = re.compile(f"([{_ALPHABET}]{{6}}-)*[{_ALPHABET}]{{1,6}}")


def encode_deck(level: Level, revealed: Sequence[Guest]) -> str:
    """Encode Maurice's cards as a deck code. Cards that the game did not reach are made up, as the level allows."""
    order = _complete_deck(level, revealed)
    checksum = random_stream("check", level, " ".join(map(str, order))).below(_CHECKSUM_RANGE)
    masks, number = random_stream("mask", level, str(checksum)), 0
    for guest in order:
        number = number * len(_KINDS) + (_KINDS.index(guest) ^ masks.below(len(_KINDS)))
    number = number * _CHECKSUM_RANGE + checksum
    characters = "".join(_ALPHABET[number >> 5 * place & 31] for place in range(_length_of_code(len(order))))
    return "-".join(re.findall(".{1,6}", characters))


def _length_of_code(cards: int) -> int:
    """Return the number of characters in the code of a deck with this many cards, not counting dashes."""
    return (3 * cards + 24) // 5


def decode_deck(level: Level, code: str) -> tuple[Guest, ...]:
    """Decode a deck code into Maurice's cards, room 1's first. Raises RuleError if mistyped or of another level."""
    order = tuple(_decode_cards(level, _code_to_int(code)))
    if _code_characters(encode_deck(level, order)) != _code_characters(code):
        raise RuleError("deck-code", text=code)
    return order


def _code_to_int(code: str) -> int:
    return sum(_ALPHABET.find(character) % 32 << 5 * place for place, character in enumerate(_code_characters(code)))


def _decode_cards(level: Level, number: int) -> Iterator[Guest]:
    """Yield the cards that a code's number stands for at a level, without verifying its checksum."""
    cards, checksum = divmod(number, _CHECKSUM_RANGE)
    masks = random_stream("mask", level, str(checksum))
    return (_KINDS[(cards >> 3 * place & 7) ^ masks.below(len(_KINDS))] for place in range(level.rounds, -1, -1))


def level_of_code(text: str, likely: Iterable[Level] = ()) -> Level | None:
    """Return the level for which a text is a valid deck code, or None if there is none.

    The `likely` levels and the ladder's are tried first. A text that is written exactly as a code is then tried at
    every possible level. A code does not hold the burials, so such a level has the usual number.
    """
    length, number = len(_code_characters(text)), _code_to_int(text)
    sizes = [cards for cards in range(2, len(TRAVELERS)) if _length_of_code(cards) == length]
    known = (
        level
        for level in (*likely, *(ladder_level.level for ladder_level in LADDER_LEVELS))
        if level.rounds + 1 in sizes
    )
    others = (level for size in sizes for level in _levels_with(size) if _could_be_dealt(level, number))
    for level in chain(known, others if _EXACT_CODE.fullmatch(text.strip().lower()) else ()):
        with suppress(RuleError):
            decode_deck(level, text)
            return level
    return None


def _levels_with(cards: int) -> Iterator[Level]:
    """Yield every level that gives Maurice this number of cards."""
    for values in product(*(range(min(cards, len(CIVILIANS[value])) + 1) for value in VALUES)):
        if 0 <= cards - sum(values) <= len(POLICE):
            with suppress(RuleError):
                yield NORMAL.customised(cards - sum(values), values)


def _could_be_dealt(level: Level, number: int) -> bool:
    """Check that a code gives a level's travelers, with one officer a pile. Most wrong levels fail at once."""
    cards, travelers = _decode_cards(level, number), Counter[int]()
    for pile, size in enumerate((1, *level.pile_sizes)):
        dealt = list(islice(cards, size))
        if sum(card.is_police for card in dealt) != bool(pile and level.police):
            return False
        travelers.update(card.value for card in dealt if not card.is_police)
    return tuple(travelers[value] for value in VALUES) == level.values


def normalise_code(level: Level, code: str) -> str:
    """Return a deck code in its standard spelling. Raises RuleError if it is not valid at this level."""
    return encode_deck(level, decode_deck(level, code))


def _code_characters(code: str) -> str:
    """Return a typed code's letters and digits in lower case, with lookalikes such as O and 0 unified."""
    return re.sub(r"[\W_]", "", code[:200].casefold()).translate(_LOOKALIKES)


def _complete_deck(level: Level, revealed: Sequence[Guest]) -> list[Guest]:
    """Return the revealed cards followed by made-up ones, so that they form a whole deck for the level."""
    order, rng = list(revealed), random_stream("rest", level, " ".join(map(str, revealed)))
    travelers = Counter({Guest(value, False): n for value, n in zip(VALUES, level.values, strict=True)})
    others = rng.shuffled((travelers - Counter(order)).elements())
    police = rng.shuffled((Counter(card.guest for card in POLICE) - Counter(order)).elements())
    while len(order) <= level.rounds:
        pile = pile_positions(level, len(order))
        is_due = bool(level.police and order) and not any(guest.is_police for guest in order[pile.start :])
        comes_now = is_due and rng.below(pile.stop - len(order)) == 0
        # A player may have insisted on cards that leave too few of one kind.
        order.append(((police if comes_now else others) or others or police).pop())
    return order
