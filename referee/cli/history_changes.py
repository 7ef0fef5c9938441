"""The options of `maurice history` that change the history, such as --forget, --edit and --import."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from referee.cli.editing import edit_game
from referee.cli.games import open_named_game
from referee.cli.owner_name import change_my_name
from referee.cli.transfer import export_games, import_files
from referee.errors import UserFacingError
from referee.history import History, HistoryEntry, load_history, prepare_to_resume, set_forgotten
from referee.locale import _
from referee.seeds import parse_player_name
from referee.storage import outside_saves
from referee.storage.save_file import SaveFile
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import TerminalScreen
from referee.terminal.shell import quoted
from referee.words import history as words
from referee.words.lines import Line, LineStyle
from referee.words.setup import game_title
from referee.words.text import printable

Names = tuple[str, ...]


class HistoryChanges(NamedTuple):
    """The values given to the options of `maurice history` that change it."""

    imports: tuple[Path, ...]
    me: str | None
    forget: Names
    restore: Names
    abandon: Names
    edit: str | None
    export: Path | None


def apply_changes(screen: TerminalScreen, changes: HistoryChanges) -> bool:
    """Apply the options that change the history, and return whether any was given."""
    keyboard = Keyboard(screen)
    _forget_restore_and_abandon(screen, changes.forget, changes.restore, changes.abandon)
    if changes.edit is not None:
        edit_game(keyboard, *_find_in_history(open_named_game(changes.edit, only=True)))
    if changes.me is not None:
        change_my_name(keyboard, parse_player_name(changes.me))
    if changes.imports:  # It may shift the games' numbers, so it comes after the options that name games.
        import_files(keyboard, changes.imports)
    if changes.export is not None:
        export_games(screen, changes.export)
    return any(change not in (None, ()) for change in changes)


def _forget_restore_and_abandon(screen: TerminalScreen, forget: Names, restore: Names, abandon: Names) -> None:
    """Apply --forget, --restore and --abandon to the games that they name."""
    gone = [name for name in forget if outside_saves.forget_if_gone(name)]
    for name in gone:
        screen.say(printable(_("Maurice will no longer look for {path}.").format(path=name)))
    for file in _open_all(tuple(name for name in forget if name not in gone), lambda game: not game.forgotten):
        history, game = _find_in_history(file)
        set_forgotten(history, game, True)
        _report_change(screen, words.game_forgotten_text(game.title), f"history --restore {game.number}")
    for file in _open_all(restore, lambda game: game.forgotten or game.abandoned):
        history, game = _find_in_history(file)
        set_forgotten(history, game, False)
        if game.abandoned:
            _report_change(screen, words.game_abandoned_text(game.title), f"resume {game.number}")
        else:
            screen.say(words.game_restored_text(game.title))
    for file in _open_all(abandon, lambda game: game.is_under_way):
        prepare_to_resume(SaveFile.open(file.path)).abandon()
        if listed := load_history().game(file.save.id):
            _report_change(screen, words.game_abandoned_text(listed.title), f"resume {listed.number}")
        else:
            _report_change(
                screen, words.game_abandoned_text(game_title(file.setup)), f"resume {quoted(str(file.path))}"
            )


def _open_all(names: Names, preferred: Callable[[HistoryEntry], bool]) -> list[SaveFile]:
    """Open all the named games before any is changed, so that one wrong name changes nothing."""
    return [open_named_game(name, preferred, only=True) for name in dict.fromkeys(names)]


def _find_in_history(file: SaveFile) -> tuple[History, HistoryEntry]:
    """Return the history and a save's entry in it. Raises UserFacingError if it has none."""
    history = load_history()
    if game := history.game(file.save.id):
        return history, game
    message = _("{path} is not in the history. Give it to “{program} history --import” first.")
    raise UserFacingError(message.format(path=file.path, program=program()))


def _report_change(screen: TerminalScreen, text: str, undo_command: str) -> None:
    """Say what was changed, and show the command that undoes it."""
    screen.show(
        [Line(f"{text} " + _("Should you change your mind:")), Line(f"{program()} {undo_command}", LineStyle.VERBATIM)]
    )
