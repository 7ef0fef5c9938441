"""What a player with real cards may add to a forecast: their money, and the back of Maurice's next card."""

from referee import limits
from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords
from referee.rules.cards import VALUES
from referee.rules.constants import CHECK
from referee.rules.real_view import RealCardsView
from referee.words.text import or_list
from referee.words.vocabulary import spellings


def parse_forecast_facts(view: RealCardsView, command: str, words: AnswerWords) -> tuple[int | None, int | None]:
    """Return the money and the top card's value in an answer like `money 25F and 6 checks` or `odds 85 top 18`."""
    money, top = None, _take_top_value(view, words) if command == "top" else None
    if _take_phrase(words, "money") or command == "money" or words.peek(AnswerWords.number) is not None:
        money = _take_money(words)
    if top is None and _take_phrase(words, "top"):
        top = _take_top_value(view, words)
    while money is None and top is None and (words.take_leading("article") or words.take("now")):
        pass
    return money, top


def _take_phrase(words: AnswerWords, phrase: str) -> bool:
    return words.take_any(spellings("phrases", phrase))


def _take_money(words: AnswerWords) -> int:
    sums: dict[int, int] = {}  # by unit
    while (number := words.number()) is not None:
        unit = CHECK if not words.take("francs") and words.take("checks") else 1
        if unit in sums:
            break
        sums[unit] = number * unit
        words.take_leading("and")
    if number is not None or not sums or sum(sums.values()) > limits.FRANCS:
        raise BadAnswerError(_("Give all your money, like “money 85” or “money 25F and 6 checks”."))
    return sum(sums.values())


def _take_top_value(view: RealCardsView, words: AnswerWords) -> int:
    if not (view.following and view.rules.open_backs):
        raise BadAnswerError(_("A back is given only for a deck that you built, with the house rule open-backs."))
    value = words.number()
    words.take("francs")
    if value is None or value not in VALUES:
        raise BadAnswerError(_("Give the value on the back: {values}, like “top 18”.").format(values=or_list(VALUES)))
    return value
