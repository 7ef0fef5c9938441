"""`maurice score`: the final count of a game played without the referee."""

import click

from referee import limits
from referee.cli.command import subcommand
from referee.cli.counting import REQUIRED, ask_his_total, ask_next_line, day_in, maurice_total
from referee.cli.options import (
    WholeNumber,
    echo_json,
    house_rule_option,
    json_option,
    level_options,
    player_option,
    seed_option,
)
from referee.cli.questions import tell
from referee.cli.recording import record, record_loss
from referee.documents import result_json
from referee.errors import Misread, WrongCall
from referee.locale import N_, _
from referee.rules.annexes import Annex, Power
from referee.rules.house_rules import HouseRule, Rules
from referee.rules.levels import Level
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import Reason
from referee.rules.setup import Mode, Setup
from referee.terminal.interview import Quit, interview
from referee.terminal.keyboard import Keyboard
from referee.terminal.scenes import show_count
from referee.terminal.screen import Screen
from referee.typed.count import count_number, end_annexes_in
from referee.typed.phrases import sum_in
from referee.typed.reading import Words
from referee.words.names import annex_name
from referee.words.text import fold
from referee.words.verdict import (
    count_lines,
    unlikely_total,
    verdict_text,
)
from referee.words.vocabulary import meanings

_LOSSES = {"investigation": Reason.POLICE, "wages": Reason.WAGES}


def _checks(_ctx: click.Context, _param: click.Parameter, text: str | None) -> int | None:
    try:
        return None if text is None else count_number("checks", Words(text))
    except Misread as misread:
        raise click.BadParameter(str(misread)) from None


def _loss(_ctx: click.Context, _param: click.Parameter, text: str | None) -> str | None:
    """A loss is named also by the word that the rules are asked about."""
    topic = meanings("topics").get(fold(text or ""), fold(text or ""))
    if text is not None and topic not in _LOSSES:
        raise click.BadParameter(_("it needs police or wages."))
    return _LOSSES.get(topic)


@subcommand(
    "score",
    N_("Count a game played without the referee. It asks, unless --maurice, --track and --buried are all given."),
    "score",
    "score --maurice 208 --track 31 --checks 18 --annex park=3 --buried 9",
    "score --record --seed club-1 --player NAME --date 2026-03-07",
)
@level_options
@click.option("--maurice", metavar="FRANCS", help=N_('His total, or the cards in his tunnel, like "18 26 8".'))
@click.option(
    "--track", type=WholeNumber(0, limits.FRANCS, francs=True), metavar="FRANCS", help=N_("Francs on your track")
)
@click.option("--checks", callback=_checks, metavar="N", help=N_("Number of 10F checks"))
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
    callback=_loss,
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
    keyboard, setup = Keyboard(Screen(errors=as_json)), Setup(Mode.RECORDED, level, seed, house_rules, player=player)
    if lost and (annexes or not is_kept or any(number is not None for number in numbers.values())):
        raise WrongCall(
            _("--lost records a game that had no count. Give it with --record, and no figure of the count.")
        )
    try:
        day = None if date is None else day_in(date)
        if lost:
            record_loss(keyboard, setup._replace(maurice=maurice_total(maurice or "0")), day, Reason(lost), as_json)
            return
        score_pad = _given(ScorePad(Rules.of(house_rules)), numbers, annexes, has_maurice=maurice is not None)
        given = (None if maurice is None else maurice_total(maurice), score_pad)
        score, score_pad = interview(given, lambda known: _ask_next(keyboard, *known))
    except Misread as misread:
        raise WrongCall(str(misread)) from None
    except Quit:
        return
    except EOFError:
        raise WrongCall(_("The count is not complete. Answer each question, or give it as an option.")) from None
    score = score or 0
    count, result, buried = score_pad.money, score_pad.result(score, level.burials), score_pad.buried or 0
    if is_kept:
        tell(unlikely_total(level, score))
        record(keyboard, setup._replace(maurice=score), day, score_pad.moves)
    elif seed or player or date:
        tell(_("This game is not kept. To add it to the history, add --record."))
    if as_json:
        bonuses = {annex.id: francs for annex, francs in count.bonuses}
        money = {"money": count.total, "bonuses": bonuses, "wasted": count.wasted}
        echo_json({"result": result_json(result), "maurice": score, **money, "buried": buried})
    else:
        show_count(keyboard.screen, count_lines(count))
        keyboard.screen.say(verdict_text(result, count, score, buried, level.burials), "strong")


def _given(
    score_pad: ScorePad, numbers: dict[str, int | None], annexes: tuple[str, ...], has_maurice: bool
) -> ScorePad:
    complete = has_maurice and all(numbers[line] is not None for line in REQUIRED)
    for line, number in numbers.items():
        if number is not None or complete:
            score_pad = score_pad.with_number(line, number or 0)
    named = list(map(_annex, annexes))
    owned = dict(named)
    if len(owned) < len(set(named)):
        raise Misread(_("--annex names an annex twice, with two numbers. Keep one."))
    if owned or complete:
        score_pad = score_pad._replace(annexes=tuple(owned))
    while annex := score_pad.counted_annex:
        score_pad = score_pad.with_number("exit", owned[annex])
    return score_pad


def _annex(text: str) -> tuple[Annex, int]:
    name, _sign, number = text.replace(":", "=").partition("=")
    named, cards = end_annexes_in(Words(name)), sum_in(number)
    if len(named) != 1 or (cards is None and (number.strip() or named[0].amount(Power.FRANCS_PER_EXIT))):
        message = _("Write --annex with a name and the cards of its type in the Exit, like --annex {name}=3.")
        raise Misread(message.format(name=annex_name(named[0]).lower() if named else "park"))
    return named[0], cards or 0


def _ask_next(keyboard: Keyboard, score: int | None, score_pad: ScorePad) -> tuple[int | None, ScorePad] | None:
    if score is None:
        return ask_his_total(keyboard), score_pad
    return (score, ask_next_line(keyboard, score_pad)) if score_pad.question else None
