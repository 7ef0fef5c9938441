"""A deck that was shuffled by hand, as a short code that shows none of its cards.

docs/programmers/shuffle.md specifies it.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product

from referee.rules.cards import CIVILIANS, GUESTS, POLICE, TRAVELERS, VALUES, Guest
from referee.rules.deals import stream
from referee.rules.errors import RuleError
from referee.rules.levels import NORMAL, Level
from referee.rules.rungs import RUNGS
from referee.rules.unseen import pile_of

_KINDS = tuple(GUESTS.values())
_SIGNS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_CHECKS = 2**20
_AS_WRITTEN = re.compile(f"([{_SIGNS}]{{6}}-)*[{_SIGNS}]{{1,6}}")


def code_of(level: Level, revealed: Sequence[Guest]) -> str:
    """The cards that a game did not reach are made up, as the level allows."""
    order = _completed(level, revealed)
    check = stream("check", level, " ".join(map(str, order))).below(_CHECKS)
    masks, number = stream("mask", level, str(check)), 0
    for guest in order:
        number = number * len(_KINDS) + (_KINDS.index(guest) ^ masks.below(len(_KINDS)))
    number = number * _CHECKS + check
    signs = "".join(_SIGNS[number >> 5 * place & 31] for place in range(_length_of_code(len(order))))
    return "-".join(re.findall(".{1,6}", signs))


def _length_of_code(cards: int) -> int:
    return (3 * cards + 24) // 5


def order_of(level: Level, code: str) -> tuple[Guest, ...]:
    """Return Maurice's cards, room 1's first. Raises RuleError for a code that is mistyped, or is another level's."""
    order = tuple(_decoded(level, _number_of(code)))
    if _signs(code_of(level, order)) != _signs(code):
        raise RuleError("deck-code", text=code)
    return order


def _number_of(code: str) -> int:
    return sum(_SIGNS.find(sign) % 32 << 5 * place for place, sign in enumerate(_signs(code)))


def _decoded(level: Level, number: int) -> Iterator[Guest]:
    cards, check = divmod(number, _CHECKS)
    masks = stream("mask", level, str(check))
    return (_KINDS[(cards >> 3 * place & 7) ^ masks.below(len(_KINDS))] for place in range(level.rounds, -1, -1))


def level_of_code(text: str, likely: Iterable[Level] = ()) -> Level | None:
    """Return the level of which a text is a deck's code, or None if it is no code.

    The `likely` levels and the ladder's are tried first. A text that is written exactly as a code is then tried at
    every possible level. A code does not hold the burials, so such a level has the usual number.
    """
    length, number = len(_signs(text)), _number_of(text)
    sizes = [cards for cards in range(2, len(TRAVELERS)) if _length_of_code(cards) == length]
    known = (level for level in (*likely, *(rung.level for rung in RUNGS)) if level.rounds + 1 in sizes)
    others = (level for size in sizes for level in _levels_with(size) if _could_be_dealt(level, number))
    for level in chain(known, others if _AS_WRITTEN.fullmatch(text.strip().lower()) else ()):
        with suppress(RuleError):
            order_of(level, text)
            return level
    return None


def _levels_with(cards: int) -> Iterator[Level]:
    """Yield every level that gives Maurice so many cards."""
    for values in product(*(range(min(cards, len(CIVILIANS[value])) + 1) for value in VALUES)):
        if 0 <= cards - sum(values) <= len(POLICE):
            with suppress(RuleError):
                yield NORMAL.customised(cards - sum(values), values)


def _could_be_dealt(level: Level, number: int) -> bool:
    """Check that a code gives a level's travelers, with one officer a pile. Most wrong levels fail at once."""
    cards, travelers = _decoded(level, number), Counter[int]()
    for pile, size in enumerate((1, *level.pile_sizes)):
        dealt = list(islice(cards, size))
        if sum(card.is_police for card in dealt) != bool(pile and level.police):
            return False
        travelers.update(card.value for card in dealt if not card.is_police)
    return tuple(travelers[value] for value in VALUES) == level.values


def normal_code(level: Level, code: str) -> str:
    return code_of(level, order_of(level, code))


def _signs(code: str) -> str:
    return re.sub(r"[\W_]", "", code[:200].casefold()).translate(_LOOKALIKES)


def _completed(level: Level, revealed: Sequence[Guest]) -> list[Guest]:
    order, chance = list(revealed), stream("rest", level, " ".join(map(str, revealed)))
    travelers = Counter({Guest(value, False): n for value, n in zip(VALUES, level.values, strict=True)})
    others = chance.shuffled((travelers - Counter(order)).elements())
    police = chance.shuffled((Counter(card.guest for card in POLICE) - Counter(order)).elements())
    while len(order) <= level.rounds:
        pile = pile_of(level, len(order))
        is_due = bool(level.police and order) and not any(guest.is_police for guest in order[pile.start :])
        comes_now = is_due and chance.below(pile.stop - len(order)) == 0
        # A player may have insisted on cards that leave too few of one kind.
        order.append(((police if comes_now else others) or others or police).pop())
    return order
