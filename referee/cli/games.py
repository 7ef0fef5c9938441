"""What the commands that start, resume or look at a game share."""

import os
import re
from collections.abc import Callable
from pathlib import Path

import click

from referee.errors import Problem
from referee.locale import N_, _
from referee.rules.setup import Setup
from referee.storage.autosave import Autosave
from referee.storage.entries import Entry
from referee.storage.history import last_played, note_player, saved_games
from referee.storage.naming import named
from referee.storage.save_file import SaveFile
from referee.table.table import Table
from referee.terminal.game_loop import play
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.words.board import as_far_as
from referee.words.history import whose_records
from referee.words.saving import damaged
from referee.words.text import printable

plain_option = click.option(
    "--plain", "--screen-reader", is_flag=True, help=N_("Sentences instead of drawings, for a screen reader.")
)
brief_option = click.option("--brief/--no-brief", default=None, help=N_("No reminders: one press a round."))
game_argument = click.argument("game", required=False, type=click.Path(readable=False))


def tell(text: str) -> None:
    if text:
        Screen(errors=True).say(printable(text))


def start(keyboard: Keyboard, setup: Setup, path: Path | None = None, brief: bool = False) -> None:
    file = SaveFile.start(Table.new(setup, brief), path)
    tell_of_a_new_owner(file, lambda: saved_games()[0])
    play(keyboard, Autosave(file))


def tell_of_a_new_owner(file: SaveFile, listed: Callable[[], list[Entry]]) -> None:
    if note_player(file.save, listed):
        advice = _("If that is not you, type “{program} history --me NAME”.").format(program=program())
        tell(f"{whose_records(file.setup.player)} {advice}")


def go_on(keyboard: Keyboard, file: SaveFile, brief: bool | None = None) -> None:
    game = Autosave(file)
    keyboard.screen.show(game.resume(brief))
    play(keyboard, game)


def open_named(name: str, fits: Callable[[Entry], bool] = lambda _game: True, only: bool = False) -> SaveFile:
    """By its file, or else by its number or its seed in the history."""
    if not os.path.isfile(name) and (found := named(name, saved_games()[0], fits, only)):
        tell(found.remark)
        return found.game.open()
    if os.path.lexists(name) or re.search(r"[./\\]", name):
        return SaveFile.open(Path(name))
    message = _(
        "No game has the number or the seed “{name}”, and no file has that name. “{program} history” lists them."
    )
    raise Problem(message.format(name=name, program=program()))


def open_whole(name: str | None, fits: Callable[[Entry], bool] = lambda _game: True) -> SaveFile:
    """A save to look at: the one named, or else the one played last. Those that `fits` accepts come first."""
    if name is not None:
        file = open_named(name, fits)
    elif last := last_played(list(filter(fits, games := saved_games()[0])) or games):
        file = last.open()
    else:
        raise Problem(_("There is no saved game yet. Start one with “{program} play”.").format(program=program()))
    if file.save.fault:
        remedy = _("Resume it to recover the game {so_far}.").format(so_far=as_far_as(file.view.round))
        raise Problem(f"{damaged(file.path, file.save.fault)} {remedy}")
    return file
