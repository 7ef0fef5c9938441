"""What `play`, `resume` and the welcome share: sitting down to a new game or to a saved one."""

from pathlib import Path

import click

from referee.cli.command import program
from referee.errors import Problem
from referee.locale import N_, _
from referee.table.journal import Journal
from referee.table.save_file import SaveFile, remember
from referee.table.setup import Setup
from referee.table.table import Table
from referee.terminal.keyboard import Keyboard
from referee.terminal.session import Session
from referee.words.text import printable

plain_option = click.option(
    "--plain", "--screen-reader", is_flag=True, help=N_("Sentences instead of drawings, for a screen reader.")
)
brief_option = click.option("--brief/--no-brief", default=None, help=N_("No reminders: one press a round."))
save_argument = click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)


def start(keyboard: Keyboard, setup: Setup, path: Path | None = None, brief: bool = False) -> None:
    file = SaveFile.start(Table(Journal.new(setup), brief).settled(), path)
    Session(keyboard, file, program()).run(new=True)


def go_on(keyboard: Keyboard, file: SaveFile, brief: bool | None = None) -> None:
    screen = keyboard.screen
    if file.save.fault:
        screen.say(damage(file), "alarm")
        file = SaveFile.create(file.save)
        text = _("It is left as it is. The game is recovered as far as round {round}, in a new file:")
        screen.say(text.format(round=file.save.table.journal.position.round))
        screen.line(f"  {printable(str(file.path))}")
    remember(file.path)
    table = file.save.table
    file.save = file.save._replace(table=table._replace(brief=table.brief if brief is None else brief).settled())
    Session(keyboard, file, program()).run(new=False)


def damage(file: SaveFile) -> str:
    return printable(_("{path} is damaged: {fault}.").format(path=file.path, fault=file.save.fault))


def open_whole(path: Path | None) -> SaveFile:
    """A save to look at: the one named, or else the one played last."""
    if path is None:
        from referee.table.history import saved_games

        games = saved_games()[0]
        if not games:
            raise Problem(_("There is no saved game yet. Start one with “{program} play”.").format(program=program()))
        file = max(games, key=lambda file: file.save.played)
    else:
        file = SaveFile.open(path)
    if file.save.fault:
        remedy = _("Resume it to recover the game as far as round {round}.")
        raise Problem(f"{damage(file)} {remedy.format(round=file.save.table.journal.position.round)}")
    return file
