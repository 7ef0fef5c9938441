"""`maurice replay`: a saved game, told round by round."""

from pathlib import Path

from referee.cli.command import subcommand
from referee.cli.games import open_whole, plain_option, save_argument
from referee.locale import N_
from referee.table.news import whole_story
from referee.terminal.scenes import show_story, show_verdict
from referee.terminal.screen import Screen
from referee.words.setup import game_title
from referee.words.verdict import unfinished, verdict_on


@subcommand("replay", N_("Tell a saved game round by round: by default, the one played last."), "replay game.json")
@save_argument
@plain_option
def command(file: Path | None, plain: bool) -> None:
    journal = open_whole(file).save.table.journal
    screen = Screen(plain)
    screen.say(game_title(journal.setup) + ".")
    show_story(screen, whole_story(journal))
    if journal.view.finished:
        show_verdict(screen, verdict_on(journal.view), journal.setup, journal.view)
    else:
        screen.say(unfinished())
