"""Answers to the questions of the final count, as moves for its sheet."""

from referee.errors import Misread
from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.figures import CHECK
from referee.rules.real_moves import CountAnnexes, CountLine
from referee.rules.scoring import END_ANNEXES
from referee.typed.phrases import is_just, one_number, take_name, without
from referee.words.names import annex_name, annex_words, the_annex
from referee.words.text import or_list

_UNITS = {"checks": ["checks"], "exit": ["cards"], "buried": ["corpses"], "unburied": ["corpses"]}


def count_move(question: str, words: list[str], default: int | None = None) -> CountLine | CountAnnexes:
    """No words take the default."""
    if question == "annexes":
        return CountAnnexes(tuple(end_annexes_in([] if is_just(words, "nothing") else words)))
    return CountLine(question, count_number(question, words, default))


def count_number(question: str, words: list[str], default: int | None = None) -> int:
    """Checks may be given by their worth: `170F` is 17 of them."""
    number = default
    if words:
        number = 0 if is_just(words, "nothing") else one_number(without(words, *_UNITS.get(question, ())))
    in_francs = without(words, "francs") != words
    if number is None or (in_francs and question not in ("track", "checks")):
        raise Misread(_("Type one whole number, like 12."))
    if in_francs and question == "checks":
        if number % CHECK:
            raise Misread(_("Checks come in tens. Give their number, like 17, or their worth, like 170F."))
        return number // CHECK
    return number


def end_annexes_in(words: list[str]) -> list[Annex]:
    words, annexes = list(words), []
    while words:
        annex = take_name(words, annex_words(), annex_name, frozenset(END_ANNEXES))
        if annex not in END_ANNEXES:
            message = _("Nothing is paid at the end for {annex}. Those that pay: {annexes}.")
            those = or_list(map(annex_name, END_ANNEXES))
            raise Misread(message.format(annex=the_annex(annex), annexes=those))
        annexes.append(annex)
    return annexes
