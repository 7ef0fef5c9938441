"""The options of `maurice history` that change it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from referee.cli.editing import edit
from referee.cli.games import open_named
from referee.cli.my_name import change_my_name
from referee.cli.transfer import export_games, import_files
from referee.errors import Problem
from referee.history import Entry, History, load_history, ready_to_play, set_forgotten
from referee.locale import _
from referee.seeds import given_player
from referee.storage import outside_saves
from referee.storage.save_file import SaveFile
from referee.terminal.keyboard import Keyboard
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.terminal.shell import quoted
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.setup import game_title
from referee.words.text import printable

Names = tuple[str, ...]


class Changes(NamedTuple):
    imports: tuple[Path, ...]
    me: str | None
    forget: Names
    restore: Names
    abandon: Names
    edit: str | None
    export: Path | None


def amend(screen: Screen, changes: Changes) -> bool:
    """Apply the options, and return whether any was given."""
    keyboard = Keyboard(screen)
    _count_or_not(screen, changes.forget, changes.restore, changes.abandon)
    if changes.edit is not None:
        edit(keyboard, *_in_history(open_named(changes.edit, only=True)))
    if changes.me is not None:
        change_my_name(keyboard, given_player(changes.me))
    if changes.imports:  # It may shift the games' numbers, so it comes after the options that name games.
        import_files(keyboard, changes.imports)
    if changes.export is not None:
        export_games(screen, changes.export)
    return any(change not in (None, ()) for change in changes)


def _count_or_not(screen: Screen, forget: Names, restore: Names, abandon: Names) -> None:
    gone = [name for name in forget if outside_saves.forget_if_gone(name)]
    for name in gone:
        screen.say(printable(_("Maurice will no longer look for {path}.").format(path=name)))
    for file in _opened(tuple(name for name in forget if name not in gone), lambda game: not game.forgotten):
        history, game = _in_history(file)
        set_forgotten(history, game, True)
        _done(screen, words.forgotten(game.title), f"history --restore {game.number}")
    for file in _opened(restore, lambda game: game.forgotten or game.abandoned):
        history, game = _in_history(file)
        set_forgotten(history, game, False)
        if game.abandoned:
            _done(screen, words.abandoned(game.title), f"resume {game.number}")
        else:
            screen.say(words.restored(game.title))
    for file in _opened(abandon, lambda game: game.is_under_way):
        ready_to_play(SaveFile.open(file.path)).abandon()
        if listed := load_history().game(file.save.id):
            _done(screen, words.abandoned(listed.title), f"resume {listed.number}")
        else:
            _done(screen, words.abandoned(game_title(file.setup)), f"resume {quoted(str(file.path))}")


def _opened(names: Names, fits: Callable[[Entry], bool]) -> list[SaveFile]:
    """Open all the games before any is changed, so that one wrong name changes nothing."""
    return [open_named(name, fits, only=True) for name in dict.fromkeys(names)]


def _in_history(file: SaveFile) -> tuple[History, Entry]:
    history = load_history()
    if game := history.game(file.save.id):
        return history, game
    message = _("{path} is not in the history. Give it to “{program} history --import” first.")
    raise Problem(message.format(path=file.path, program=program()))


def _done(screen: Screen, text: str, way_back: str) -> None:
    screen.show([Line(f"{text} " + _("Should you change your mind:")), Line(f"{program()} {way_back}", Kind.VERBATIM)])
