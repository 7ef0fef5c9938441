"""The words that players type, from each language's file. Every language is understood at all times."""

from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from referee.locale import LANGUAGES, language, language_data, using_language
from referee.words.text import fold

P = ParamSpec("P")
T = TypeVar("T")


def in_every_language(words_for: Callable[P, Mapping[str, T]]) -> Callable[P, dict[str, T]]:
    """Turns a function that gives things by their words in the language in use into one for all, with words folded.

    Where languages disagree on a word, the one in use wins, and then English.
    """

    @cache
    def merged(in_use: str, *arguments: Any, **named: Any) -> dict[str, T]:
        words: dict[str, T] = {}
        for code in LANGUAGES:
            with using_language(code):
                own = {fold(word): thing for word, thing in words_for(*arguments, **named).items()}
            words |= {word: thing for word, thing in own.items() if code == in_use or word not in words}
        return words

    return wraps(words_for)(lambda *arguments, **named: merged(language(), *arguments, **named))


def own_words(*tables: str) -> dict[str, str]:
    """The keys of some tables by their words, as the language in use spells them."""
    data = language_data(language())
    return {word: key for table in tables for key, words in data.get(table, {}).items() for word in words}


meanings = in_every_language(own_words)


@cache
def spellings(table: str, key: str) -> tuple[str, ...]:
    """One entry's words in every language."""
    return tuple(word for code in LANGUAGES for word in language_data(code).get(table, {}).get(key, ()))


@cache
def known(*kinds: str) -> tuple[str, ...]:
    """The folded words of some entries of the table `words`."""
    return tuple(dict.fromkeys(fold(word) for kind in kinds for word in spellings("words", kind)))


def singular(word: str) -> str:
    return next((word.removesuffix(ending) for ending in known("plural") if word.endswith(ending)), word)


@cache
def pattern(name: str) -> str:
    """A regular expression that matches any language's, and nothing if no language has one."""
    given = filter(None, (language_data(code).get("patterns", {}).get(name) for code in LANGUAGES))
    return f"(?:{'|'.join(given) or '(?!)'})"
