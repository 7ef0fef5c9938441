"""A deck that was shuffled by hand, as a short code that shows none of its cards.

docs/programmers/shuffle.md specifies it.
"""

import re
from collections import Counter
from collections.abc import Sequence

from referee.rules.cards import GUESTS, POLICE, VALUES, Guest
from referee.rules.deals import stream
from referee.rules.errors import RuleError
from referee.rules.levels import Level
from referee.rules.unseen import pile_of

_KINDS = tuple(GUESTS.values())
_SIGNS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_CHECKS = 2**20


def code_of(level: Level, revealed: Sequence[Guest]) -> str:
    """The cards that a game did not reach are made up, as the level allows."""
    order = _completed(level, revealed)
    check = stream("check", level, " ".join(map(str, order))).below(_CHECKS)
    masks, number = stream("mask", level, str(check)), 0
    for guest in order:
        number = number * len(_KINDS) + (_KINDS.index(guest) ^ masks.below(len(_KINDS)))
    number = number * _CHECKS + check
    signs = "".join(_SIGNS[number >> 5 * place & 31] for place in range((3 * len(order) + 24) // 5))
    return "-".join(re.findall(".{1,6}", signs))


def order_of(level: Level, code: str) -> tuple[Guest, ...]:
    """Raises RuleError for a code that is mistyped, or is another level's."""
    signs = _signs(code)
    number, check = divmod(sum(_SIGNS.find(sign) % 32 << 5 * place for place, sign in enumerate(signs)), _CHECKS)
    masks = stream("mask", level, str(check))
    order = tuple(_KINDS[(number >> 3 * place & 7) ^ masks.below(len(_KINDS))] for place in range(level.rounds, -1, -1))
    if _signs(code_of(level, order)) != signs:
        raise RuleError("deck-code", text=code)
    return order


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
