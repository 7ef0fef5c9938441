"""The recognition of a deck's code, which a player may give as the deck or in a seed's place."""

from collections.abc import Iterable

from referee.rules.deck_codes import level_of_code, normalise_code
from referee.rules.errors import RuleError
from referee.rules.levels import Level


def find_deck_code(seed: str | None, deck: str | None, likely: Iterable[Level]) -> tuple[Level, str] | None:
    """Return the level and the usual spelling of a code given as the seed or else as the deck, or None if none is.

    The `likely` levels are tried first. Raises RuleError if there is no seed, and the deck is not a code.
    """
    if (text := seed or deck) and (level := level_of_code(text, likely)):
        return level, normalise_code(level, text)
    if deck is not None and not seed:
        raise RuleError("deck-code", text=deck)
    return None
