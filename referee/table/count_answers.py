"""Answers to the questions of the final count, as moves for its sheet."""

from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.scoring import END_ANNEXES
from referee.table.reading import Misread, one_number, take_name
from referee.words.names import annex_name, annex_words, the_annex
from referee.words.text import or_list

_UNITS = ("check", "checks", "billet", "billets", "corpse", "corpses", "cadavre", "cadavres", "cards", "cartes")
_NOTHING = (["no"], ["n"], ["non"], ["none"], ["aucun"], ["aucune"], ["0"])


def count_move(question: str, words: list[str], default: int | None) -> str:
    """No words take the default."""
    if question == "annexes":
        return " ".join(["annexes", *(annex.id for annex in end_annexes_in([] if words in _NOTHING else words))])
    number = default
    if words:
        number = 0 if words in _NOTHING else one_number([word for word in words if word not in _UNITS])
    if number is None:
        raise Misread(_("Type one whole number, like 12."))
    return f"{question} {number}"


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
