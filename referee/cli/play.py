"""`maurice play`: a new game."""

from datetime import date
from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.games import brief_option, plain_option, start
from referee.cli.options import clash, house_rule_option, level_options, level_was_chosen, seed_option
from referee.locale import N_
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.setup import Mode, Setup
from referee.seeds import made_up_seed
from referee.table import tutorial
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import Screen

_CLASHES = (
    ("follow", "full"),
    ("follow", "seed"),
    ("follow", "daily"),
    ("seed", "daily"),
    *(("tutorial", other) for other in ("follow", "seed", "daily", "difficulty", "house-rule", "brief")),
)


@subcommand(
    "play",
    N_("Referee a game. By default the referee deals for Maurice, and you play your side with real cards."),
    "play",
    "play --difficulty expert --brief",
    "play --follow",
    'play --full --seed "crimson lantern"',
    "play --tutorial",
)
@level_options
@seed_option
@click.option("--daily", is_flag=True, help=N_("Take today's date as the seed."))
@click.option("--follow", is_flag=True, help=N_("Deal for Maurice yourself, and type each card that you reveal."))
@click.option("--full", is_flag=True, help=N_("Play with no cards: the referee runs your inn too."))
@click.option("--tutorial", is_flag=True, help=N_("Learn the variant in a short guided game, with no cards."))
@brief_option
@house_rule_option
@click.option(
    "--save", type=click.Path(path_type=Path, readable=False), help=N_("Save here instead of in your data folder.")
)
@plain_option
def command(
    level: Level, seed: str | None, house_rules: frozenset[HouseRule], save: Path | None, plain: bool, **flags: bool
) -> None:
    given = {**flags, "seed": seed, "difficulty": level_was_chosen(), "house-rule": house_rules}
    for one, other in _CLASHES:
        if given[one] and given[other]:
            raise clash(one, other)
    if flags["tutorial"]:
        setup = tutorial.SETUP
    elif flags["follow"]:
        setup = Setup(Mode.FOLLOW, level, None, house_rules)
    else:
        seed = date.today().isoformat() if flags["daily"] else seed or made_up_seed()
        setup = Setup(Mode.FULL if flags["full"] else Mode.DEALT, level, seed, house_rules)
    start(Keyboard(Screen(plain)), setup, save, bool(flags["brief"]))
