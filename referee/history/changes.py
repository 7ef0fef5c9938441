"""Starting a game, and changing the history: a game's player, whether it counts, its copy, and the owner's name."""

from contextlib import suppress
from operator import attrgetter
from pathlib import Path

from referee.errors import UserFacingError
from referee.history.entries import HistoryEntry, digest_of
from referee.history.games import History, load_history
from referee.history.owner import read_owner, write_owner
from referee.storage import text_files
from referee.storage.atomic_files import write_atomically
from referee.storage.locks import locked
from referee.storage.save_file import SaveFile, save_error
from referee.storage.save_format import Save
from referee.words.saving import not_changed_text, recover_first_text


def start_game(save: Save, path: Path | None = None) -> SaveFile:
    """Write a new game's first save. With no name, it gets the owner's, since it may one day be sent by itself."""
    with suppress(UserFacingError, OSError):  # A game can be played without the data folder.
        owner = read_owner() or load_history().owner
        if not save.table.setup.player:
            save = save._replace(table=save.table.played_by(owner.name))
        write_owner(owner)
    return SaveFile.create(save, path)


def prepare_to_resume(file: SaveFile) -> SaveFile:
    """Prepare a save file to be played on: if it is an old save of the owner's, its next write will upgrade it."""
    if file.save.labels.old_marks and (game := load_history().game(file.save.id)) and game.is_mine:
        for copy in game.every_copy:
            if Path(copy.file).resolve() == file.path.resolve():
                labels = copy.labels._replace(old_marks=None)
                file.save = file.save._replace(table=file.save.table.played_by(copy.player), labels=labels)
    return file


def write_changes(history: History, games: list[HistoryEntry]) -> None:
    """Write each game's player and labels into all of its files.

    Raises UserFacingError, once it has done what it can.
    """
    with suppress(UserFacingError):  # An owner who was worked out from the games must not change with them.
        write_owner(read_owner() or history.owner)
    # Old saves tell namesakes apart by who played first, so one cannot be upgraded without the others.
    changed_ids = {game.id for game in games}
    old = [game for game in history.games if game.labels.old_marks and not game.is_mine]
    also_upgraded = (
        [game for game in old if game.id not in changed_ids] if any(g.id in changed_ids for g in old) else []
    )
    errors = []
    for game in sorted([*games, *also_upgraded], key=attrgetter("number"), reverse=True):
        try:
            _write_copies(game)
        except UserFacingError as error:
            errors += [error] if game.id in changed_ids else []
    if errors:
        raise errors[0]


def _write_copies(game: HistoryEntry) -> None:
    """Write a game's player and labels into the copy that counts, then into each other copy that can be written."""
    _overwrite(game.with_labels(spare=False))
    for copy in game.copies:
        with suppress(UserFacingError):  # It may be on a disk that cannot be written to.
            if copy.file != game.file:
                is_spare = copy.labels.spare or copy.fingerprint != game.fingerprint
                _overwrite(copy.with_player(game.player).with_labels(forgotten=game.forgotten, spare=is_spare))


def _overwrite(copy: HistoryEntry) -> None:
    """Replace a save's file. Raises UserFacingError if it is damaged, or has changed since the history read it."""
    if copy.fault:
        raise UserFacingError(recover_first_text(copy.file, copy.fault))
    path = Path(copy.file)
    try:
        with locked(path):
            if digest_of(text_files.read_bytes(path)) != copy.digest:
                raise UserFacingError(not_changed_text())
            write_atomically(path, copy.save_data())
    except OSError as error:
        raise save_error(path, error) from None


def set_forgotten(history: History, game: HistoryEntry, forgotten: bool) -> None:
    """Leave a game out of the records, or put it back."""
    if game.forgotten != forgotten:
        write_changes(history, [game._replace(labels=game.labels.changed_now()._replace(forgotten=forgotten))])


def choose_copy(history: History, game: HistoryEntry, copy: HistoryEntry) -> None:
    """Make one copy of a game count. The others stay, and can be chosen later."""
    chosen = copy.with_player(game.player).with_labels(forgotten=game.forgotten)
    write_changes(history, [chosen._replace(copies=game.copies)])


def set_player(history: History, games: list[HistoryEntry], name: str | None) -> None:
    """Give games to a player, or with no name to the owner."""
    if history.is_me(name):
        write_changes(history, [game.with_player(history.owner.name).with_labels(received=False) for game in games])
    else:
        write_changes(history, [game.with_player(name) for game in games])


def set_my_name(history: History, name: str | None, is_handover: bool = False, namesake: str | None = None) -> None:
    """Change the owner's name. Their games take it too, unless this is a handover: they then all get the old name.

    Games that already bear the new name become the owner's, unless `namesake` gives another name for their player.
    """
    old = history.owner.name
    games = [game.with_player(old if is_handover else name) for game in history.my_games]
    for game in history.games_of_another(name):
        games.append(game.with_player(namesake) if namesake else game.with_labels(received=False))
    write_owner(read_owner() or history.owner)  # Nothing is renamed unless the name can be written too.
    with suppress(UserFacingError):  # A save that cannot be written to keeps the name that it has.
        write_changes(history, games)
    write_owner(history.owner._replace(name=name))
