"""`maurice tune`: finding a level by its figures, a win rate or a mean score, and keeping it by name or in a file."""

import os
import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

import click

from referee.cli.command import subcommand
from referee.cli.options import WholeNumber, conflicting_options_error, custom_level_options, echo_json, json_option
from referee.cli.questions import print_notice
from referee.documents import level_json
from referee.errors import BadArgumentError, UserFacingError
from referee.lab.ladder import ladder, results_nearest_to
from referee.lab.odds import score_odds
from referee.lab.tuning import TOLERANCE, LevelProposal, highest_mean, tune
from referee.locale import N_, _, ngettext
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level
from referee.storage import own_levels
from referee.storage.level_file import write_level
from referee.table.strategy import length_and_mean
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import format_option, level_flags
from referee.words import aims as words
from referee.words.ladder import level_saved_text, own_levels_title
from referee.words.lines import Line, LineStyle
from referee.words.names import exact_level_name, ladder_level_title, level_name
from referee.words.numbers import format_decimal, format_percent
from referee.words.text import labelled, printable

_PROPOSALS = 5
_MOST_LEVELS, _NEAR_POINTS = 3, 10  # The nearest level is always given, and others within so many points.


def _number_parser(unit: str, advice: str) -> Callable[[click.Context, click.Parameter, str | None], Fraction | None]:
    """Return an option's callback that parses a decimal number, with or without its unit, or fails with `advice`."""

    def read(_ctx: click.Context, _param: click.Parameter, text: str | None) -> Fraction | None:
        if text is None:
            return None
        if not (number := re.fullmatch(rf"\s*([0-9]{{1,4000}}([.,][0-9]{{1,30}})?)\s*{unit}?\s*", text)):
            raise click.BadParameter(_(advice))
        return Fraction(number[1].replace(",", "."))

    return read


class _ProposedLevelsReport(NamedTuple):
    """The levels that `tune` proposes, with their text and their JSON.

    `asked` is the JSON's first field, and each of `facts` follows a level in it.
    """

    title: str
    asked: dict[str, Any]
    levels: list[Level]
    descriptions: list[str]
    facts: list[dict[str, Any]]
    note: str = ""


@subcommand(
    "tune",
    N_(
        "Make a level of your own, or have some proposed: by how often our best bot wins, or by Maurice's average. "
        "Alone, it lists the ladder's ten levels, and your own levels."
    ),
    "tune",
    'tune --police 1 --values 2,5,6,6 --name "Hard winter"',
    "tune --win-rate 50",
    "tune --target 160 --pick 2 --save gentle.toml",
)
@click.option(
    "--win-rate",
    callback=_number_parser("%", N_("it needs a percentage, like 50.")),
    metavar="PERCENT",
    help=N_("How often our best bot should win."),
)
@click.option(
    "--target",
    callback=_number_parser("[Ff]", N_("it needs a sum in francs, like 200.")),
    metavar="FRANCS",
    help=N_("His average score, with no stab."),
)
@custom_level_options
@click.option("--name", metavar="TEXT", help=N_("Keep the level under this name, which --difficulty then takes."))
@click.option("--save", metavar="FILE", help=N_("Save a proposal as a new TOML file, for --difficulty."))
@click.option("--pick", type=WholeNumber(1), metavar="N", help=N_("The proposal to keep. The default is the first."))
@json_option
def command(
    win_rate: Fraction | None,
    target: Fraction | None,
    name: str | None,
    save: str | None,
    pick: int | None,
    as_json: bool,
    **columns: Any,
) -> None:
    """List or propose levels, and keep the chosen one under a name or in a file if asked."""
    if pick and save is None and name is None:
        raise BadArgumentError(_("--pick chooses the level to keep. Add --name TEXT or --save FILE, or leave it out."))
    wishes = {"target": target, "win-rate": win_rate, **columns}
    given = [wish for wish, value in wishes.items() if value is not None]
    if len(given) > 1 and given[0] not in columns:
        raise conflicting_options_error(*given[:2])
    if name is not None and not (given or pick):
        raise BadArgumentError(_("Say which level to keep: give --police, --values or --burials, or else --target."))
    if given and given[0] in columns:
        answer = _describe_level(NORMAL.customised(**columns))
    else:
        answer = _levels_for_win_rate(win_rate) if target is None else _levels_for_mean_score(target)
    if (pick or 1) > len(answer.levels):
        raise BadArgumentError(
            _("There is no proposal {n}. Give --pick 1 to {most}.").format(n=pick, most=len(answer.levels))
        )
    picked, path = answer.levels[(pick or 1) - 1], None if save is None else _new_level_path(save)
    kept = None if name is None else own_levels.save_level(picked, name)
    if path:
        write_level(path, kept.level if kept else replace(picked, name=printable(path.stem)))
    if as_json:
        levels = [
            {"difficulty": level_json(level), **facts} for level, facts in zip(answer.levels, answer.facts, strict=True)
        ]
        echo_json({**answer.asked, "levels": levels, "saved": path and str(path), "kept": kept and str(kept.path)})
        return
    screen = TerminalScreen()
    _show_levels(screen, answer)
    if kept:
        screen.say(level_saved_text(kept.level.name) + " " + _("To play it:"))
        screen.line(f"  {program()} play {format_option('difficulty', kept.level.name)}")
        screen.say(_("To rename it or to remove it, do so to its file:"))
        screen.line(f"  {printable(str(kept.path))}")
    if path:
        screen.say(_("Level {n} is saved. To play it:").format(n=pick or 1))
        screen.line(f"  {program()} play {format_option('difficulty', printable(str(path)))}")
    if not (given or kept or path):
        _show_own_levels(screen)
    elif not (kept or path):
        advice = _("To keep one, add --name TEXT, and --pick N if it is not the first.")
        screen.say(advice if answer.levels[1:] else _("To keep it, add --name TEXT."))


def _show_levels(screen: TerminalScreen, answer: _ProposedLevelsReport) -> None:
    """Print the proposed levels, numbered, each with the options that give it."""
    screen.say(answer.title, "strong")
    for number, (level, description) in enumerate(zip(answer.levels, answer.descriptions, strict=True), 1):
        screen.say(description, bullet=f"{number}. ")
        screen.line(f"   {level_flags(level)}")
    screen.line("")
    if answer.note:
        screen.say(answer.note)


def _show_own_levels(screen: TerminalScreen) -> None:
    """Print the user's own levels, and how to make or remove one."""
    known = own_levels.own_levels()
    for trouble in known.troubles:
        print_notice(trouble)
    screen.heading(own_levels_title())
    screen.show(
        Line(labelled(exact_level_name(level), length_and_mean(level)), LineStyle.ITEM) for level in known.levels
    )
    screen.say(_("To make one, give --police, --values or --burials, and --name TEXT."))
    if known.entries or known.troubles:
        screen.say(_("To rename one or to remove it, do so to its file in this folder:"))
        screen.line(f"  {printable(str(own_levels.levels_folder()))}")


def _describe_level(level: Level) -> _ProposedLevelsReport:
    """Return a list of the one level that --police, --values and --burials give."""
    facts = {"mean": str(score_odds(level).mean), "rounds": level.rounds}
    return _ProposedLevelsReport(_("Your level"), {}, [level], [length_and_mean(level)], [facts])


def _levels_for_win_rate(wanted: Fraction | None) -> _ProposedLevelsReport:
    """Return the ladder's levels nearest to a win rate in percent, or the whole ladder if none is wanted."""
    if wanted is not None and (wanted > 100 or 0 < wanted < 1):
        raise BadArgumentError(_("--win-rate is a percentage, from 0 to 100. For one game in two, give 50."))
    ladder_results, title = list(ladder()), _("The ladder of levels")
    if wanted is not None:
        ladder_results = results_nearest_to(float(wanted) / 100, _MOST_LEVELS)
        ladder_results[1:] = [
            ladder_level
            for ladder_level in ladder_results[1:]
            if abs(100 * ladder_level.win_rate - wanted) <= _NEAR_POINTS
        ]
        title = _("The levels nearest to {rate} of wins").format(rate=format_percent(wanted / 100, 0))
    titles = {ladder_level.level: ladder_level_title(ladder_level) for ladder_level in LADDER_LEVELS}
    descriptions = [
        labelled(
            titles[ladder_level.level],
            _("; ").join([length_and_mean(ladder_level.level), words.bot_win_rate_text(ladder_level.win_rate)]),
        )
        for ladder_level in ladder_results
    ]
    facts = [
        {
            "win_rate": ladder_level.win_rate,
            "win_interval": dict(zip(("low", "high"), ladder_level.win_interval, strict=True)),
            "games": ladder_level.games,
            "mean": str(score_odds(ladder_level.level).mean),
        }
        for ladder_level in ladder_results
    ]
    asked = {"win_rate": None if wanted is None else float(wanted / 100)}
    return _ProposedLevelsReport(
        title,
        asked,
        [ladder_level.level for ladder_level in ladder_results],
        descriptions,
        facts,
        words.win_rate_caveat(),
    )


def _levels_for_mean_score(target: Fraction) -> _ProposedLevelsReport:
    """Return the levels at which Maurice's mean score is nearest to a target."""
    if target > highest_mean() + 1:
        message = _("At no level does Maurice average more than {most}F. Lower --target.")
        raise BadArgumentError(message.format(most=format_decimal(highest_mean())))
    proposals = tune(target, _PROPOSALS)
    is_met = abs(proposals[0].mean - target) <= TOLERANCE
    title = _("Levels at which Maurice averages {target}F") if is_met else _("The levels nearest to {target}F")
    return _ProposedLevelsReport(
        title.format(target=format_decimal(target, int(target.denominator > 1))),
        {"target": str(target)},
        [proposal.level for proposal in proposals],
        list(map(_describe_proposal, proposals)),
        [{"mean": str(mean), "base": base.name, "changes": changes} for _level, mean, base, changes in proposals],
    )


def _describe_proposal(proposal: LevelProposal) -> str:
    """Return a line on a proposed level: its mean, its length, and how it differs from a published one."""
    level, mean, base, changes = proposal
    if changes:
        text = ngettext(
            "{mean}F in {rounds} rounds: {base}, with {n} card added or removed",
            "{mean}F in {rounds} rounds: {base}, with {n} cards added or removed",
            changes,
        )
    else:
        text = _("{mean}F in {rounds} rounds: {base}, as published")
    return text.format(mean=round(mean), rounds=level.rounds, base=level_name(base), n=changes)


def _new_level_path(typed: str) -> Path:
    """Return the path of the TOML file that --save names. Raises an error if it is a folder or already exists."""
    path = Path(os.path.expanduser(typed.strip()))
    if not path.name or typed.strip().endswith(("/", os.sep)) or os.path.isdir(path):
        raise BadArgumentError(_("--save needs the name of a file, like gentle.toml."))
    if path.suffix.lower() != ".toml":
        path = path.with_name(f"{path.name}.toml")
    if os.path.lexists(path):
        raise UserFacingError(
            _("{path} exists, and was left as it is. Choose another name, or delete it.").format(path=path)
        )
    return path
