"""`maurice resume`: continuing a saved game."""

from referee.cli.command import subcommand
from referee.cli.games import brief_option, game_argument, open_named_game, plain_option, resume_game
from referee.cli.questions import print_notice
from referee.errors import UserFacingError
from referee.history import History, HistoryEntry, latest_unfinished, load_history
from referee.locale import N_, _
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen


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
    """Resume the named game, or else the latest unfinished one."""
    file = (
        _game_to_resume(load_history()).open()
        if game is None
        else open_named_game(game, lambda entry: not entry.finished)
    )
    resume_game(Keyboard(TerminalScreen(plain)), file, brief)


def _game_to_resume(history: History) -> HistoryEntry:
    """Return the latest unfinished game, after reporting the history's problems.

    Raises UserFacingError if there is none.
    """
    for problem in history.problems:
        print_notice(str(problem))
    if latest := latest_unfinished(history.games):
        return latest
    message = _("There is no unfinished game. Start one with “{program} play”, or name a file that is kept elsewhere.")
    raise UserFacingError(message.format(program=program()))
