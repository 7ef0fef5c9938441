"""Parsers of typed sums, rooms and cards. Each returns None, and consumes no word, if its phrase does not come next."""

import re
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from referee import limits
from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, look_up_prefix, number_in
from referee.rules.cards import PEASANT, VALUES, Guest
from referee.words.names import role_words, type_words
from referee.words.text import or_list, printable
from referee.words.vocabulary import known_words, singular

T = TypeVar("T")


def backtracking(reader: Callable[[AnswerWords], T | None]) -> Callable[[AnswerWords], T | None]:
    """Decorate a parser so that it consumes no word when it returns None."""
    return wraps(reader)(lambda words: words.attempt(reader))


def sum_in(text: str) -> int | None:
    """Return the number in `34` or `34 F` if that is the whole text, or else None."""
    words = AnswerWords(text)
    number = words.number()
    words.take("francs")
    return None if words else number


@backtracking
def take_room_number(words: AnswerWords) -> int | None:
    """Consume `2`, `room 2` or `in the room 2`, and return the number."""
    words.skip("article", "in", "room")
    return words.number()


@backtracking
def take_guest_by_value(words: AnswerWords) -> Guest | None:
    """Consume a card given by its value, like `18`, `an 18 f`, `p 12` or `12F police`, and return it."""
    words.take_leading("article", "one")
    is_police = _take_police_word(words)
    value = number_in(words.next)
    if value is None or not (words.next.isdigit() or value in VALUES):
        return None
    words.pop()
    words.take("francs")
    if value not in VALUES:
        message = _("No card is worth {value}F. Type {values}, with P before it for an officer.")
        raise BadAnswerError(message.format(value=value, values=or_list(VALUES)))
    return Guest(value, is_police or (len(words.left) == 1 and _take_police_word(words)))


@backtracking
def take_guest_by_name(words: AnswerWords) -> Guest | None:
    """Consume a card given by its name, like `the monk`, `brigadier chief` or `monk 12F`, and return it.

    Three letters will do, if they fit one value alone.
    """
    words.take_leading("article", "one")
    names = {name: role.guest for name, role in role_words().items() if role is not PEASANT}
    whole = max((name for name in names if f"{words} ".startswith(f"{name} ")), key=len, default="")
    card = names[whole] if words.take_any([whole]) else None
    if card is None and len(words.next) >= 3 and words.next not in known_words("negation"):
        card = look_up_prefix(words.next, names, str.capitalize)
        del words.left[: card is not None]
    if card and words.next == str(card.value):
        words.pop()
        words.take("francs")
    return card


def _take_police_word(words: AnswerWords) -> bool:
    """Consume a word for police, and return whether there was one. It may be shortened, but not to `o` or `of`.

    `o` means yes, and `of` is a word of its own.
    """
    word = words.next
    is_word = word not in known_words("of") and (word == "p" or len(word) > 1)
    return is_word and any(name.startswith(word) for name in known_words("police")) and bool(words.pop())


def looks_like_a_card(words: AnswerWords) -> bool:
    """Return whether the whole answer has the shape of a card, like `p 12`, whatever its value."""

    def take_card_shape(words: AnswerWords) -> bool:
        words.take_leading("article", "one")
        is_police = _take_police_word(words)
        has_value = words.next.isdigit() and bool(words.pop())
        words.take("francs")
        return has_value and (not words or (not is_police and _take_police_word(words) and not words))

    return words.peek(take_card_shape)


def take_guest(words: AnswerWords) -> Guest | None:
    """Consume a card given by its value or else by its name, and return it."""
    return take_guest_by_value(words) or take_guest_by_name(words)


def guests_in(text: str) -> list[Guest]:
    """Return the cards in a text like `18 8 P12 26` or `18F, 8F, police 12`. Raises BadAnswerError."""
    words, guests = AnswerWords(""), list[Guest]()
    text = re.sub(r"(?i)\b([0-9]+)f?p\b", r"P\1", text)  # The P of 12P is that card's, and not the next one's.
    words.left = [word for piece in text.replace(",", " ").split() for word in AnswerWords(piece).left]
    words.left = [word for word in words.left if word not in known_words("and")]
    while words:
        if len(guests) == limits.ORDER:
            raise BadAnswerError(_("That is more than {most} cards. Give fewer.").format(most=limits.ORDER))
        if (card := take_guest_by_value(words)) is None:
            message = _("“{text}” is not a card. Write each as its value, with P before it for an officer: 18 8 P12.")
            raise BadAnswerError(message.format(text=printable(" ".join(words.left[:2]))))
        guests.append(card)
    return guests


def take_guest_list(words: AnswerWords) -> list[Guest] | None:
    """Consume the whole answer as a list of cards, if it has more than one number and begins like a card."""
    numbers = [word for word in words.left if word.isdigit()]
    if len(numbers) < 2 or words.peek(take_guest_by_value) is None:
        return None
    words.left.clear()
    return guests_in(words.answer)


def next_name_is_plural(words: AnswerWords) -> bool:
    """Return whether the name that comes next is a plural, like `the barons`."""
    word = next((word for word in words.left if word not in known_words("article")), "")
    return singular(word) != word and singular(word) in role_words() | type_words()
