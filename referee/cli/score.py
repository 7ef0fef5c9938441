"""`maurice score`: the scoring of a game played without the referee, which --record adds to the history."""

import datetime
from collections.abc import Sequence
from contextlib import suppress

import click

from referee import limits
from referee.cli.command import subcommand
from referee.cli.options import (
    WholeNumber,
    echo_json,
    house_rule_option,
    json_option,
    level_options,
    player_option,
    seed_option,
)
from referee.cli.questions import ask_if_my_name, print_notice
from referee.cli.scoring_questions import (
    REQUIRED_LINES,
    ask_maurice_total,
    ask_next_line,
    parse_day,
    parse_maurice_total,
)
from referee.documents import result_json
from referee.errors import BadAnswerError, BadArgumentError
from referee.history import load_history, new_record, start_game
from referee.locale import N_, _
from referee.parsing.answer_words import AnswerWords
from referee.parsing.phrases import sum_in
from referee.rules.annexes import Annex, EffectKind
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.rules.real_moves import RealMove, ReportLoss
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import ResultReason
from referee.rules.setup import Mode, Setup
from referee.storage.save_file import SaveFile
from referee.terminal.interview import Quit, interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.scenes import show_scoring
from referee.terminal.screen import TerminalScreen
from referee.typed.scoring import parse_end_annexes, parse_scoring_number
from referee.words.history import day_in_words
from referee.words.names import annex_name
from referee.words.result import result_text, scoring_lines, summarise_result, unlikely_total_warning
from referee.words.text import fold
from referee.words.vocabulary import meanings

_LOSSES = {"investigation": ResultReason.POLICE, "wages": ResultReason.WAGES}


def _parse_checks(_ctx: click.Context, _param: click.Parameter, text: str | None) -> int | None:
    """Parse `--checks`, given as a number of checks or as their worth, like 170F."""
    try:
        return None if text is None else parse_scoring_number("checks", AnswerWords(text))
    except BadAnswerError as misread:
        raise click.BadParameter(str(misread)) from None


def _parse_loss(_ctx: click.Context, _param: click.Parameter, text: str | None) -> str | None:
    """Parse `--lost` into the reason for the loss. Any word that names that topic of the rules will do."""
    topic = meanings("topics").get(fold(text or ""), fold(text or ""))
    if text is not None and topic not in _LOSSES:
        raise click.BadParameter(_("it needs police or wages."))
    return _LOSSES.get(topic)


@subcommand(
    "score",
    N_("Score a game played without the referee. It asks, unless --maurice, --track and --buried are all given."),
    "score",
    "score --maurice 208 --track 31 --checks 18 --annex park=3 --buried 9",
    "score --record --seed club-1 --player NAME --date 2026-03-07",
)
@level_options
@click.option("--maurice", metavar="FRANCS", help=N_('His total, or the cards in his tunnel, like "18 26 8".'))
@click.option(
    "--track", type=WholeNumber(0, limits.FRANCS, francs=True), metavar="FRANCS", help=N_("Francs on your track")
)
@click.option("--checks", callback=_parse_checks, metavar="N", help=N_("Number of 10F checks"))
@click.option(
    "--annex",
    "annexes",
    multiple=True,
    metavar="NAME[=N]",
    help=N_("An annex that pays at the end, with the cards of its type in the Exit. Repeatable."),
)
@click.option(
    "--buried",
    type=WholeNumber(),
    metavar="N",
    help=N_("Corpses buried. With the house rule travelers-only, leave peasants out."),
)
@click.option("--unburied", type=WholeNumber(), metavar="N", help=N_("Corpses left unburied"))
@click.option("--record", "is_kept", is_flag=True, help=N_("Add the game to the history."))
@click.option("--date", metavar="DAY", help=N_("With --record: the day on which it was played, like 2026-03-07."))
@click.option(
    "--lost",
    callback=_parse_loss,
    metavar="police|wages",
    help=N_("With --record: the game ended early, lost to the police or to unpaid wages."),
)
@seed_option
@player_option
@house_rule_option
@json_option
def command(
    level: Level,
    maurice: str | None,
    annexes: tuple[str, ...],
    house_rules: frozenset[HouseRule],
    as_json: bool,
    is_kept: bool,
    date: str | None,
    lost: str | None,
    seed: str | None,
    player: str | None,
    **numbers: int | None,
) -> None:
    """Score a game from the options and from questions, print the result, and record it if asked."""
    keyboard, setup = (
        Keyboard(TerminalScreen(errors=as_json)),
        Setup(Mode.RECORDED, level, seed, house_rules, player=player),
    )
    if lost and (annexes or not is_kept or any(number is not None for number in numbers.values())):
        raise BadArgumentError(
            _("--lost records a game that had no scoring. Give it with --record, and no figure of the scoring.")
        )
    try:
        day = None if date is None else parse_day(date)
        if lost:
            _record_loss(
                keyboard, setup._replace(maurice=parse_maurice_total(maurice or "0")), day, ResultReason(lost), as_json
            )
            return
        score_pad = _fill_from_options(
            ScorePad(Rules.of(house_rules)), numbers, annexes, has_maurice=maurice is not None
        )
        given = (None if maurice is None else parse_maurice_total(maurice), score_pad)
        score, score_pad = interview(given, lambda known: _ask_next(keyboard, *known))
    except BadAnswerError as misread:
        raise BadArgumentError(str(misread)) from None
    except Quit:
        return
    except EOFError:
        raise BadArgumentError(
            _("The scoring is not complete. Answer each question, or give it as an option.")
        ) from None
    score = score or 0
    count, result, buried = score_pad.money, score_pad.result(score, level.burials), score_pad.buried or 0
    if is_kept:
        print_notice(unlikely_total_warning(level, score))
        _record_game(keyboard, setup._replace(maurice=score), day, score_pad.moves)
    elif seed or player or date:
        print_notice(_("This game is not kept. To add it to the history, add --record."))
    if as_json:
        bonuses = {annex.id: francs for annex, francs in count.bonuses}
        money = {"money": count.total, "bonuses": bonuses, "wasted": count.wasted}
        echo_json({"result": result_json(result), "maurice": score, **money, "buried": buried})
    else:
        show_scoring(keyboard.screen, scoring_lines(count))
        keyboard.screen.say(result_text(result, count, score, buried, level.burials), "strong")


def _fill_from_options(
    score_pad: ScorePad, numbers: dict[str, int | None], annexes: tuple[str, ...], has_maurice: bool
) -> ScorePad:
    """Return the score pad with the options' figures entered. Once the required ones are given, the rest are 0."""
    complete = has_maurice and all(numbers[line] is not None for line in REQUIRED_LINES)
    for line, number in numbers.items():
        if number is not None or complete:
            score_pad = score_pad.with_number(line, number or 0)
    named = list(map(_parse_annex, annexes))
    owned = dict(named)
    if len(owned) < len(set(named)):
        raise BadAnswerError(_("--annex names an annex twice, with two numbers. Keep one."))
    if owned or complete:
        score_pad = score_pad._replace(annexes=tuple(owned))
    while annex := score_pad.counted_annex:
        score_pad = score_pad.with_number("exit", owned[annex])
    return score_pad


def _parse_annex(text: str) -> tuple[Annex, int]:
    """Parse `--annex park=3` into the annex and the number of cards of its type in the Exit."""
    name, _sign, number = text.replace(":", "=").partition("=")
    named, cards = parse_end_annexes(AnswerWords(name)), sum_in(number)
    if len(named) != 1 or (cards is None and (number.strip() or named[0].amount(EffectKind.FRANCS_PER_EXIT))):
        message = _("Write --annex with a name and the cards of its type in the Exit, like --annex {name}=3.")
        raise BadAnswerError(message.format(name=annex_name(named[0]).lower() if named else "park"))
    return named[0], cards or 0


def _ask_next(keyboard: Keyboard, score: int | None, score_pad: ScorePad) -> tuple[int | None, ScorePad] | None:
    """Ask for Maurice's total or the score pad's next line, and return both. Return None when all is known."""
    if score is None:
        return ask_maurice_total(keyboard), score_pad
    return (score, ask_next_line(keyboard, score_pad)) if score_pad.question else None


def _record_game(keyboard: Keyboard, setup: Setup, day: datetime.date | None, moves: Sequence[RealMove]) -> SaveFile:
    """Add a game that was played without the referee to the history, and say how to correct it."""
    with suppress(Quit):  # The figures have been given, and are not to be lost.
        ask_if_my_name(keyboard, setup.player)
    file = start_game(new_record(setup, day, moves))
    if game := load_history().game(file.save.id):
        text = _(
            "{game} is recorded for {day}. To correct it, type “{program} history --edit {n}”; --forget takes it out."
        )
        print_notice(
            text.format(game=game.title, day=day_in_words(game.started.date()), program=program(), n=game.number)
        )
    return file


def _record_loss(
    keyboard: Keyboard, setup: Setup, day: datetime.date | None, reason: ResultReason, as_json: bool
) -> None:
    """Record a game that was lost before the scoring, and print its result."""
    view = _record_game(keyboard, setup, day, [ReportLoss(reason)]).view
    if as_json:
        no_count: dict[str, object] = {"money": None, "bonuses": {}, "wasted": 0, "buried": 0}
        echo_json({"result": result_json(view.result), "maurice": view.maurice.score, **no_count})
    else:
        keyboard.screen.show(summarise_result(view).lines[-1:])
