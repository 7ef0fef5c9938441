"""`maurice replay`: a saved game, told round by round."""

import click

from referee.cli.command import subcommand
from referee.cli.games import game_argument, open_undamaged_game, plain_option
from referee.cli.options import WholeNumber
from referee.locale import N_
from referee.table.news import whole_story
from referee.table.result import describe_result
from referee.terminal.afterwards import show_bg_stats, show_daily_result
from referee.terminal.scenes import show_result, show_story
from referee.terminal.screen import TerminalScreen
from referee.words.result import unfinished_text
from referee.words.setup import game_title


@subcommand(
    "replay",
    N_("Tell a GAME round by round, named by its number, its seed or its file: by default, the one played last."),
    "replay 12 --from 15",
    "replay game.json",
)
@game_argument
@click.option(
    "--from", "--round", "start", type=WholeNumber(), default=0, metavar="ROUND", help=N_("Start at this round.")
)
@plain_option
def command(game: str | None, start: int, plain: bool) -> None:
    """Print a saved game round by round, then its result."""
    save, screen = open_undamaged_game(game).save, TerminalScreen(plain)
    journal = save.table.journal
    story = whole_story(journal, start)
    screen.say(game_title(journal.setup) + ".")
    show_story(screen, story)
    if journal.view.finished:
        show_result(screen, describe_result(journal), journal.setup, journal.view)
        show_daily_result(screen, save)
        show_bg_stats(screen, save)
    else:
        screen.say(unfinished_text())
