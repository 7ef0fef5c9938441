"""The reading of numbers above ten that are typed in letters."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from referee import limits
from referee.errors import BadAnswerError
from referee.locale import LANGUAGES, language_data
from referee.words.text import fold
from referee.words.vocabulary import singular

T = TypeVar("T")
_NUMBERS = range(11, 500)
_MOST_WORDS = 6  # quatre cent quatre-vingt-dix-sept


def parse_with_spelled_numbers(read: Callable[[str], T], answer: str) -> T:
    """Parse an answer with `read` and, if it is refused, again with its spelled numbers in figures.

    They are only tried then, since that is slow.
    """
    try:
        return read(answer)
    except BadAnswerError:
        if len(answer) > limits.ANSWER or (figures := _in_figures(answer)) == answer:
            raise
    return read(figures)


def _in_figures(answer: str) -> str:
    """Return an answer with its spelled numbers in figures: `piste trente-quatre` becomes `piste 34`."""
    return re.sub(r"[^\W\d_]+(?:[- ]+[^\W\d_]+)*", lambda run: _run_in_figures(run[0]), answer)


def _run_in_figures(run: str) -> str:
    """Return a run of words with its spelled numbers in figures, or unchanged if it has none."""
    words, converted = re.split("[- ]+", run), []
    while words:
        sizes = range(min(len(words), _MOST_WORDS), 0, -1)
        size = next((size for size in sizes if _normalise(words[:size]) in _numbers_by_spelling()), 0)
        converted.append(str(_numbers_by_spelling()[_normalise(words[:size])]) if size else words[0])
        del words[: size or 1]
    return " ".join(converted) if any(map(str.isdigit, converted)) else run


def _normalise(words: list[str]) -> str:
    """Return a number's words in a standard form, since few people know where it takes a hyphen or an s."""
    return " ".join(map(singular, fold(" ".join(words)).split()))


@cache
def _numbers_by_spelling() -> dict[str, int]:
    """Return the numbers from 11 to 499 by their spellings in every language."""
    from unicode_rbnf import RbnfEngine  # It takes longer to load than the first prompt does.

    names = (name for code in LANGUAGES for name in language_data(code).get("language", {}).get("spellings", ()))
    return {
        _normalise([text]): number
        for engine in map(RbnfEngine.for_language, names)
        for number in _NUMBERS
        for text in engine.format_number(number).text_by_ruleset.values()
    }
