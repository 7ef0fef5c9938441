"""Seeds that the player gives, or that are made up for them."""

import os

from referee import limits
from referee.rules.errors import RuleError
from referee.rules.shuffle import normal_seed

_CONSONANTS = "bdfklmnprtv"
_VOWELS = "aiou"


def made_up_seed() -> str:
    """Three syllables and a number, said alike in French and English: one of about eight million."""
    noise = os.urandom(7)
    syllables = [_CONSONANTS[noise[n] % len(_CONSONANTS)] + _VOWELS[noise[n + 3] % len(_VOWELS)] for n in range(3)]
    return f"{''.join(syllables)}{10 + noise[6] % 90}"


def given_seed(text: str) -> str:
    """A user's seed, in its normal form. Raises RuleError."""
    if len(text) > limits.NAME:
        raise RuleError("seed-long", most=limits.NAME)
    return normal_seed(text)
