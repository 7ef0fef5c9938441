"""Seeds, and a shuffle that never changes. docs/programmers/shuffle.md specifies it."""

import struct
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeVar

from referee.rules.errors import RuleError

T = TypeVar("T")
_WORD = 2**32


def normal_seed(text: str) -> str:
    """The one spelling of a seed: no outer spaces, folded case, composed accents."""
    seed = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()).strip()
    if not seed:
        raise RuleError("seed-empty")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise RuleError("seed-not-text") from None
    return seed


class Stream:
    """The random numbers that one purpose draws from one seed."""

    def __init__(self, purpose: str, seed: str) -> None:
        self._words = self._hashed(f"maurice\n{purpose}\n{seed}\n".encode())

    @staticmethod
    def _hashed(key: bytes) -> Iterator[int]:
        for block in count():
            yield from struct.unpack(">8I", sha256(b"%b%d" % (key, block)).digest())

    def below(self, limit: int) -> int:
        # Words past the last whole multiple of the limit would favour small results.
        fair = _WORD - _WORD % limit
        for word in self._words:
            if word < fair:
                break
        return word % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        cards = list(items)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards
