"""What the commands that start, resume or look at a game share."""

from pathlib import Path

import click

from referee.cli.command import program
from referee.errors import Problem
from referee.locale import N_, _
from referee.rules.setup import Setup
from referee.storage.autosave import Autosave
from referee.storage.history import last_played, saved_games
from referee.storage.save_file import SaveFile
from referee.table.table import Table
from referee.terminal.game_loop import play
from referee.terminal.keyboard import Keyboard
from referee.words.saving import damaged

plain_option = click.option(
    "--plain", "--screen-reader", is_flag=True, help=N_("Sentences instead of drawings, for a screen reader.")
)
brief_option = click.option("--brief/--no-brief", default=None, help=N_("No reminders: one press a round."))
save_argument = click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)


def start(keyboard: Keyboard, setup: Setup, path: Path | None = None, brief: bool = False) -> None:
    play(keyboard, Autosave(SaveFile.start(Table.new(setup, brief), path)), program())


def go_on(keyboard: Keyboard, file: SaveFile, brief: bool | None = None) -> None:
    game = Autosave(file)
    keyboard.screen.show(game.resume(brief))
    play(keyboard, game, program())


def open_whole(path: Path | None) -> SaveFile:
    """A save to look at: the one named, or else the one played last."""
    if path is None:
        if (last := last_played(saved_games()[0])) is None:
            raise Problem(_("There is no saved game yet. Start one with “{program} play”.").format(program=program()))
        file = last.open()
    else:
        file = SaveFile.open(path)
    if file.save.fault:
        remedy = _("Resume it to recover the game as far as round {round}.").format(round=file.view.round)
        raise Problem(f"{damaged(file.path, file.save.fault)} {remedy}")
    return file
