"""A small neural network that values a position. tools/train_bot.py made its weights by self-play."""

import sys
from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress
from math import exp, sqrt
from operator import mul
from typing import Any, NamedTuple

from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.features import INPUTS, Inputs, estimated_margin, parts
from referee.lab.bots.weights import FIRST, ONE, SECOND, decode, shipped_weights
from referee.rules.view import View

MARGIN_UNIT = 20  # francs
SPREAD = 12  # how fast a lead grows uncertain with the rounds left
FRANC_WORTH = 0.004  # against the chance to win, so that a lost or won game is still played well


class ResultForecast(NamedTuple):
    """The bot's estimate of how a game will end."""

    margin: float  # the francs by which the player is expected to beat Maurice
    win: float  # the chance to win

    @property
    def worth(self) -> float:
        """The single figure that the bot maximises: the chance to win, and a little for the margin."""
        return self.win + FRANC_WORTH * self.margin


class _WeightRowPacker:
    """A way to pack a row of numbers into one long integer, so that Python adds two rows in one step."""

    def __init__(self, typecode: str, width: int) -> None:
        self._typecode = typecode
        self._bits = 8 * array(typecode).itemsize
        self._size = width * self._bits // 8
        self._signs = self.pack([1 << self._bits - 1] * width)

    def pack(self, row: Sequence[int]) -> int:
        return sum(number << self._bits * lane for lane, number in enumerate(row))

    def rectified(self, packed: int) -> list[int]:
        """Unpack a row, with 0 for each negative number."""
        lifted = packed + self._signs  # now no lane borrows from the next, and its top bit says "not negative"
        tops = lifted & self._signs
        positive = lifted & (tops - (tops >> self._bits - 1))
        row = array(self._typecode, positive.to_bytes(self._size, "little"))
        if sys.byteorder == "big":
            row.byteswap()
        return row.tolist()


class Network:
    """A network of two hidden layers, with integer weights."""

    def __init__(self, numbers: "array[int]") -> None:
        second, last = (INPUTS + 1) * FIRST, (INPUTS + 1) * FIRST + (FIRST + 1) * SECOND
        self._wide, self._narrow = _WeightRowPacker("i", FIRST), _WeightRowPacker("q", SECOND)
        *self._first, self._first_bias = (self._wide.pack(numbers[at : at + FIRST]) for at in range(0, second, FIRST))
        *self._second, bias = (self._narrow.pack(numbers[at : at + SECOND]) for at in range(second, last, SECOND))
        self._second_bias = bias * ONE
        self._margin, self._logit = numbers[last::2].tolist(), numbers[last + 1 :: 2].tolist()
        self._sum_of = lru_cache(maxsize=2048)(self._add_up)

    def _add_up(self, part: Callable[..., Inputs], *facts: Any) -> int:
        """Return what one part of a position adds to the first layer, as a packed row."""
        rows = self._first
        return sum([rows[at] if amount == 1 else rows[at] * amount for at, amount in part(*facts) if amount])

    def forecast(self, view: View, decks: ExpectedDeckContents) -> ResultForecast:
        """Estimate how a game will end. It must not be over, and its round's travelers must be placed."""
        lead = estimated_margin(view, decks)
        sums = sum([self._sum_of(*part) for part in parts(view, decks, lead)], self._first_bias)
        first = self._wide.rectified(sums)
        second = sum(map(mul, filter(None, first), compress(self._second, first)), self._second_bias)
        hidden = (*self._narrow.rectified(second), ONE**2)
        margin = lead + MARGIN_UNIT * sum(map(mul, hidden, self._margin)) / ONE**3
        logit = margin / sqrt(SPREAD * (view.rounds_left + 1)) + sum(map(mul, hidden, self._logit)) / ONE**3
        return ResultForecast(margin, 1 / (1 + exp(-max(-30, logit))))


@cache
def trained_network() -> Network:
    return Network(decode(shipped_weights()))
