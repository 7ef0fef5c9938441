"""A typed answer as words, which parsers consume from left to right so that none is ignored."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from referee import limits
from referee.errors import BadAnswerError
from referee.locale import LANGUAGES, _, language_data
from referee.words.text import ambiguous_word_text, closest_word, fold, perhaps_you_meant, printable
from referee.words.vocabulary import known_words, meanings, singular

T = TypeVar("T")
_LONGEST_NAME = 4  # words
# These match the signs that can stand beside a number.
_ENCLOSED = re.compile(r"""\(([^()]+)\)|\[([^][]+)]|"([^"]+)"|(?<!\S)'([^']+)'(?!\S)""")
_JOINED = re.compile(r"(?i)(?<=[a-z])[-_'](?=[0-9])|#(?=[0-9])|\bn° ?(?=[0-9])")
# Each would pass for other numbers once its signs are gone: 1-3, .5, 2) and 2!, which is 28 on a Belgian keyboard.
_AMBIGUOUS_SIGNS = re.compile(r"[0-9]+ ?[-−–_] ?[0-9]+|(?<!\S)[.,;:!][0-9]+|[0-9]+[][()]|[][()][0-9]+|^\s*[0-9]+!\s*$")
_PLUS_SIGN = re.compile(r"(?:^|(?<=[^\d\s]))\s*(\+ ?[0-9]+)|([0-9]+ ?\+)\s*$")


class AnswerWords:
    """The words and numbers of an answer, without case or accents. A word is consumed only once it is understood.

    `left` holds the words still to read, and `typed` all of them. A `kind` is an entry of the table `words` in a
    language's file.
    """

    def __init__(self, answer: str) -> None:
        self.answer, self.left = answer, _split_words(answer)
        self.typed = tuple(self.left)

    def __bool__(self) -> bool:
        return bool(self.left)

    def __str__(self) -> str:
        return " ".join(self.left)

    @property
    def next(self) -> str:
        """The next word, or "" at the end."""
        return self.left[0] if self.left else ""

    def pop(self) -> str:
        return self.left.pop(0)

    def sees(self, *kinds: str) -> bool:
        """Return whether a phrase of one of these kinds comes next, without consuming it."""
        return self._match_length(known_words(*kinds)) > 0

    def take(self, *kinds: str) -> bool:
        """Consume the next phrase if it is of one of these kinds, and return whether it was."""
        return self.take_any(known_words(*kinds))

    def take_any(self, phrases: Iterable[str]) -> bool:
        """Consume the longest of these phrases that comes next, and return whether any did."""
        size = self._match_length(phrases)
        del self.left[:size]
        return size > 0

    def take_leading(self, *kinds: str) -> bool:
        """Consume a word like `the` or `under` only if another follows it, and return whether it did."""
        return self._match_length(known_words(*kinds)) < len(self.left) and self.take(*kinds)

    def skip(self, *kinds: str) -> None:
        """Consume all the next words of these kinds, but never the answer's last."""
        while self.take_leading(*kinds):
            pass

    def number(self) -> int | None:
        """Consume and return the next word as a number, or return None if it is not one."""
        number = number_in(self.next)
        if number is not None:
            self.pop()
        return number

    def name(self, names: Mapping[str, T], spelling: Callable[[T], str], likely: frozenset[T]) -> T:
        """Consume one of `names`, whole or abbreviated, and return what it stands for. Raises BadAnswerError.

        An abbreviation is tried on the `likely` things before all the others.
        """
        self.skip("article")
        near = {name: thing for name, thing in names.items() if thing in likely}
        for size in range(min(len(self.left), _LONGEST_NAME), 0, -1):
            typed, last = " ".join(self.left[:size]), self.left[size - 1]
            thing = names.get(typed) or names.get(singular(typed))
            if thing is None and last not in known_words("article", "one", "and", "of", "negation"):
                thing = look_up_prefix(typed, near) or look_up_prefix(typed, names)
            if thing is not None:
                del self.left[:size]
                return thing
        guess = closest_word(self.next, map(spelling, likely))
        raise unknown_word_error(self.next, [guess] if guess else map(spelling, names.values()))

    def items(self, *ends: str) -> Iterator[bool]:
        """Yield once for each item of a list, which the loop must consume: whether `and` came before it.

        The list stops at a word of one of the kinds in `ends`.
        """
        joined = False
        while self.left and not self.sees(*ends):
            yield joined
            joined = self.take_leading("and")

    def attempt(self, reader: Callable[["AnswerWords"], T | None]) -> T | None:
        """Run a parser and return its result. If that is None, put back the words that it consumed."""
        before = list(self.left)
        found = reader(self)
        if found is None:
            self.left = before
        return found

    def peek(self, reader: Callable[["AnswerWords"], T]) -> T:
        """Return what a parser would find next, without consuming any word."""
        before = list(self.left)
        try:
            return reader(self)
        finally:
            self.left = before

    def finish(self, advice: str = "") -> None:
        """Raise BadAnswerError, with `advice`, unless every word of the answer has been consumed."""
        if negations := [word for word in self.left if word in known_words("negation")]:
            raise unknown_word_error(negations[0], ())
        if self.left:
            sentence = _("“{words}” is left over, so nothing was done.").format(words=printable(str(self)[:40]))
            advice = advice or _("Give one answer at a time, and nothing else.")
            raise BadAnswerError(f"{sentence} {advice}")

    def next_word_error(self, expected: Iterable[str], advice: str) -> BadAnswerError:
        """Return the error for the next word. After a number, as in `18 8`, all that is left is blamed."""
        return unknown_word_error(str(self) if self.next.isdigit() else self.next, expected, advice)

    def _match_length(self, phrases: Iterable[str]) -> int:
        """Return the number of words in the longest of these phrases that comes next, or 0."""
        return max((len(parts) for parts in map(str.split, phrases) if self.left[: len(parts)] == parts), default=0)


def check_length(answer: str) -> None:
    """Raise BadAnswerError if an answer is too long."""
    if len(answer) > limits.ANSWER:
        message = _("That is too long: an answer has {most} characters at most. Type help to see what can be typed.")
        raise BadAnswerError(message.format(most=limits.ANSWER))


def _split_words(answer: str) -> list[str]:
    """Split an answer into words and numbers, without case or accents. Only a blank line has none."""
    check_length(answer)
    words = re.findall(r"[0-9]+|[^\W\d_]+|[^\s,.;:!()\[\]+]", fold(_strip_number_signs(answer)))
    return words or answer.replace("\ufeff", "").split()


def number_in(word: str) -> int | None:
    """Return the number that a word gives in figures or in letters, or None."""
    digits = meanings("numbers").get(word, word)
    return int(digits) if digits.isascii() and digits.isdigit() else None


def look_up_prefix(word: str, names: Mapping[str, T], spelling: Callable[[str], str] = str) -> T | None:
    """Return what a word stands for in `names`, whole or abbreviated, or None if it starts no name.

    Raises BadAnswerError if it could be short for several things.
    """
    if word in names:
        return names[word]
    if len(word) > 1 and word in known_words("negation"):  # "no" is not short for the Novice.
        return None
    starts: dict[T, str] = {}
    for name, thing in names.items():
        if name.startswith(word):
            starts.setdefault(thing, spelling(name))
    if len(starts) > 1:
        raise BadAnswerError(ambiguous_word_text(word, starts.values()))
    return next(iter(starts), None)


def unknown_word_error(word: str, expected: Iterable[str], advice: str = "") -> BadAnswerError:
    """Return the error for a word that is not understood, suggesting the nearest `expected` one."""
    if word in known_words("negation"):
        message = _("With “{word}” in it, that could be read two ways. Type only what you do mean.")
        return BadAnswerError(message.format(word=word))
    sentence = _("“{word}” is not understood here.").format(word=printable(word[:40]))
    suggestion = perhaps_you_meant(closest_word(word, expected))
    advice = advice or ("" if suggestion else _("Type help to see what can be typed."))
    return BadAnswerError(f"{sentence}{suggestion} {advice}".strip())


def _strip_number_signs(answer: str) -> str:
    """Return an answer without the signs that only enclose or introduce a number. Raises BadAnswerError for any other.

    No other sign beside a number is dropped, since it may be a digit whose Shift was let go too soon.
    """
    answer = _ENCLOSED.sub(lambda match: f" {match[match.lastindex or 0]} ", unicodedata.normalize("NFC", answer))
    answer = _JOINED.sub(" ", answer)
    if re.search(r"(?<!\w)[-−–][0-9]", answer):
        raise BadAnswerError(_("No answer is a negative number. Type 0 or more."))
    odd = _AMBIGUOUS_SIGNS.findall(answer) + [sign for sign in answer if unicodedata.category(sign) == "No"]
    is_a_range = odd and re.search("[0-9][^0-9]+[0-9]", odd[0])
    if not is_a_range and (slip := _unshifted_number(answer)):
        message = _("“{typed}” is not a whole number. If you meant {meant}, type it again with Shift held down.")
        raise BadAnswerError(message.format(typed=slip[0], meant=slip[1]))
    if odd:
        sentence = _("“{word}” is not understood here.").format(word=printable(odd[0].strip()[:40]))
        raise BadAnswerError(" ".join([sentence, _("Type each number whole, with spaces between them.")]))
    if added := _PLUS_SIGN.search(answer):
        message = _("“{typed}” could be that number, or so many more. Type the whole number, with no sign.")
        raise BadAnswerError(message.format(typed=(added[1] or added[2])[:40]))
    return answer


def _unshifted_number(answer: str) -> tuple[str, str] | None:
    """Return the first number that was typed partly without Shift, as on a French keyboard, and the number meant."""
    for signs in (row for code in LANGUAGES for row in language_data(code).get("keyboard", {}).get("unshifted", ())):
        for run in re.finditer(f"[0-9{re.escape(signs)}]+", answer):
            ends_alone = answer.split()[-1] == run[0]  # Between two words, & and à are words too.
            if not run[0].isdigit() and (ends_alone or re.search("[0-9]", run[0])):
                return run[0][:40], run[0][:40].translate(str.maketrans(signs, "0123456789"))
    return None
