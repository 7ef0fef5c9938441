"""`maurice ranking`: the players of a challenge, compared deal by deal."""

from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option, tell
from referee.cli.options import csv_options, echo_csv, echo_json, json_option, unless_a_link
from referee.locale import N_
from referee.seeds import given_seed
from referee.storage.challenge import challenge_of, games_under, own_name
from referee.storage.history import saved_games, troubles
from referee.terminal.screen import Screen
from referee.words import ranking as words


@subcommand(
    "ranking",
    N_("Rank the players of the saves and ZIP files in a FOLDER, deal by deal: by default, those of your history."),
    "ranking saves",
    "ranking saves --excel > ranking.csv",
    "ranking --seed club",
)
@click.argument("folder", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--seed", "-s", callback=unless_a_link(given_seed), help=N_("Rank only this seed, and SEED-1, SEED-2 and so on.")
)
@json_option
@csv_options
@plain_option
def command(folder: tuple[Path, ...], seed: str | None, as_json: bool, as_csv: bool, plain: bool) -> None:
    if folder:
        games, refusals = games_under([path.expanduser() for path in folder])
    else:
        games, problems = saved_games()
        refusals = troubles(games, problems)
    challenge = challenge_of(games, None if folder else own_name(), seed)
    for remark in refusals + challenge.remarks:
        tell(remark)
    screen = Screen(plain)
    if as_json:
        echo_json(challenge.document)
    elif as_csv:
        echo_csv(challenge.rows)
    elif challenge.ranking.players:
        screen.heading(words.ranking_title())
        screen.show(words.told(challenge.ranking))
    else:
        screen.say(words.nothing_to_rank(seed))
