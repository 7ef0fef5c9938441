"""Answers to the questions of the final count, as moves for its sheet."""

from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.figures import CHECK
from referee.rules.scoring import END_ANNEXES
from referee.table.reading import CHECK_WORDS, Misread, one_number, take_name, without_francs
from referee.words.names import annex_name, annex_words, the_annex
from referee.words.text import or_list

_CORPSES = ("corpse", "corpses", "cadavre", "cadavres")
_UNITS = {
    "checks": CHECK_WORDS,
    "exit": ("card", "cards", "carte", "cartes"),
    "buried": _CORPSES,
    "unburied": _CORPSES,
}
_NOTHING = (["no"], ["n"], ["non"], ["none"], ["aucun"], ["aucune"], ["0"])


def count_move(question: str, words: list[str], default: int | None) -> str:
    """No words take the default."""
    if question == "annexes":
        return " ".join(["annexes", *(annex.id for annex in end_annexes_in([] if words in _NOTHING else words))])
    return f"{question} {count_number(question, words, default)}"


def count_number(question: str, words: list[str], default: int | None = None) -> int:
    """Checks may be given by their worth: `170F` is 17 of them."""
    number = default
    if words:
        bare = [word for word in words if word not in _UNITS.get(question, ())]
        number = 0 if words in _NOTHING else one_number(bare)
    in_francs = without_francs(words) != words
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
