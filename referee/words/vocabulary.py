"""The words that players type, from each language's file. Every language is understood at all times."""

from collections.abc import Callable, Mapping
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar

from referee.locale import LANGUAGES, language, language_data, using_language
from referee.words.text import fold

P = ParamSpec("P")
T = TypeVar("T")


def in_every_language(words_for: Callable[P, Mapping[str, T]]) -> Callable[P, dict[str, T]]:
    """Decorate a function that maps the current language's words to things, so that it covers every language.

    The words come out folded. Where languages disagree on a word, the one in use wins, and then English.
    """

    @cache
    def merged(in_use: str, *arguments: Any, **named: Any) -> dict[str, T]:
        """Return the words of every language, cached for each language in use."""
        words: dict[str, T] = {}
        for code in LANGUAGES:
            with using_language(code):
                folded = {fold(word): thing for word, thing in words_for(*arguments, **named).items()}
            words |= {word: thing for word, thing in folded.items() if code == in_use or word not in words}
        return words

    return wraps(words_for)(lambda *arguments, **named: merged(language(), *arguments, **named))


def current_language_words(*tables: str) -> dict[str, str]:
    """Map each word in some tables of the current language's file to its key."""
    data = language_data(language())
    return {word: key for table in tables for key, words in data.get(table, {}).items() for word in words}


meanings = in_every_language(current_language_words)


@cache
def spellings(table: str, key: str) -> tuple[str, ...]:
    """Return the words for one key of a table, in every language."""
    return tuple(word for code in LANGUAGES for word in language_data(code).get(table, {}).get(key, ()))


@cache
def known_words(*kinds: str) -> tuple[str, ...]:
    """Return the folded words for some keys of the table `words`, in every language."""
    return tuple(dict.fromkeys(fold(word) for kind in kinds for word in spellings("words", kind)))


def singular(word: str) -> str:
    """Strip a plural ending of any language from a word."""
    return next((word.removesuffix(ending) for ending in known_words("plural") if word.endswith(ending)), word)


@cache
def language_pattern(name: str) -> str:
    """Return a regular expression that matches the named pattern of any language, or nothing if none has one."""
    given = filter(None, (language_data(code).get("patterns", {}).get(name) for code in LANGUAGES))
    return f"(?:{'|'.join(given) or '(?!)'})"
