"""The options of `maurice history` that change it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from referee.cli.editing import edit
from referee.cli.games import open_named
from referee.cli.questions import asked
from referee.cli.transfer import export_games, how_to_claim, import_games
from referee.errors import Problem
from referee.history import amending
from referee.history.entries import Entry
from referee.history.games import History, saved_games
from referee.history.owner import take_up
from referee.history.records import friend_called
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
    """Whether any was given. An import comes after the options that name games, whose numbers it may shift."""
    keyboard = Keyboard(screen)
    _count_or_not(screen, changes.forget, changes.restore, changes.abandon)
    if changes.edit is not None:
        _edit(keyboard, changes.edit)
    if changes.me is not None:
        _set_owner(keyboard, given_player(changes.me))
    if changes.imports:
        import_games(keyboard, changes.imports)
    if changes.export is not None:
        export_games(keyboard, changes.export)
    return any(change not in (None, ()) for change in changes)


def _count_or_not(screen: Screen, forget: Names, restore: Names, abandon: Names) -> None:
    gone = [name for name in forget if outside_saves.forget_if_gone(name)]
    for name in gone:
        screen.say(printable(_("Maurice will no longer look for {path}.").format(path=name)))
    for file in _opened(tuple(name for name in forget if name not in gone), lambda game: not game.forgotten):
        amending.set_forgotten(history := saved_games(), file.save.id, True)
        title, name = _listed(history, file)
        _done(screen, words.forgotten(title), f"history --restore {name}")
    for file in _opened(restore, lambda game: game.forgotten or game.abandoned):
        amending.set_forgotten(history := saved_games(), file.save.id, False)
        title, name = _listed(history, file)
        if file.save.abandoned:
            _done(screen, words.abandoned(title), f"resume {name}")
        else:
            screen.say(words.restored(title))
    for file in _opened(abandon, lambda game: game.is_under_way):
        take_up(SaveFile.open(file.path)).abandon()
        title, name = _listed(saved_games(), file)
        _done(screen, words.abandoned(title), f"resume {name}")


def _edit(keyboard: Keyboard, name: str) -> None:
    file, history = open_named(name, only=True), saved_games()
    if not (game := history.game(file.save.id)):
        message = _("{path} is not in the history. Give it to “{program} history --import” first.")
        raise Problem(message.format(path=file.path, program=program()))
    edit(keyboard, history, game)


def _set_owner(keyboard: Keyboard, name: str | None) -> None:
    """Games only follow a new name if the player says that it is theirs."""
    history = saved_games()
    old = amending.name_at_stake(history, name)
    is_same_person: bool | None = not old
    if old and name:
        is_same_person = asked(keyboard, words.same_person(old, name))
        if is_same_person is None and keyboard.is_at_hand:
            return
    amending.set_owner(history, name, bool(is_same_person))
    keyboard.screen.say(words.whose_records(name))
    if old and not is_same_person and (left := friend_called(saved_games(), old)):
        keyboard.screen.say(f"{words.others_left_out([left.title])} {how_to_claim(left.games[0].number)}")


def _opened(names: Names, fits: Callable[[Entry], bool]) -> list[SaveFile]:
    """All of them before any is changed."""
    return [open_named(name, fits, only=True) for name in dict.fromkeys(names)]


def _listed(history: History, file: SaveFile) -> tuple[str, str]:
    """Its title, and its name for a command."""
    entry = history.game(file.save.id)
    return (entry.title, str(entry.number)) if entry else (game_title(file.setup), quoted(str(file.path)))


def _done(screen: Screen, text: str, way_back: str) -> None:
    screen.show([Line(f"{text} " + _("Should you change your mind:")), Line(f"{program()} {way_back}", Kind.VERBATIM)])
