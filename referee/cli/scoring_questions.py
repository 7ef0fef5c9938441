"""The questions about a game that was played without the referee: its day, Maurice's total, and the scoring."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from referee import limits
from referee.errors import BadAnswerError
from referee.history import checked_day
from referee.locale import _
from referee.parsing.answer_words import AnswerWords
from referee.parsing.phrases import guests_in, sum_in
from referee.rules.errors import RuleError
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoringAnnexes
from referee.rules.score_pad import ScorePad
from referee.terminal.interview import ask_until_valid
from referee.terminal.keyboard import Keyboard
from referee.typed.scoring import parse_unambiguous_scoring_move
from referee.words.history import day_in_words
from referee.words.names import annex_name
from referee.words.result import end_annexes_advice, scoring_question
from referee.words.text import and_list, fold, printable
from referee.words.vocabulary import known_words

REQUIRED_LINES = ("track", "buried")
_DAY_FORMS = ("%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y")


def parse_day(text: str) -> date:
    """Return the day that the player typed. Raises BadAnswerError unless it can only be one day."""
    readings = _possible_days(text)
    if not readings:
        message = _("“{text}” is not a day that Maurice can read. Write it like 2026-03-07, or type yesterday.")
        raise BadAnswerError(message.format(text=printable(text[:40])))
    first, *others = [day for day in readings if day <= date.today()] or readings[:1]
    if others:
        message = _("That day could be {one} or {other}. Write it as {one_again} or {other_again}.")
        days = {"one": day_in_words(first), "other": day_in_words(others[0])}
        raise BadAnswerError(message.format(**days, one_again=first.isoformat(), other_again=others[0].isoformat()))
    return checked_day(first)


def _possible_days(text: str) -> list[date]:
    """Return each day that a text can stand for. There are two if the day and the month could be swapped."""
    for days_ago, word in enumerate(("today", "yesterday")):
        if fold(text) in known_words(word):
            return [date.today() - timedelta(days_ago)]
    days = []
    for form in _DAY_FORMS:
        with suppress(ValueError):
            days.append(datetime.strptime(re.sub("[/.]", "-", text.strip()), form).date())
    return list(dict.fromkeys(days))


def parse_maurice_total(text: str) -> int:
    """Return Maurice's total, typed as a sum or as the cards in his tunnel. Raises BadAnswerError or RuleError."""
    total = sum_in(text)
    if total is None and not text.strip():
        raise BadAnswerError(_("Type one whole number, like 12."))
    if total is not None and total > limits.FRANCS:
        raise RuleError("count-too-high", number=total, most=limits.FRANCS)
    return sum(guest.value for guest in guests_in(text)) if total is None else total


def ask_maurice_total(keyboard: Keyboard, default: int | None = None) -> int:
    """Ask for Maurice's final total until the answer is valid."""
    prompt = _("Maurice's total, or his tunnel's cards") + ("" if default is None else f" [{default}]")
    return ask_until_valid(
        keyboard, prompt, lambda text: parse_maurice_total(text) if text.strip() or default is None else default
    )


def ask_next_line(keyboard: Keyboard, score_pad: ScorePad, before: ScorePad | None = None) -> ScorePad:
    """Ask for the next line of the score pad, and return the pad with it filled in.

    `before` is the pad that is being corrected, whose answers are proposed.
    """
    line, before = score_pad.question or "", before or ScorePad()
    if line == QuestionKind.ANNEXES:
        keyboard.screen.say(end_annexes_advice())
        proposed = EnterScoringAnnexes(before.annexes or ())
        prompt = f"{scoring_question(score_pad)} [{and_list(map(annex_name, proposed.annexes)) or _('none')}]"
        return ask_until_valid(
            keyboard,
            prompt,
            lambda text: score_pad.enter(
                parse_unambiguous_scoring_move(line, AnswerWords(text), 0) if text.strip() else proposed
            ),
        )
    earlier = before.number_asked_by(score_pad)
    default = earlier if earlier is not None or line in REQUIRED_LINES else 0
    prompt = scoring_question(score_pad) + ("" if default is None else f" [{default}]")
    return ask_until_valid(
        keyboard,
        prompt,
        lambda text: (
            score_pad.with_number(line, default)
            if default and not text.strip()
            else score_pad.enter(parse_unambiguous_scoring_move(line, AnswerWords(text), default))
        ),
    )
