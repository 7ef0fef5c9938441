"""Seeds that the player gives, or that are made up for them; and a player's name."""

import os
import re
import unicodedata
from collections.abc import Iterator

from referee import limits
from referee.rules.errors import RuleError
from referee.rules.shuffle import normal_seed

CHALLENGE = 8  # deals, unless another number is given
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


def numbered_seeds(seed: str, count: int) -> Iterator[str]:
    """Those of a challenge."""
    return (f"{seed}-{number}" for number in range(1, count + 1))


def hard_to_retype(seed: str) -> list[str]:
    """What someone who reads it on paper may type as something else, or not see at all."""
    return list(dict.fromkeys(re.findall(r"  +|[^ -~À-ÖØ-öø-ž€£§°]", seed)))


def given_player(text: str) -> str | None:
    """Raises RuleError."""
    name = " ".join(unicodedata.normalize("NFC", text.encode(errors="replace").decode()).split())
    if len(name) > limits.PLAYER:
        raise RuleError("player-long", most=limits.PLAYER)
    return name or None
