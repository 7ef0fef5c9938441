"""The questions about a game that was played without the referee: its day, Maurice's total, and the count."""

import re
from datetime import date

from referee import limits
from referee.cli.questions import choose
from referee.errors import Misread
from referee.history.recording import checked_day
from referee.locale import LANGUAGES, _
from referee.rules.errors import RuleError
from referee.rules.question_kinds import Asks
from referee.rules.real_moves import CountAnnexes
from referee.rules.score_pad import ScorePad
from referee.terminal.interview import insist
from referee.terminal.keyboard import Keyboard
from referee.typed.count import sure_count_move
from referee.typed.phrases import guests_in, sum_in
from referee.typed.reading import Words
from referee.words.history import day_in_words
from referee.words.lines import Kind, Line
from referee.words.names import annex_name
from referee.words.text import and_list, printable
from referee.words.verdict import count_question, end_annexes_advice

REQUIRED = ("track", "buried")


def day_in(keyboard: Keyboard, text: str) -> date:
    """Raises Misread or EOFError."""
    first, *others = days_in(text)
    if others and not keyboard.is_at_hand:
        message = _("That day could be {one} or {other}. Write it as {one_again} or {other_again}.")
        days = {"one": day_in_words(first), "other": day_in_words(others[0])}
        raise Misread(message.format(**days, one_again=first.isoformat(), other_again=others[0].isoformat()))
    if others:
        keyboard.screen.show(Line(day_in_words(day), Kind.STEP) for day in (first, others[0]))
        first = choose(keyboard, _("Which day? [1]"), {"1": first, "2": others[0]}, first)
    return checked_day(first)


def maurice_total(text: str) -> int:
    total = sum_in(text)
    if total is None and not text.strip():
        raise Misread(_("Type one whole number, like 12."))
    if total is not None and total > limits.FRANCS:
        raise RuleError("count-too-high", number=total, most=limits.FRANCS)
    return sum(guest.value for guest in guests_in(text)) if total is None else total


def ask_his_total(keyboard: Keyboard, default: int | None = None) -> int:
    prompt = _("Maurice's total, or his tunnel's cards") + ("" if default is None else f" [{default}]")
    return insist(keyboard, prompt, lambda text: maurice_total(text) if text.strip() or default is None else default)


def ask_next_line(keyboard: Keyboard, score_pad: ScorePad, before: ScorePad | None = None) -> ScorePad:
    """`before` is the count that is being corrected, whose answers are proposed."""
    line, before = score_pad.question or "", before or ScorePad()
    if line == Asks.ANNEXES:
        keyboard.screen.say(end_annexes_advice())
        kept = CountAnnexes(before.annexes or ())
        prompt = f"{count_question(score_pad)} [{and_list(map(annex_name, kept.annexes)) or _('none')}]"
        return insist(
            keyboard,
            prompt,
            lambda text: score_pad.enter(sure_count_move(line, Words(text), 0) if text.strip() else kept),
        )
    known = before.number_asked_by(score_pad)
    default = known if known is not None or line in REQUIRED else 0
    prompt = count_question(score_pad) + ("" if default is None else f" [{default}]")
    return insist(
        keyboard,
        prompt,
        lambda text: (
            score_pad.with_number(line, default)
            if default and not text.strip()
            else score_pad.enter(sure_count_move(line, Words(text), default))
        ),
    )


def days_in(text: str) -> list[date]:
    """There are two if the day and the month could be swapped, unless one of the two is still to come."""
    import dateparser  # It is slow to load, and few commands are given a date.

    is_year_first = re.match(r"\s*[0-9]{4}\b", text)
    readings = []
    for order in ("YMD",) if is_year_first else ("DMY", "MDY"):
        settings = {"DATE_ORDER": order, "PREFER_DATES_FROM": "past", "REQUIRE_PARTS": ["day", "month"]}
        if moment := dateparser.parse(text, languages=list(LANGUAGES), settings=settings):
            readings.append(moment.date())
    if not readings:
        raise Misread(_("“{text}” is not a day. Write it like 2026-03-07.").format(text=printable(text[:40])))
    return list(dict.fromkeys(day for day in readings if day <= date.today())) or readings[:1]
