"""Numbers, cards and names as people type them: any case, any accents, plain abbreviations, and never a guess."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from referee.errors import Misread
from referee.locale import _
from referee.rules.cards import VALUES, Guest
from referee.words.text import closest, could_be, did_you_mean, fold, or_list, printable
from referee.words.vocabulary import known, meanings, singular

T = TypeVar("T")
LONGEST = 300


def words_of(answer: str) -> list[str]:
    """Folded words and numbers. Only a blank line has none."""
    if len(answer) > LONGEST:
        raise Misread(_("That answer is too long. Type help to see what can be typed."))
    if re.search(r"(^|\s)[-−][0-9]", answer):
        raise Misread(_("No answer is a negative number. Type 0 or more."))
    words = re.findall(r"[0-9]+|[^\W\d_]+|[^\s,.;:!()\[\]+]", fold(answer))
    return words or answer.replace("\ufeff", "").split()


def meaning(word: str, names: Mapping[str, T], spelling: Callable[[str], str] = str) -> T | None:
    """What a word stands for, whole or as the start of one thing alone; None if it starts none."""
    if word in names:
        return names[word]
    starts: dict[T, str] = {}
    for name, thing in names.items():
        if name.startswith(word):
            starts.setdefault(thing, spelling(name))
    if len(starts) > 1:
        raise Misread(could_be(word, starts.values()))
    return next(iter(starts), None)


def unknown(word: str, expected: Iterable[str], advice: str = "") -> Misread:
    sentence = _("“{word}” is not understood here.").format(word=printable(word[:40]))
    suggestion = did_you_mean(word, expected)
    advice = advice or ("" if suggestion else _("Type help to see what can be typed."))
    return Misread(f"{sentence}{suggestion} {advice}".strip())


def culprit(words: list[str]) -> str:
    """What to quote of an answer that is not understood: in `18 8`, the first number is not the fault."""
    return " ".join(words) if words[0].isdigit() else words[0]


def number_in(word: str) -> int | None:
    digits = meanings("numbers").get(word, word)
    return int(digits) if digits.isascii() and digits.isdigit() else None


def without(words: list[str], *kinds: str) -> list[str]:
    return [word for word in words if word not in known(*kinds)]


def is_just(words: list[str], kind: str) -> bool:
    return len(words) == 1 and words[0] in known(kind)


def one_number(words: list[str]) -> int | None:
    """The number in `34`, `34 F` or `room 2`."""
    rest = without(words, "francs", "room", "filler")
    return number_in(rest[0]) if len(rest) == 1 else None


def guest_in(words: list[str]) -> Guest | None:
    """The card in `18`, `18 f`, `p 12` or `police 12F`; None if the words are not shaped like a card."""
    words = without(words, "francs")
    rest = [word for word in words if not any(name.startswith(word) for name in known("police"))]
    if len(rest) != 1 or len(words) > 2 or not (rest[0].isascii() and rest[0].isdigit()):
        return None
    if int(rest[0]) not in VALUES:
        message = _("No card is worth {value}F. Type {values}, with P before it for a police card.")
        raise Misread(message.format(value=int(rest[0]), values=or_list(VALUES)))
    return Guest(int(rest[0]), len(words) == 2)


def guests_in(text: str) -> list[Guest]:
    """The cards in `18 8 P12 26` or `18F, 8F, police 12`."""
    guests = []
    words: list[str] = []
    for word in without([word for piece in text.split() for word in words_of(piece)], "francs"):
        words.append(word)
        if word.isdigit() or len(words) > 1:
            guest = guest_in(words)
            if guest is None:
                break
            guests.append(guest)
            words = []
    if words:
        message = _("“{text}” is not a card. Write each as its value, with P before it for a police card: 18 8 P12.")
        raise Misread(message.format(text=printable(" ".join(words))))
    return guests


def take_name(words: list[str], names: Mapping[str, T], spelling: Callable[[T], str], likely: frozenset[T]) -> T:
    """Remove the first name from `words`. An abbreviation is tried on the likely things before all the others."""
    while len(words) > 1 and words[0] in known("filler"):
        del words[0]
    for size in range(min(len(words), 4), 0, -1):
        typed = " ".join(words[:size])
        thing = names.get(typed) or names.get(singular(typed))
        if thing is None and (size == 1 or words[size - 1] not in known("filler")):
            thing = meaning(typed, {name: it for name, it in names.items() if it in likely}) or meaning(typed, names)
        if thing is not None:
            del words[:size]
            return thing
    near = closest(words[0], map(spelling, likely))
    raise unknown(words[0], [near] if near else map(spelling, names.values()))
