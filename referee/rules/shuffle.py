"""The seeded shuffle, whose results never change. docs/programmers/shuffle.md specifies it."""

import struct
import unicodedata
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeVar

from referee.rules.errors import RuleError

T = TypeVar("T")
_WORD = 2**32


def normalise_seed(text: str) -> str:
    """Normalise a seed: strip it, fold its case and compose its accents. Raises RuleError if empty or not text."""
    seed = unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold()).strip()
    if not seed:
        raise RuleError("seed-empty")
    try:
        seed.encode()
    except UnicodeEncodeError:
        raise RuleError("seed-not-text") from None
    return seed


class RandomStream:
    """A reproducible stream of random numbers, drawn from one seed for one purpose."""

    def __init__(self, purpose: str, seed: str) -> None:
        self._words = self._hash_words(f"maurice\n{purpose}\n{seed}\n".encode())

    @staticmethod
    def _hash_words(key: bytes) -> Iterator[int]:
        """Yield an endless series of 32-bit numbers, by hashing a key with a counter."""
        for block in count():
            yield from struct.unpack(">8I", sha256(b"%b%d" % (key, block)).digest())

    def below(self, limit: int) -> int:
        """Draw a random whole number from 0 to `limit - 1`, each equally likely."""
        # Words past the last whole multiple of the limit would favour small results.
        fair = _WORD - _WORD % limit
        for word in self._words:
            if word < fair:
                break
        return word % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Return the items in a random order."""
        cards = list(items)
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
        return cards
