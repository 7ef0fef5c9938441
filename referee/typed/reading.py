"""An answer, read from left to right. A word is gone only once a reader has said what it stands for."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from referee import limits
from referee.errors import Misread
from referee.locale import _
from referee.typed.signs import with_signs_checked
from referee.words.text import closest, could_be, fold, perhaps, printable
from referee.words.vocabulary import known, meanings, singular

T = TypeVar("T")
_LONGEST_NAME = 4  # words


class Words:
    """Folded words and numbers. A `kind` is an entry of the table `words` in a language's file."""

    def __init__(self, answer: str) -> None:
        self.answer, self.left = answer, _split(answer)
        self.typed = tuple(self.left)

    def __bool__(self) -> bool:
        return bool(self.left)

    def __str__(self) -> str:
        return " ".join(self.left)

    @property
    def next(self) -> str:
        return self.left[0] if self.left else ""

    def pop(self) -> str:
        return self.left.pop(0)

    def sees(self, *kinds: str) -> bool:
        return self._size(known(*kinds)) > 0

    def take(self, *kinds: str) -> bool:
        return self.take_any(known(*kinds))

    def take_any(self, phrases: Iterable[str]) -> bool:
        size = self._size(phrases)
        del self.left[:size]
        return size > 0

    def lead(self, *kinds: str) -> bool:
        """Takes a word that only makes sense before another, like `the` or `under`."""
        return self._size(known(*kinds)) < len(self.left) and self.take(*kinds)

    def skip(self, *kinds: str) -> None:
        while self.lead(*kinds):
            pass

    def number(self) -> int | None:
        number = number_in(self.next)
        if number is not None:
            self.pop()
        return number

    def name(self, names: Mapping[str, T], spelling: Callable[[T], str], likely: frozenset[T]) -> T:
        """An abbreviation is tried on the likely things before all the others."""
        self.skip("article")
        near = {name: thing for name, thing in names.items() if thing in likely}
        for size in range(min(len(self.left), _LONGEST_NAME), 0, -1):
            typed, last = " ".join(self.left[:size]), self.left[size - 1]
            thing = names.get(typed) or names.get(singular(typed))
            if thing is None and last not in known("article", "one", "and", "of", "negation"):
                thing = meaning(typed, near) or meaning(typed, names)
            if thing is not None:
                del self.left[:size]
                return thing
        guess = closest(self.next, map(spelling, likely))
        raise unknown(self.next, [guess] if guess else map(spelling, names.values()))

    def items(self, *ends: str) -> Iterator[bool]:
        """Once for each item of a list, which the loop must read: whether `and` came before it."""
        joined = False
        while self.left and not self.sees(*ends):
            yield joined
            joined = self.lead("and")

    def attempt(self, reader: Callable[["Words"], T | None]) -> T | None:
        """What a reader finds next. If that is nothing, the words stay."""
        before = list(self.left)
        found = reader(self)
        if found is None:
            self.left = before
        return found

    def foresee(self, reader: Callable[["Words"], T]) -> T:
        """What a reader would find next."""
        before = list(self.left)
        try:
            return reader(self)
        finally:
            self.left = before

    def finish(self, advice: str = "") -> None:
        """Refuses the answer unless every word of it is accounted for."""
        if negations := [word for word in self.left if word in known("negation")]:
            raise unknown(negations[0], ())
        if self.left:
            sentence = _("“{words}” is left over, so nothing was done.").format(words=printable(str(self)[:40]))
            advice = advice or _("Give one answer at a time, and nothing else.")
            raise Misread(f"{sentence} {advice}")

    def unknown(self, expected: Iterable[str], advice: str) -> Misread:
        """In `18 8`, the first number is not the fault."""
        return unknown(str(self) if self.next.isdigit() else self.next, expected, advice)

    def _size(self, phrases: Iterable[str]) -> int:
        """Gives the size of the longest phrase that comes next."""
        return max((len(parts) for parts in map(str.split, phrases) if self.left[: len(parts)] == parts), default=0)


def check_length(answer: str) -> None:
    if len(answer) > limits.ANSWER:
        message = _("That is too long: an answer has {most} characters at most. Type help to see what can be typed.")
        raise Misread(message.format(most=limits.ANSWER))


def _split(answer: str) -> list[str]:
    """Only a blank line has no words."""
    check_length(answer)
    words = re.findall(r"[0-9]+|[^\W\d_]+|[^\s,.;:!()\[\]+]", fold(with_signs_checked(answer)))
    return words or answer.replace("\ufeff", "").split()


def number_in(word: str) -> int | None:
    digits = meanings("numbers").get(word, word)
    return int(digits) if digits.isascii() and digits.isdigit() else None


def meaning(word: str, names: Mapping[str, T], spelling: Callable[[str], str] = str) -> T | None:
    """What a word stands for, whole or as the start of one thing alone; None if it starts none."""
    if word in names:
        return names[word]
    if len(word) > 1 and word in known("negation"):  # "no" is not the Novice
        return None
    starts: dict[T, str] = {}
    for name, thing in names.items():
        if name.startswith(word):
            starts.setdefault(thing, spelling(name))
    if len(starts) > 1:
        raise Misread(could_be(word, starts.values()))
    return next(iter(starts), None)


def unknown(word: str, expected: Iterable[str], advice: str = "") -> Misread:
    if word in known("negation"):
        message = _("With “{word}” in it, that could be read two ways. Type only what you do mean.")
        return Misread(message.format(word=word))
    sentence = _("“{word}” is not understood here.").format(word=printable(word[:40]))
    suggestion = perhaps(closest(word, expected))
    advice = advice or ("" if suggestion else _("Type help to see what can be typed."))
    return Misread(f"{sentence}{suggestion} {advice}".strip())
