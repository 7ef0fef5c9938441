"""The options of `maurice history` that change it."""

from referee.cli.games import open_named
from referee.locale import _
from referee.seeds import given_player
from referee.storage import log
from referee.storage.history import saved_games
from referee.storage.save_file import SaveFile
from referee.terminal.screen import Screen
from referee.terminal.shell import program, quoted
from referee.words import history as words
from referee.words.lines import Kind, Line
from referee.words.setup import game_title


def amend(screen: Screen, forget: str | None, restore: str | None, abandon: str | None, me: str | None) -> bool:
    """Whether any was given."""
    if forget is not None:
        file = open_named(forget, lambda game: not game.forgotten, only=True)
        log.set_forgotten(file.save.id, True)
        title, name = _listed(file)
        _done(screen, words.forgotten(title), f"history --restore {name}")
    if restore is not None:
        file = open_named(restore, lambda game: game.forgotten, only=True)
        log.set_forgotten(file.save.id, False)
        screen.say(words.restored(_listed(file)[0]))
    if abandon is not None:
        file = open_named(abandon, lambda game: game.is_under_way, only=True)
        file.abandon()
        title, name = _listed(file)
        _done(screen, words.abandoned(title), f"resume {name}")
    if me is not None:
        log.set_owner(player := given_player(me))
        screen.say(words.whose_records(player))
    return any(option is not None for option in (forget, restore, abandon, me))


def _listed(file: SaveFile) -> tuple[str, str]:
    """Its title, and its name for a command."""
    entry = next((game for game in saved_games()[0] if game.id == file.save.id), None)
    return (entry.title, str(entry.number)) if entry else (game_title(file.setup), quoted(str(file.path)))


def _done(screen: Screen, text: str, way_back: str) -> None:
    screen.show([Line(f"{text} " + _("Should you change your mind:")), Line(f"{program()} {way_back}", Kind.VERBATIM)])
