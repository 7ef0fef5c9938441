"""Numbers above ten, in letters."""

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from referee import limits
from referee.errors import Misread
from referee.locale import LANGUAGES, language_data
from referee.words.text import fold
from referee.words.vocabulary import singular

T = TypeVar("T")
_NUMBERS = range(11, 500)
_MOST_WORDS = 6  # quatre cent quatre-vingt-dix-sept


def however_spelled(read: Callable[[str], T], answer: str) -> T:
    """What a reader makes of an answer. Its words are only tried as numbers if it is refused, since that is slow."""
    try:
        return read(answer)
    except Misread:
        if len(answer) > limits.ANSWER or (figures := _in_figures(answer)) == answer:
            raise
    return read(figures)


def _in_figures(answer: str) -> str:
    """`piste trente-quatre` becomes `piste 34`."""
    return re.sub(r"[^\W\d_]+(?:[- ]+[^\W\d_]+)*", lambda run: _run_in_figures(run[0]), answer)


def _run_in_figures(run: str) -> str:
    words, said = re.split("[- ]+", run), []
    while words:
        sizes = range(min(len(words), _MOST_WORDS), 0, -1)
        size = next((size for size in sizes if _key(words[:size]) in _spelled()), 0)
        said.append(str(_spelled()[_key(words[:size])]) if size else words[0])
        del words[: size or 1]
    return " ".join(said) if any(map(str.isdigit, said)) else run


def _key(words: list[str]) -> str:
    """Few people know where a number takes a hyphen or an s."""
    return " ".join(map(singular, fold(" ".join(words)).split()))


@cache
def _spelled() -> dict[str, int]:
    from unicode_rbnf import RbnfEngine  # It takes longer to load than the first prompt does.

    names = (name for code in LANGUAGES for name in language_data(code).get("language", {}).get("spellings", ()))
    return {
        _key([text]): number
        for engine in map(RbnfEngine.for_language, names)
        for number in _NUMBERS
        for text in engine.format_number(number).text_by_ruleset.values()
    }
