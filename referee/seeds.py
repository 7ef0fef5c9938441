"""Seeds made up for the player."""

import os

_CONSONANTS = "bdfklmnprtv"
_VOWELS = "aiou"


def made_up_seed() -> str:
    """Three syllables and a number, said alike in French and English: one of about eight million."""
    noise = os.urandom(7)
    syllables = [_CONSONANTS[noise[n] % len(_CONSONANTS)] + _VOWELS[noise[n + 3] % len(_VOWELS)] for n in range(3)]
    return f"{''.join(syllables)}{10 + noise[6] % 90}"
