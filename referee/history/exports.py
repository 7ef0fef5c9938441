"""Exporting the whole history as one ZIP file: the owner's name, their own levels, and each game as a save."""

import os
from datetime import date, datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from referee import limits
from referee.errors import UserFacingError
from referee.history import owner
from referee.history.entries import HistoryEntry, short_hash
from referee.history.games import History
from referee.history.sources import ImportReader
from referee.locale import _
from referee.storage.atomic_files import write_or_explain
from referee.storage.level_file import level_data
from referee.storage.own_levels import FOLDER, own_levels
from referee.storage.save_file import save_file_stem
from referee.words import transfer as words
from referee.words.history import no_games_text
from referee.words.text import slug


def export_name(history: History) -> str:
    """Return the default file name of an export, with the owner's name and today's date."""
    return "-".join(filter(None, ["maurice", slug(history.owner.name or ""), f"{date.today()}.zip"]))


def export_history(history: History) -> bytes:
    """Return the history as a ZIP file, whose bytes are the same for the same history.

    Raises UserFacingError if an import would refuse it.
    """
    levels = own_levels().levels
    if not (history.games or levels):
        raise UserFacingError(no_games_text())
    archive, size, names = BytesIO(), 0, set[str]()
    with ZipFile(archive, "w") as packed:
        packed.writestr(ZipInfo(owner.FILE), owner.Owner(history.owner.name).encode(), ZIP_DEFLATED)
        for number, level in enumerate(levels, 1):
            packed.writestr(ZipInfo(f"{FOLDER}/{number}-{slug(level.name)}.toml"), level_data(level), ZIP_DEFLATED)
        for game in history.games:
            for copy in (game, *game.other_copies):
                name = save_file_stem(copy.started, copy.setup)
                name = f"{name}-{short_hash(f'{copy.id} {len(names)}')}" if name in names else name
                data = copy.with_player(game.player).with_labels(spare=copy is not game).save_data()
                packed.writestr(ZipInfo(f"{name}.json", _zip_time(copy.started)), data, ZIP_DEFLATED)
                names.add(name)
                size += len(data)
                if len(names) > limits.SAVES or size > limits.UNPACKED:
                    raise _too_large_error()
    if archive.tell() > limits.IMPORT:
        raise _too_large_error()
    return archive.getvalue()


def export_game(history: History, game: HistoryEntry) -> bytes:
    """Return one game's save. It bears its player's name, since no `owner.json` goes with it."""
    return game.with_player(game.player or history.owner.name).with_labels(spare=False).save_data()


def _zip_time(moment: datetime) -> tuple[int, int, int, int, int, int]:
    """Return a time as a ZIP file holds it, within the few years that the format knows."""
    return min(max(moment.year, 1980), 2100), moment.month, moment.day, moment.hour, moment.minute, 0


def _too_large_error() -> UserFacingError:
    return UserFacingError(
        words.too_many_games_text() + " " + _("For a backup of so many, copy the folder of the games.")
    )


def write_export(history: History, path: Path) -> None:
    """Write an export. The only file that it replaces is an export whose games are all in this history."""
    data, is_new = export_history(history), not os.path.lexists(path)
    if not is_new and os.path.isfile(path) and path.stat().st_size:
        _check_replaceable(path, history)
    write_or_explain(path, data, is_new)


def _check_replaceable(path: Path, history: History) -> None:
    """Raise UserFacingError unless the file is an export whose games are all in this history."""
    reader = ImportReader()
    reader.read_path(path)
    if not reader.is_one_export():
        raise UserFacingError(_("{path} already exists, and is not an export. Choose another name.").format(path=path))
    known_ids = {game.id for game in history.games}
    if missing := [game for source in reader.sources() for game in source.games if game.id not in known_ids]:
        raise UserFacingError(
            words.export_not_replaced_text(path, [(game.started.date(), game.setup) for game in missing])
        )


def note_export(history: History, moment: datetime) -> None:
    """Remember that an export was made of the history as it stood at that moment."""
    owner.write_owner(history.owner._replace(exported=max(history.owner.exported or moment, moment)))


def count_not_exported(history: History) -> int:
    """Return how many games have been finished here since the last export."""
    since = history.owner.exported
    finished = (game for game in history.games if game.finished and game.is_played_here and not game.setup.tutorial)
    return sum(since is None or game.played > since for game in finished)
