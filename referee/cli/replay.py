"""`maurice replay`: a saved game, told round by round."""

from pathlib import Path

from referee.cli.command import subcommand
from referee.cli.sitting import open_whole, plain_option, save_argument
from referee.locale import N_
from referee.terminal.narrator import Narrator, game_title
from referee.terminal.screen import Screen


@subcommand("replay", N_("Tell a saved game round by round: by default, the one played last."), "replay game.json")
@save_argument
@plain_option
def command(file: Path | None, plain: bool) -> None:
    journal = open_whole(file).save.table.journal
    screen = Screen(plain)
    screen.say(game_title(journal.setup) + ".")
    Narrator(screen).whole_game(journal)
