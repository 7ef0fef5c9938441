"""`maurice play`: a new game."""

from contextlib import suppress
from itertools import combinations
from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.cli.games import brief_option, plain_option, play_daily, play_new_game
from referee.cli.options import (
    conflicting_options_error,
    deck_option,
    house_rule_option,
    level_options,
    level_was_chosen,
    player_option,
    seed_option,
)
from referee.cli.questions import print_notice
from referee.errors import BadArgumentError, UserFacingError
from referee.history import last_game_was_brief, load_history
from referee.locale import N_, _
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import is_named_by_player
from referee.rules.levels import Level
from referee.rules.setup import Mode, Setup
from referee.seeds import daily_seed, random_seed
from referee.storage import own_levels
from referee.table import tutorial
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import TerminalScreen
from referee.words.ladder import level_saved_text
from referee.words.names import is_reserved_level_name
from referee.words.sharing import code_is_no_seed_text

_CLASHES = (
    *combinations(("follow", "full", "stacked"), 2),
    *combinations(("follow", "seed", "daily", "deck"), 2),
    *(
        ("tutorial", other)
        for other in ("follow", "stacked", "deck", "seed", "daily", "difficulty", "house-rule", "brief")
    ),
)


@subcommand(
    "play",
    N_("Referee a game. By default the referee deals for Maurice, and you play your side with real cards."),
    "play",
    "play --difficulty expert --brief",
    "play --daily",
    "play --follow",
    "play --stacked --seed club-1 --player NAME",
    'play --full --seed "crimson lantern"',
    "play --tutorial",
    groups={
        N_("Usual options"): "--difficulty --seed --daily --tutorial",
        N_("Other ways to play"): "--follow --stacked --deck --full",
        N_("Your own level and rules"): "--police --values --burials --house-rule",
    },
)
@level_options
@seed_option
@click.option("--daily", is_flag=True, help=N_("Play the deal of the day: its seed is today's date."))
@click.option("--follow", is_flag=True, help=N_("Deal for Maurice yourself, and type each card that you reveal."))
@click.option(
    "--stacked", is_flag=True, help=N_("Play with real cards in the seed's order. The referee helps to stack them.")
)
@deck_option
@click.option("--full", is_flag=True, help=N_("Play with no cards: the referee runs your inn too."))
@click.option(
    "--tutorial", is_flag=True, help=N_("Play the tutorial, a short game that teaches the variant with no cards.")
)
@player_option
@brief_option
@house_rule_option
@click.option(
    "--save", type=click.Path(path_type=Path, readable=False), help=N_("Save here instead of in your data folder.")
)
@plain_option
def command(
    level: Level,
    seed: str | None,
    deck: str | None,
    player: str | None,
    house_rules: frozenset[HouseRule],
    save: Path | None,
    plain: bool,
    **flags: bool,
) -> None:
    given = {**flags, "seed": seed, "deck": deck, "difficulty": level_was_chosen(), "house-rule": house_rules}
    if deck and (flags["full"] or flags["stacked"]):
        raise BadArgumentError(code_is_no_seed_text(deck))
    for one, other in _CLASHES:
        if given[one] and given[other]:
            raise conflicting_options_error(one, other)
    mode = next((mode for mode in Mode if flags.get(mode)), Mode.DEALT)
    setup = Setup(mode, level, seed, house_rules, deck=deck)
    if flags["tutorial"]:
        setup = tutorial.SETUP
    elif setup.lacks_a_seed:
        setup = setup._replace(seed=daily_seed() if flags["daily"] else random_seed())
    _save_level_from_file(level)
    keyboard = Keyboard(TerminalScreen(plain))
    brief = _was_brief(keyboard) if flags["brief"] is None and setup.inherits_brief_style else bool(flags["brief"])
    setup = setup._replace(player=player)
    if flags["daily"] and not save:
        play_daily(keyboard, setup, brief)
    else:
        play_new_game(keyboard, setup, save, brief)


def _was_brief(keyboard: Keyboard) -> bool:
    """Return whether a player's last game was brief, and tell them if so. A script's prompts never depend on that."""
    if is_brief := keyboard.is_interactive and last_game_was_brief(load_history().games):
        keyboard.screen.say(_("The style is brief, as in your last game. Type reminders to have them back."))
    return is_brief


def _save_level_from_file(level: Level) -> None:
    """Save a level that was read from a file, so that it is offered by name. A failure does not stop the game."""
    if not is_named_by_player(level):
        return
    is_from_a_link = isinstance(click.get_current_context().params["difficulty"], Level)
    with suppress(UserFacingError):
        if not (
            is_from_a_link or is_reserved_level_name(level.name) or own_levels.own_levels().find_by_name(level.name)
        ):
            print_notice(level_saved_text(own_levels.save_level(level, level.name).level.name))
