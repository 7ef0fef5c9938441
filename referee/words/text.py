"""Helpers that compare, clean and join the text that players type and read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from referee.locale import _, ngettext, pgettext


def fold(text: str, keeps_accents: bool = False) -> str:
    """Normalise text for comparison: no case, no accents, and single spaces for dashes, quotes and the like."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    dropped = ("Cf",) if keeps_accents else ("Mn", "Cf")
    letters = "".join(c for c in decomposed if unicodedata.category(c) not in dropped)
    return " ".join(re.sub(r"[-_'’\"«»“”`‐–—]", " ", letters).split())


def printable(text: str) -> str:
    """Escape the control characters in a user's text, so that it cannot drive a terminal."""
    return "".join(ascii(c)[1:-1] if _is_control(c) else c for c in text)


def _is_control(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def slug(text: str, longest: int = 40) -> str:
    """Turn a user's text into part of a file name that is valid on any system. It may come out empty."""
    return re.sub(r"[^a-z0-9]+", "-", fold(text))[:longest].strip("-")


def closest_word(typed: str, known: Iterable[str]) -> str | None:
    """Return the known word that a mistyped one may have meant, or None."""
    folded = {fold(word): word for word in known}
    return next((folded[match] for match in get_close_matches(fold(typed)[:80], folded, n=1, cutoff=0.7)), None)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """Return a suggestion to append to an error, or an empty string if no known word is close."""
    word = closest_word(typed, known)
    return " " + _("Did you mean “{word}”?").format(word=word) if word else ""


def perhaps_you_meant(word: str | None) -> str:
    """Return a suggestion to append to an error at a prompt, or an empty string with no word.

    Unlike `did_you_mean`, it is not a question: the player would answer it, and that would be taken for the answer to
    the prompt.
    """
    return " " + _("Perhaps you meant “{word}”.").format(word=word) if word else ""


def and_list(items: Iterable[object]) -> str:
    """Join items like "a, b and c"."""
    return _join_list(items, _("{these} and {that}"))


def short_list(items: Sequence[object], most: int = 5) -> str:
    """Join items with "and", ending with "3 others" or the like if there are more than `most`."""
    if len(items) <= most:
        return and_list(items)
    others = len(items) - most + 1
    return and_list([*items[: most - 1], ngettext("{n} other", "{n} others", others).format(n=others)])


def or_list(items: Iterable[object]) -> str:
    """Join items like "a, b or c"."""
    return _join_list(items, _("{these} or {that}"))


def _join_list(items: Iterable[object], last: str) -> str:
    """Join items with commas, and the last one by the template `last`."""
    words = [str(item) for item in items]
    return last.format(these=", ".join(words[:-1]), that=words[-1]) if len(words) > 1 else "".join(words)


def capital(text: str) -> str:
    """Capitalise the first letter, leaving the others as they are."""
    return text[:1].upper() + text[1:]


def with_copies(name: str, copies: int) -> str:
    """Add a number of copies to a name if it is over 1, like `Peasant ×2`, with a space that does not break."""
    return f"{name}\u00a0×{copies}" if copies > 1 else name


def labelled(label: str, text: str) -> str:
    """Join a label and a text with a colon, spaced as the language wants it."""
    return _("{label}: {text}").format(label=label, text=text)


def after_a_colon(sentence: str) -> str:
    """Lower a sentence's first letter if the language does so after a colon. It must not begin with a name."""
    is_small = pgettext("Does a sentence lose its capital after a colon? Write yes or no, in English.", "no") == "yes"
    return sentence[:1].lower() + sentence[1:] if is_small else sentence


def ambiguous_word_text(word: str, names: Iterable[str]) -> str:
    return _("“{word}” could be {these}. Type more of it.").format(word=word, these=or_list(names))
