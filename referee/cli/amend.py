"""The options of `maurice history` that change it."""

from collections.abc import Callable

from referee.cli.games import open_named
from referee.locale import _
from referee.seeds import given_player
from referee.storage import elsewhere, log
from referee.storage.entries import Entry
from referee.storage.history import saved_games
from referee.storage.save_file import SaveFile
from referee.terminal.program import program
from referee.terminal.screen import Screen
from referee.terminal.shell import quoted
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.setup import game_title
from referee.words.text import printable

Names = tuple[str, ...]


def amend(screen: Screen, forget: Names, restore: Names, abandon: Names, me: str | None) -> bool:
    """Whether any was given."""
    gone = [name for name in forget if elsewhere.forget_if_gone(name)]
    for name in gone:
        screen.say(printable(_("Maurice will no longer look for {path}.").format(path=name)))
    for file in _opened(tuple(name for name in forget if name not in gone), lambda game: not game.forgotten):
        log.set_forgotten(file.save.id, True)
        title, name = _listed(file)
        _done(screen, words.forgotten(title), f"history --restore {name}")
    for file in _opened(restore, lambda game: game.forgotten or game.abandoned):
        log.set_forgotten(file.save.id, False)
        title, name = _listed(file)
        if file.save.abandoned:
            _done(screen, words.abandoned(title), f"resume {name}")
        else:
            screen.say(words.restored(title))
    for file in _opened(abandon, lambda game: game.is_under_way):
        file.abandon()
        title, name = _listed(file)
        _done(screen, words.abandoned(title), f"resume {name}")
    if me is not None:
        log.set_owner(player := given_player(me))
        screen.say(words.whose_records(player))
    return bool(forget or restore or abandon) or me is not None


def _opened(names: Names, fits: Callable[[Entry], bool]) -> list[SaveFile]:
    """All of them before any is changed."""
    return [open_named(name, fits, only=True) for name in dict.fromkeys(names)]


def _listed(file: SaveFile) -> tuple[str, str]:
    """Its title, and its name for a command."""
    entry = next((game for game in saved_games()[0] if game.id == file.save.id), None)
    return (entry.title, str(entry.number)) if entry else (game_title(file.setup), quoted(str(file.path)))


def _done(screen: Screen, text: str, way_back: str) -> None:
    screen.show([Line(f"{text} " + _("Should you change your mind:")), Line(f"{program()} {way_back}", Kind.VERBATIM)])
