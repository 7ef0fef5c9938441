"""Answers to the questions of the final count, as moves for its score pad."""

from referee.errors import Misread
from referee.locale import _
from referee.rules.annexes import Annex
from referee.rules.figures import CHECK
from referee.rules.question_kinds import Asks
from referee.rules.real_moves import CountAnnexes, CountLine
from referee.rules.score_pad import checks_worth
from referee.rules.scoring import END_ANNEXES
from referee.typed.reading import Words, number_in
from referee.words.names import annex_name, annex_words, the_annex
from referee.words.text import or_list
from referee.words.vocabulary import known

_UNITS = {"track": "francs", "checks": "checks", "exit": "cards", "buried": "corpses", "unburied": "corpses"}


def count_move(question: str, words: Words, default: int | None = None) -> CountLine | CountAnnexes:
    """No words take the default."""
    if question == "annexes":
        return CountAnnexes(tuple(end_annexes_in(words)))
    return CountLine(question, count_number(question, words, default))


def count_number(question: str, words: Words, default: int | None = None) -> int:
    """Checks may be given by their worth: `170F` is 17 of them."""
    advice = _("Type one whole number, like 12.")
    lead_in(question, words)
    is_blank, is_denied = not words, words.take("nothing")
    if is_denied and (number_in(words.next) is not None or (default and not words)):  # "no" may be said of the default
        raise Misread(_("That could be read two ways. Type the number alone: 0 if there is none."))
    number = default if is_blank else 0 if is_denied else words.number()
    if number is None:
        raise Misread(advice)
    in_francs = question == "checks" and words.take("francs")
    if not in_francs:
        words.take(_UNITS[question])
    words.attempt(lambda words: _its_name(question, words))
    words.finish(advice)
    if in_francs and number % CHECK:
        raise Misread(_("Checks come in tens. Give their number, like 17, or their worth, like 170F."))
    return number // CHECK if in_francs else number


def lead_in(question: str, words: Words) -> None:
    """Takes what comes before the number in `I have 34` or `track 34`."""
    words.lead("subject")
    if question != "exit":  # That word also quits.
        words.lead(question)


def _its_name(question: str, words: Words) -> bool | None:
    """An answer may name its line, as in `9 buried` or `34 on the track`."""
    words.skip("in", "article")
    return words.take(question) or None


def meant_checks(move: CountLine | CountAnnexes, words: Words) -> int | None:
    """The checks that were more likely meant, if a number of them came with no unit and looks like their worth."""
    is_bare = set(known("checks", "francs")).isdisjoint(words.typed)
    return checks_worth(move.number) if is_bare and isinstance(move, CountLine) and move.line == Asks.CHECKS else None


def sure_count_move(question: str, words: Words, default: int | None) -> CountLine | CountAnnexes:
    """This serves where no table can ask which was meant."""
    move = count_move(question, words, default)
    if checks := meant_checks(move, words):
        message = _("That could be read two ways. Type {n} for checks worth {francs}F, or else “{francs} checks”.")
        raise Misread(message.format(n=checks, francs=checks * CHECK))
    return move


def end_annexes_in(words: Words) -> list[Annex]:
    words.lead("subject")
    words.lead("only")
    if words.take("nothing") or (number_in(words.next) == 0 and words.pop()):
        words.take("annexes")
        if words:
            raise Misread(_("That could be read two ways. Name only the annexes that you have, or type none."))
    annexes = []
    for _joined in words.items():
        annex = words.name(annex_words(), annex_name, frozenset(END_ANNEXES))
        if annex not in END_ANNEXES:
            message = _("Nothing is paid at the end for {annex}. Those that pay: {annexes}.")
            those = or_list(map(annex_name, END_ANNEXES))
            raise Misread(message.format(annex=the_annex(annex), annexes=those))
        annexes.append(annex)
        words.take("only")
    return annexes
