"""Small tools for what people type and read."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from referee.locale import _, language, language_data, ngettext


def fold(text: str, keeps_accents: bool = False) -> str:
    """Text as it is compared: no case, no accents, and single spaces for dashes, quotes and the like."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    dropped = ("Cf",) if keeps_accents else ("Mn", "Cf")
    letters = "".join(c for c in decomposed if unicodedata.category(c) not in dropped)
    return " ".join(re.sub(r"[-_'’\"«»“”`‐–—]", " ", letters).split())


def printable(text: str) -> str:
    """A user's text with its control characters spelled out, so that it cannot drive a terminal."""
    return "".join(ascii(c)[1:-1] if _is_control(c) else c for c in text)


def _is_control(character: str) -> bool:
    reorders = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return reorders or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def slug(text: str, longest: int = 40) -> str:
    """A user's text as part of a file name on any system. It may come out empty."""
    return re.sub(r"[^a-z0-9]+", "-", fold(text))[:longest].strip("-")


def closest(typed: str, known: Iterable[str]) -> str | None:
    """What a near miss may have meant."""
    folded = {fold(word): word for word in known}
    return next((folded[match] for match in get_close_matches(fold(typed)[:80], folded, n=1, cutoff=0.7)), None)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing."""
    word = closest(typed, known)
    return " " + _("Did you mean “{word}”?").format(word=word) if word else ""


def perhaps(word: str | None) -> str:
    """`did_you_mean` for a prompt, where a question would be answered, and the answer taken for another's."""
    return " " + _("Perhaps you meant “{word}”.").format(word=word) if word else ""


def and_list(items: Iterable[object]) -> str:
    return _joined(items, _("{these} and {that}"))


def some_of(items: Sequence[object], most: int = 5) -> str:
    """A list whose end, if it is long, is only counted."""
    if len(items) <= most:
        return and_list(items)
    others = len(items) - most + 1
    return and_list([*items[: most - 1], ngettext("{n} other", "{n} others", others).format(n=others)])


def or_list(items: Iterable[object]) -> str:
    return _joined(items, _("{these} or {that}"))


def _joined(items: Iterable[object], last: str) -> str:
    words = [str(item) for item in items]
    return last.format(these=", ".join(words[:-1]), that=words[-1]) if len(words) > 1 else "".join(words)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_copies(name: str, copies: int) -> str:
    """Copies are written like `Peasant ×2`, on one line."""
    return f"{name}\u00a0×{copies}" if copies > 1 else name


def labelled(label: str, text: str) -> str:
    return _("{label}: {text}").format(label=label, text=text)


def after_a_colon(sentence: str) -> str:
    """In some languages it loses its capital. It must not begin with a name."""
    is_small = language_data(language()).get("language", {}).get("small-after-colon")
    return sentence[:1].lower() + sentence[1:] if is_small else sentence


def could_be(word: str, names: Iterable[str]) -> str:
    return _("“{word}” could be {these}. Type more of it.").format(word=word, these=or_list(names))
