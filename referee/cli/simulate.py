"""`maurice simulate`: a bot plays many games."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from referee import limits
from referee.cli.command import subcommand
from referee.cli.options import (
    WholeNumber,
    csv_options,
    echo_csv,
    echo_json,
    house_rule_option,
    is_for_excel,
    json_option,
    level_options,
    seed_option,
)
from referee.documents import level_json
from referee.lab.bots.loading import BOTS, bot_name, find_bot
from referee.lab.simulation import GameSeries
from referee.lab.summary import Summary, mean, mean_error
from referee.lab.workers import cores
from referee.locale import N_, _, ngettext
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import ResultReason
from referee.seeds import random_seed
from referee.terminal.screen import TerminalScreen
from referee.words.columns import column_title
from referee.words.in_force import house_rule_names
from referee.words.names import level_name
from referee.words.numbers import format_decimal, format_percent
from referee.words.text import printable

_LOSSES = {
    ResultReason.MONEY: N_("lost on money"),
    ResultReason.BURIALS: N_("too few burials"),
    ResultReason.UNBURIED: N_("corpse left unburied"),
    ResultReason.POLICE: N_("caught by the police"),
    ResultReason.WAGES: N_("wages unpaid"),
}
_LOG_SECONDS = 10  # between lines of progress, where a bar cannot be drawn


@subcommand(
    "simulate",
    N_("Have a bot play the seeds SEED-1 to SEED-N, and report how it did. Ctrl-C reports on the games played so far."),
    "simulate --games 200 --difficulty easy",
    "simulate --games 1000 --bot quick --seed 42 --csv",
    "simulate --bot mybot.py:MyBot",
)
@click.option("--games", type=WholeNumber(1, limits.GAMES), default=100, metavar="N", help=N_("The default is 100."))
@click.option(
    "--bot",
    default="strong",
    metavar="NAME",
    shell_complete=lambda _ctx, _param, typed: [name for name in BOTS if name.startswith(typed)],
    help=N_("random, quick, strong (the default), or your own: file.py:Class or module:Class."),
)
@level_options
@seed_option
@house_rule_option
@click.option(
    "--workers",
    type=WholeNumber(1, limits.WORKERS),
    metavar="N",
    help=N_("Processes to use. The default is one a core."),
)
@json_option
@csv_options
def command(
    games: int,
    bot: str,
    level: Level,
    seed: str | None,
    house_rules: frozenset[HouseRule],
    workers: int | None,
    as_json: bool,
    as_csv: bool,
) -> None:
    """Have a bot play a series of games, and print how it did."""
    series = GameSeries(bot_name(bot), level, seed or random_seed(), house_rules)
    summary, interrupted = Summary(), False
    try:
        find_bot(bot_name(bot))  # a wrong name is told before any worker starts
        with _progress(games) as show, closing(series.summaries(games, workers or cores())) as summaries:
            for summary in summaries:
                show(summary.games)
    except KeyboardInterrupt:
        interrupted = True
        TerminalScreen(errors=True).say(
            _("Stopped. Games played: {done} of {games}.").format(done=summary.games, games=games)
        )
    if as_json:
        echo_json(_summary_json(series, summary, interrupted))
    elif as_csv:
        cells = dict(_flatten(_summary_json(series, summary, interrupted)))
        echo_csv([[column_title(*keys) if is_for_excel() else "_".join(keys) for keys in cells], [*cells.values()]])
    elif summary.games:
        _show_report(series, summary)
    if interrupted:
        sys.stdout.flush()
        raise KeyboardInterrupt


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    """Show a progress bar, or a line now and then on a plain screen. Yield the function that takes the games done."""
    screen = TerminalScreen(errors=True)
    if screen.plain:
        last = time.monotonic()

        def log(done: int) -> None:
            nonlocal last
            if time.monotonic() - last >= _LOG_SECONDS:
                last = time.monotonic()
                screen.say(_("Games played: {done} of {games}.").format(done=done, games=games))

        yield log
        return
    columns = (BarColumn(20), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=games)
        yield lambda done: bar.update(task, completed=done)


def _summary_json(series: GameSeries, summary: Summary, interrupted: bool) -> dict[str, Any]:
    low, high = summary.win_interval
    return {
        "bot": series.bot,
        "seed": series.seed,
        "difficulty": level_json(series.level),
        "house_rules": sorted(series.house_rules),
        "games": summary.games,
        "interrupted": interrupted,
        "wins": summary.wins,
        "draws": summary.draws,
        "losses": summary.losses,
        "win_rate": round(summary.wins / summary.games, 6) if summary.games else None,
        "win_interval": {"low": round(low, 6), "high": round(high, 6)},
        **{
            name: _statistics_json(getattr(summary, name))
            for name in ("player", "maurice", "margin", "rounds", "stabs")
        },
    }


def _statistics_json(counts: Counter[int]) -> dict[str, float | None]:
    """Return the mean, its error, the lowest and the highest of some counted values."""
    figures = {"mean": mean(counts), "error": mean_error(counts)}
    rounded = {name: figure and round(figure, 3) for name, figure in figures.items()}
    return {**rounded, "lowest": min(counts, default=None), "highest": max(counts, default=None)}


def _flatten(document: dict[str, Any], group: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    """Yield each value of a nested document with its path of keys. A list is joined with spaces."""
    for key, value in document.items():
        if isinstance(value, dict):
            yield from _flatten(value, (*group, key))
        else:
            yield (*group, key), " ".join(value) if isinstance(value, list) else value


def _show_report(series: GameSeries, summary: Summary) -> None:
    """Print the bot's win rate, the causes of its losses, and its average figures."""
    screen, games = TerminalScreen(), summary.games
    title = ngettext(
        "{n} game by the bot {bot}, level {level}, seed {seed}",
        "{n} games by the bot {bot}, level {level}, seed {seed}",
        games,
    )
    names = {"bot": printable(str(series.bot)), "level": level_name(series.level), "seed": printable(series.seed)}
    screen.say(title.format(n=games, **names))
    if series.house_rules:
        screen.say(_("House rules: {rules}.").format(rules=", ".join(house_rule_names(series.house_rules))))
    low, high = map(format_percent, summary.win_interval)
    rate = _("Win rate: {rate} (95% interval: {low} to {high})")
    screen.say(rate.format(rate=format_percent(summary.wins / games), low=low, high=high), "strong")
    results = {_("wins"): summary.wins, _("draws"): summary.draws}
    results |= {_(label): summary.losses[reason] for reason, label in _LOSSES.items()}
    _show_figures(
        screen, ["", _("games"), ""], [[label, str(n), format_percent(n / games)] for label, n in results.items()]
    )
    figures = {_("the bot's francs"): summary.player, _("Maurice's francs"): summary.maurice}
    figures |= {_("rounds played"): summary.rounds, _("stabs"): summary.stabs}
    rows = [
        [label, format_decimal(mean(counts) or 0), str(min(counts)), str(max(counts))]
        for label, counts in figures.items()
    ]
    _show_figures(screen, ["", _("mean"), _("least"), _("most")], rows)


def _show_figures(screen: TerminalScreen, header: list[str], rows: list[list[str]]) -> None:
    """Print a table whose figures line up on the right, in a pipe too."""
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    screen.line("")
    for label, *figures in (header, *rows):
        screen.line("  ".join([label.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]).rstrip())
