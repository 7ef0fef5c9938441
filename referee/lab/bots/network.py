"""A small neural network that values a position. tools/train_bot.py made its weights by self-play."""

import sys
from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress
from math import exp, sqrt
from operator import mul
from typing import Any, NamedTuple

from referee.lab.bots.features import INPUTS, Inputs, parts, standing
from referee.lab.bots.outlook import Outlook
from referee.lab.bots.weights import FIRST, ONE, SECOND, decode, shipped
from referee.rules.view import View

MARGIN_UNIT = 20  # francs
SPREAD = 12  # how fast a lead grows uncertain with the rounds left
FRANC_WORTH = 0.004  # against the chance to win, so that a lost or won game is still played well


class Prospects(NamedTuple):
    margin: float  # the francs by which the player is expected to beat Maurice
    win: float

    @property
    def worth(self) -> float:
        return self.win + FRANC_WORTH * self.margin


class _Lanes:
    """A row of numbers side by side in one long integer, so that Python adds two rows in one step."""

    def __init__(self, typecode: str, width: int) -> None:
        self._typecode = typecode
        self._bits = 8 * array(typecode).itemsize
        self._size = width * self._bits // 8
        self._signs = self.pack([1 << self._bits - 1] * width)

    def pack(self, row: Sequence[int]) -> int:
        return sum(number << self._bits * lane for lane, number in enumerate(row))

    def rectified(self, packed: int) -> list[int]:
        """The row, with 0 for each negative number."""
        lifted = packed + self._signs  # now no lane borrows from the next, and its top bit says "not negative"
        tops = lifted & self._signs
        kept = lifted & (tops - (tops >> self._bits - 1))
        row = array(self._typecode, kept.to_bytes(self._size, "little"))
        if sys.byteorder == "big":
            row.byteswap()
        return row.tolist()


class Network:
    def __init__(self, numbers: "array[int]") -> None:
        second, last = (INPUTS + 1) * FIRST, (INPUTS + 1) * FIRST + (FIRST + 1) * SECOND
        self._wide, self._narrow = _Lanes("i", FIRST), _Lanes("q", SECOND)
        *self._first, self._first_bias = (self._wide.pack(numbers[at : at + FIRST]) for at in range(0, second, FIRST))
        *self._second, bias = (self._narrow.pack(numbers[at : at + SECOND]) for at in range(second, last, SECOND))
        self._second_bias = bias * ONE
        self._margin, self._logit = numbers[last::2].tolist(), numbers[last + 1 :: 2].tolist()
        self._sum_of = lru_cache(maxsize=2048)(self._add_up)

    def _add_up(self, part: Callable[..., Inputs], *facts: Any) -> int:
        rows = self._first
        return sum([rows[at] if amount == 1 else rows[at] * amount for at, amount in part(*facts) if amount])

    def prospects(self, view: View, outlook: Outlook) -> Prospects:
        """Of a game that is not over, once its round's travelers are placed."""
        lead = standing(view, outlook)
        sums = sum([self._sum_of(*part) for part in parts(view, outlook, lead)], self._first_bias)
        first = self._wide.rectified(sums)
        second = sum(map(mul, filter(None, first), compress(self._second, first)), self._second_bias)
        hidden = (*self._narrow.rectified(second), ONE**2)
        margin = lead + MARGIN_UNIT * sum(map(mul, hidden, self._margin)) / ONE**3
        logit = margin / sqrt(SPREAD * (view.rounds_left + 1)) + sum(map(mul, hidden, self._logit)) / ONE**3
        return Prospects(margin, 1 / (1 + exp(-max(-30, logit))))


@cache
def trained_network() -> Network:
    return Network(decode(shipped()))
