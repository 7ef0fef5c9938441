"""The parsing of answers to the questions of the scoring, into moves for its score pad."""

from referee.errors import BadAnswerError
from referee.locale import _
from referee.parsing.answer_words import AnswerWords, number_in
from referee.rules.annexes import Annex
from referee.rules.constants import CHECK
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoreLine, EnterScoringAnnexes
from referee.rules.score_pad import checks_if_francs
from referee.rules.scoring import END_ANNEXES
from referee.words.names import annex_name, annex_words, the_annex
from referee.words.text import or_list
from referee.words.vocabulary import known_words

_UNITS = {"track": "francs", "checks": "checks", "exit": "cards", "buried": "corpses", "unburied": "corpses"}


def parse_scoring_move(
    question: str, words: AnswerWords, default: int | None = None
) -> EnterScoreLine | EnterScoringAnnexes:
    """Parse the answer to a line of the score pad into its move. An empty answer takes the default."""
    if question == "annexes":
        return EnterScoringAnnexes(tuple(parse_end_annexes(words)))
    return EnterScoreLine(question, parse_scoring_number(question, words, default))


def parse_scoring_number(question: str, words: AnswerWords, default: int | None = None) -> int:
    """Parse the number given for a line of the score pad. Checks may be given by their worth: `170F` is 17."""
    advice = _("Type one whole number, like 12.")
    skip_lead_in(question, words)
    is_blank, is_denied = not words, words.take("nothing")
    if is_denied and (number_in(words.next) is not None or (default and not words)):  # "no" may be said of the default
        raise BadAnswerError(_("That could be read two ways. Type the number alone: 0 if there is none."))
    number = default if is_blank else 0 if is_denied else words.number()
    if number is None:
        raise BadAnswerError(advice)
    in_francs = question == "checks" and words.take("francs")
    if not in_francs:
        words.take(_UNITS[question])
    words.attempt(lambda words: _take_line_name(question, words))
    words.finish(advice)
    if in_francs and number % CHECK:
        raise BadAnswerError(_("Checks come in tens. Give their number, like 17, or their worth, like 170F."))
    return number // CHECK if in_francs else number


def skip_lead_in(question: str, words: AnswerWords) -> None:
    """Consume the words before the number in `I have 34` or `track 34`."""
    words.take_leading("subject")
    if question != "exit":  # That word also quits.
        words.take_leading(question)


def _take_line_name(question: str, words: AnswerWords) -> bool | None:
    """Consume the line's name after its number, as in `9 buried` or `34 on the track`. Return None if it is absent."""
    words.skip("in", "article")
    return words.take(question) or None


def likely_checks(move: EnterScoreLine | EnterScoringAnnexes, words: AnswerWords) -> int | None:
    """Return the checks that were more likely meant, if a number of them came with no unit and looks like francs."""
    is_bare = set(known_words("checks", "francs")).isdisjoint(words.typed)
    return (
        checks_if_francs(move.number)
        if is_bare and isinstance(move, EnterScoreLine) and move.line == QuestionKind.CHECKS
        else None
    )


def parse_unambiguous_scoring_move(
    question: str, words: AnswerWords, default: int | None
) -> EnterScoreLine | EnterScoringAnnexes:
    """Parse the answer to a line of the score pad, and refuse a number of checks that may be their worth.

    This serves outside a game, where no table can ask which was meant.
    """
    move = parse_scoring_move(question, words, default)
    if checks := likely_checks(move, words):
        message = _("That could be read two ways. Type {n} for checks worth {francs}F, or else “{francs} checks”.")
        raise BadAnswerError(message.format(n=checks, francs=checks * CHECK))
    return move


def parse_end_annexes(words: AnswerWords) -> list[Annex]:
    """Parse a list of annexes that pay at the end of the game. Raises BadAnswerError for any other annex."""
    words.take_leading("subject")
    words.take_leading("only")
    if words.take("nothing") or (number_in(words.next) == 0 and words.pop()):
        words.take("annexes")
        if words:
            raise BadAnswerError(_("That could be read two ways. Name only the annexes that you have, or type none."))
    annexes = []
    for _joined in words.items():
        annex = words.name(annex_words(), annex_name, frozenset(END_ANNEXES))
        if annex not in END_ANNEXES:
            message = _("Nothing is paid at the end for {annex}. Those that pay: {annexes}.")
            paying = or_list(map(annex_name, END_ANNEXES))
            raise BadAnswerError(message.format(annex=the_annex(annex), annexes=paying))
        annexes.append(annex)
        words.take("only")
    return annexes
