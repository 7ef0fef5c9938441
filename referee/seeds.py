"""The making of new seeds, and the tidying of the seeds and player names that users type."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from referee import limits
from referee.rules.errors import RuleError
from referee.rules.shuffle import normalise_seed

CHALLENGE = 8  # deals, unless another number is given
_CONSONANTS = "bdfklmnprtv"
_VOWELS = "aiou"
_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′‵ʼʹʻ´‹›＇", "'")
    | dict.fromkeys("“”„‟″‶ʺ«»＂", '"')
    | dict.fromkeys("‐‑‒–—―−⁃﹘﹣－", "-")
    | {"…": "..."}
)
# These show nothing, though Unicode does not class them as controls: variation selectors, a joiner and fillers.
_BLANK = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u180b-\u180f\u034f\u115f\u1160\u17b4\u17b5\u3164\uffa0]")


def random_seed() -> str:
    """Return a random seed, one of about eight million.

    It has three syllables and a number, and is said alike in French and English.
    """
    random_bytes = os.urandom(7)
    syllables = [
        _CONSONANTS[random_bytes[n] % len(_CONSONANTS)] + _VOWELS[random_bytes[n + 3] % len(_VOWELS)] for n in range(3)
    ]
    return f"{''.join(syllables)}{10 + random_bytes[6] % 90}"


def daily_seed() -> str:
    """Return the seed of today's deal, which is the date."""
    return date.today().isoformat()


def is_daily(seed: str | None) -> bool:
    """Return whether a seed is that of some day's deal."""
    with suppress(ValueError):
        return date.fromisoformat(seed or "").isoformat() == seed
    return False


def parse_seed(text: str) -> str:
    """Return a seed that a user typed, in its plain spelling. Raises RuleError if it is empty or too long.

    Seeds are tidied only here. The shuffle and the saves take a seed as it stands, so that an old game keeps its deal.
    """
    if len(text) > limits.NAME:
        raise RuleError("seed-long", most=limits.NAME)
    return normalise_seed(plain_spelling(text))


def plain_spelling(text: str) -> str:
    """Normalise a seed's case, spaces, quotes and dashes, so that lookalikes are equal. The result may be empty."""
    shown = "".join(c for c in _BLANK.sub("", text) if c.isspace() or unicodedata.category(c) not in ("Cf", "Cc"))
    # Folding comes before quotes and dashes are replaced, since it can produce one.
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFD", shown).casefold())
    plain = " ".join(folded.replace("\u2800", " ").split())
    plain = re.sub("« ?([^«»]*?) ?»", r'"\1"', plain).translate(_PLAIN)  # French keyboards pad their quotes.
    while _is_quoted(plain):
        plain = plain[1:-1].strip()
    return plain


def _is_quoted(text: str) -> bool:
    """Return whether one pair of quotes encloses the whole text, which is not so in `"a" or "b"`."""
    quote = text[:1]
    if len(text) < 2 or quote not in "'\"" or text[-1] != quote:
        return False
    first, *others = text[1:-1].split(quote)
    return not (len(others) > 1 and first.strip() and others[0].startswith(" ") and others[-2].endswith(" "))


def numbered_seeds(seed: str, count: int) -> Iterator[str]:
    """Yield the seeds of a challenge's deals: the seed followed by `-1`, `-2` and so on."""
    return (f"{seed}-{number}" for number in range(1, count + 1))


def hard_to_retype(seed: str) -> list[str]:
    """List a seed's characters that are not on a Western keyboard, and so may be mistyped from paper."""
    return list(dict.fromkeys(re.findall(r"[^ -~À-ÖØ-öø-ž€£§°]", seed)))


def parse_player_name(text: str) -> str | None:
    """Tidy a typed player's name, or return None if it is blank. Raises RuleError if it is too long."""
    name = " ".join(unicodedata.normalize("NFC", text.encode(errors="replace").decode()).split())
    if len(name) > limits.PLAYER:
        raise RuleError("player-long", most=limits.PLAYER)
    return name or None
