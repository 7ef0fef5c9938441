"""`maurice tune`: levels at which Maurice averages a target, and a file for the one you choose."""

import os
import re
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.options import WholeNumber, echo_json, json_option
from referee.documents import level_json
from referee.errors import Problem, WrongCall
from referee.lab.tuning import TOLERANCE, Proposal, highest_mean, tune
from referee.locale import N_, _, ngettext
from referee.storage.level_file import write_level
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.terminal.shell import level_flags, quoted
from referee.words.names import level_name
from referee.words.numbers import decimal
from referee.words.text import printable

_PROPOSALS = 5


def _francs(_ctx: click.Context, _param: click.Parameter, text: str) -> Fraction:
    if not (number := re.fullmatch(r"\s*([0-9]{1,4000}([.,][0-9]{1,30})?)\s*[Ff]?\s*", text)):
        raise click.BadParameter(_("it needs a sum in francs, like 200."))
    return Fraction(number[1].replace(",", "."))


@subcommand(
    "tune",
    N_("Propose levels at which Maurice averages a target, as close to the published ones as can be."),
    "tune --target 200",
    "tune --target 160 --pick 2 --save gentle.toml",
)
@click.option(
    "--target", required=True, callback=_francs, metavar="FRANCS", help=N_("His average score, with no stab.")
)
@click.option("--save", metavar="FILE", help=N_("Save a proposal as a new TOML file, for --difficulty."))
@click.option("--pick", type=WholeNumber(1), metavar="N", help=N_("The proposal to save. The default is the first."))
@json_option
def command(target: Fraction, save: str | None, pick: int | None, as_json: bool) -> None:
    if pick and save is None:
        raise WrongCall(_("--pick chooses the level to save. Add --save FILE, or leave it out."))
    if target > highest_mean() + 1:
        message = _("At no level does Maurice average more than {most}F. Lower --target.")
        raise WrongCall(message.format(most=decimal(highest_mean())))
    proposals = tune(target, _PROPOSALS)
    path = None if save is None else _save(proposals, pick or 1, save)
    if as_json:
        levels = [
            {"difficulty": level_json(level), "mean": str(mean), "base": base.name, "changes": changes}
            for level, mean, base, changes in proposals
        ]
        echo_json({"target": str(target), "levels": levels, "saved": path and str(path)})
        return
    screen = Screen()
    is_met = abs(proposals[0].mean - target) <= TOLERANCE
    title = _("Levels at which Maurice averages {target}F") if is_met else _("The levels nearest to {target}F")
    screen.say(title.format(target=decimal(target, int(target.denominator > 1))), "strong")
    for number, proposal in enumerate(proposals, 1):
        screen.say(_described(proposal), bullet=f"{number}. ")
        screen.line(f"   {level_flags(proposal.level)}")
    screen.line("")
    if path:
        screen.say(_("Level {n} is saved. To play it:").format(n=pick or 1))
        screen.line(f"  {program()} play --difficulty {quoted(printable(str(path)))}")
    else:
        screen.say(_("To keep one, add --save FILE.toml, and --pick N if it is not the first."))


def _described(proposal: Proposal) -> str:
    level, mean, base, changes = proposal
    if changes:
        text = ngettext(
            "{mean}F in {rounds} rounds: {base}, with {n} card added or removed",
            "{mean}F in {rounds} rounds: {base}, with {n} cards added or removed",
            changes,
        )
    else:
        text = _("{mean}F in {rounds} rounds: {base}, as published")
    return text.format(mean=decimal(mean), rounds=level.rounds, base=level_name(base), n=changes)


def _save(proposals: list[Proposal], pick: int, typed: str) -> Path:
    if pick > len(proposals):
        raise WrongCall(_("There is no proposal {n}. Give --pick 1 to {most}.").format(n=pick, most=len(proposals)))
    path = Path(os.path.expanduser(typed.strip()))
    if not path.name or typed.strip().endswith(("/", os.sep)) or os.path.isdir(path):
        raise WrongCall(_("--save needs the name of a file, like gentle.toml."))
    if path.suffix.lower() != ".toml":
        path = path.with_name(f"{path.name}.toml")
    if os.path.lexists(path):
        raise Problem(_("{path} exists, and was left as it is. Choose another name, or delete it.").format(path=path))
    write_level(path, replace(proposals[pick - 1].level, name=printable(path.stem)))
    return path
