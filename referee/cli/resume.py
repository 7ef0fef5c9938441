"""`maurice resume`: go on with a saved game."""

import os
from pathlib import Path

from referee.cli.command import subcommand
from referee.cli.games import brief_option, game_argument, go_on, go_on_with, open_named, plain_option
from referee.cli.questions import tell
from referee.errors import Problem
from referee.history.entries import Entry
from referee.history.games import History, latest_unfinished, saved_games
from referee.history.naming import named
from referee.locale import N_, _
from referee.storage.save_file import SaveFile
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen


@subcommand(
    "resume",
    N_("Go on with a GAME, named by its number, its seed or its file: by default, the latest unfinished one."),
    "resume",
    "resume 12",
    "resume game.json",
)
@game_argument
@brief_option
@plain_option
def command(game: str | None, brief: bool | None, plain: bool) -> None:
    keyboard = Keyboard(Screen(plain))
    if game is not None and os.path.isfile(game):
        go_on(keyboard, SaveFile.open(Path(game)), brief)
        return
    history = saved_games()
    if game is None:
        go_on_with(keyboard, history, _latest(history), brief)
    elif found := named(game, history.games, lambda entry: not entry.finished):
        tell(found.remark)
        go_on_with(keyboard, history, found.game, brief)
    else:
        go_on(keyboard, open_named(game), brief)


def _latest(history: History) -> Entry:
    for problem in history.problems:
        tell(str(problem))
    if latest := latest_unfinished(history.games):
        return latest
    message = _("There is no unfinished game. Start one with “{program} play”, or name a file that is kept elsewhere.")
    raise Problem(message.format(program=program()))
