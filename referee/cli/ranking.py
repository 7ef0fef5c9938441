"""`maurice ranking`: the players of a challenge, compared deal by deal."""

from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import csv_options, echo_csv, echo_json, is_for_excel, json_option, unless_a_link
from referee.cli.questions import tell
from referee.history import challenge_in, challenge_under, load_history
from referee.locale import N_, _
from referee.seeds import given_seed
from referee.terminal.screen import Screen
from referee.words import ranking as words
from referee.words.transfer import refused


@subcommand(
    "ranking",
    N_("Rank the players of one challenge, from the saves and ZIP files in a FOLDER, or else from your history."),
    "ranking saves",
    "ranking saves --excel > ranking.csv",
    "ranking --seed club",
)
@click.argument("folder", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--seed",
    "-s",
    callback=unless_a_link(given_seed),
    help=N_("Rank this seed, with SEED-1, SEED-2 and so on. By default, the one that most players have played."),
)
@json_option
@csv_options
@plain_option
def command(folder: tuple[Path, ...], seed: str | None, as_json: bool, as_csv: bool, plain: bool) -> None:
    if folder:
        challenge, refusals = challenge_under([path.expanduser() for path in folder], seed)
    else:
        history = load_history()
        challenge, refusals = challenge_in(history, seed), history.troubles
    for remark in [*(line.text for line in refused(refusals)), *challenge.remarks]:
        tell(remark)
    if challenge.others:
        tell(words.other_challenges(challenge.others) + " " + _("--seed chooses the one to rank."))
    screen = Screen(plain)
    if as_json:
        echo_json(challenge.document)
    elif as_csv:
        echo_csv(challenge.rows(is_for_excel()))
    elif challenge.name:
        screen.heading(words.ranking_title(challenge.name))
        screen.show(words.told(challenge.ranking))
    else:
        screen.say(words.nothing_to_rank(seed))
