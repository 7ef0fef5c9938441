"""`maurice resume`: go on with a saved game."""

from pathlib import Path

from referee.cli.command import program, subcommand
from referee.cli.games import brief_option, go_on, plain_option, save_argument
from referee.errors import Problem
from referee.locale import N_, _
from referee.storage.history import latest_unfinished, saved_games
from referee.storage.save_file import SaveFile
from referee.terminal.keyboard import Keyboard
from referee.terminal.screen import Screen
from referee.words.text import printable


@subcommand(
    "resume", N_("Go on with a saved game: by default, the latest unfinished one."), "resume", "resume game.json"
)
@save_argument
@brief_option
@plain_option
def command(file: Path | None, brief: bool | None, plain: bool) -> None:
    go_on(Keyboard(Screen(plain)), SaveFile.open(file) if file else _latest(), brief)


def _latest() -> SaveFile:
    games, problems = saved_games()
    for problem in problems:
        Screen(errors=True).say(printable(str(problem)))
    if latest := latest_unfinished(games):
        return latest.open()
    message = _("There is no unfinished game. Start one with “{program} play”, or name a file that is kept elsewhere.")
    raise Problem(message.format(program=program()))
