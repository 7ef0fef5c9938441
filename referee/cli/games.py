"""The options and functions shared by the commands that start, resume or look at a game."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from referee.cli.questions import ask_if_my_name, print_notice
from referee.errors import UserFacingError
from referee.history import (
    HistoryEntry,
    find_game,
    game_on_deal,
    last_played,
    load_history,
    prepare_to_resume,
    start_game,
)
from referee.locale import N_, _
from referee.rules.setup import Setup
from referee.storage.autosave import Autosave
from referee.storage.save_file import SaveFile
from referee.storage.save_format import Save
from referee.table.table import Table
from referee.terminal.game_loop import run_game
from referee.terminal.interview import Quit
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.words.board import up_to_round_text
from referee.words.saving import damaged_save_text

plain_option = click.option(
    "--plain", "--screen-reader", is_flag=True, help=N_("Sentences instead of drawings, for a screen reader.")
)
brief_option = click.option(
    "--brief/--no-brief",
    default=None,
    help=N_("No reminders: one press a round. With real cards, a terminal remembers it."),
)
game_argument = click.argument("game", required=False, type=click.Path(readable=False))


def play_new_game(keyboard: Keyboard, setup: Setup, path: Path | None = None, brief: bool = False) -> None:
    """Start a game, saved at `path` or in the data folder, and play it in the terminal."""
    table = Table.new(setup, brief)
    with suppress(Quit):
        ask_if_my_name(keyboard, setup.player)
        _play_games(keyboard, Autosave(start_game(Save.new(table), path)))


def play_daily(keyboard: Keyboard, setup: Setup, brief: bool) -> None:
    """Play the deal of the day, or open the player's game on it. A script always gets a new game, as it expects."""
    if keyboard.is_interactive and (played := game_on_deal(load_history().games_of(setup.player), setup)):
        keyboard.screen.say(_("You have already begun today's deal. Here is that game."))
        resume_game(keyboard, played.open())
    else:
        play_new_game(keyboard, setup, brief=brief)


def resume_game(keyboard: Keyboard, file: SaveFile, brief: bool | None = None) -> None:
    """Resume a saved game, and play it in the terminal."""
    game = Autosave(prepare_to_resume(file))
    keyboard.screen.show(game.resume(brief))
    _play_games(keyboard, game)


def _play_games(keyboard: Keyboard, game: Autosave) -> None:
    """Play a game, then each rematch or next level that the player asks for. Those keep the brief style."""
    while setup := run_game(keyboard, game):
        keyboard.screen.line("")
        game = Autosave(start_game(Save.new(Table.new(setup, game.table.brief))))


def open_named_game(
    name: str, preferred: Callable[[HistoryEntry], bool] = lambda _game: True, only: bool = False
) -> SaveFile:
    """Open the save that a name stands for: a file, or else a game's number or seed in the history.

    Of several games with that seed, those that `preferred` accepts come first. With `only`, an ambiguous name is
    refused.
    """
    if not os.path.isfile(name) and (found := find_game(name, load_history().games, preferred, only)):
        print_notice(found.remark)
        return found.game.open()
    if os.path.lexists(name) or re.search(r"[./\\]", name):
        return SaveFile.open(Path(name))
    message = _(
        "No game has the number or the seed “{name}”, and no file has that name. “{program} history” lists them."
    )
    raise UserFacingError(message.format(name=name, program=program()))


def open_undamaged_game(name: str | None, preferred: Callable[[HistoryEntry], bool] = lambda _game: True) -> SaveFile:
    """Open the named save to look at, or else the one played last. Raises UserFacingError if it is damaged.

    Games that `preferred` accepts come first.
    """
    if name is not None:
        file = open_named_game(name, preferred)
    elif last := last_played(list(filter(preferred, games := load_history().games)) or games):
        file = last.open()
    else:
        raise UserFacingError(
            _("There is no saved game yet. Start one with “{program} play”.").format(program=program())
        )
    if file.save.fault:
        remedy = _("Resume it to recover the game {so_far}.").format(so_far=up_to_round_text(file.view.round))
        raise UserFacingError(f"{damaged_save_text(file.path, file.save.fault)} {remedy}")
    return file
