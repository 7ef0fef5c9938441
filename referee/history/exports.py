"""The whole history as one ZIP file: the log, the player's own levels, and each game as an ordinary save."""

import os
from collections.abc import Iterator
from datetime import UTC, date, datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from referee import limits
from referee.errors import Problem
from referee.history import log
from referee.history.copies import furthest, replaces, with_last_word
from referee.history.entries import Entry
from referee.history.games import History
from referee.history.log import Log, key_of
from referee.history.parcels import Post
from referee.history.players import Players, made_up_key
from referee.locale import _
from referee.storage.level_file import level_data
from referee.storage.own_levels import FOLDER, own_levels
from referee.storage.save_file import name_of
from referee.storage.whole_files import write_or_explain
from referee.words.history import no_games
from referee.words.text import slug
from referee.words.transfer import too_many_games

SEVERAL = 3  # finished games that are in no export, from which a backup is offered


def export_name() -> str:
    return f"maurice-{date.today()}.zip"


def exported(history: History) -> bytes:
    """The same history always gives the same bytes. Raises Problem rather than give what an import would refuse."""
    levels = own_levels().levels
    if not (history.games or levels):
        raise Problem(no_games())
    own = _own_log(history)
    players, archive, size, names = Players(own), BytesIO(), 0, set[str]()
    with ZipFile(archive, "w") as packed:
        packed.writestr(ZipInfo(log.FILE), Log(own.key).hearing(own.facts).data, ZIP_DEFLATED)
        for number, level in enumerate(levels, 1):
            packed.writestr(ZipInfo(f"{FOLDER}/{number}-{slug(level.name)}.toml"), level_data(level), ZIP_DEFLATED)
        for game in history.games:
            for copy in _to_export(game, players):
                name, data = name_of(copy.started, copy.setup), copy.save_data()
                name = f"{name}-{key_of(f'{copy.id} {len(names)}')}" if name in names else name
                packed.writestr(ZipInfo(f"{name}.json", _stamp(copy.started)), data, ZIP_DEFLATED)
                names.add(name)
                size += len(data)
                if len(names) > limits.SAVES or size > limits.UNPACKED:
                    raise _too_large()
    if archive.tell() > limits.IMPORT:
        raise _too_large()
    return archive.getvalue()


def exported_alone(history: History, game: Entry) -> bytes:
    """It bears its player's name, which no log comes with it to give."""
    signed = Players(_own_log(history)).signed(game)
    return signed.marked(signed.marks, game.player.name).save_data()


def _own_log(history: History) -> Log:
    own = log.with_a_key()
    return own._replace(key=own.key or made_up_key(history.games[0])) if history.games else own


def _stamp(moment: datetime) -> tuple[int, int, int, int, int, int]:
    """A ZIP file knows few years."""
    return min(max(moment.year, 1980), 2100), moment.month, moment.day, moment.hour, moment.minute, 0


def _to_export(game: Entry, players: Players) -> Iterator[Entry]:
    by_hand: dict[tuple[str, str], list[Entry]] = {}
    for copy in map(players.signed, game.every_copy):
        by_hand.setdefault(copy.marks.hands, []).append(copy)
    for _hand, copies in sorted(by_hand.items()):
        yield from (with_last_word(copy, copies) for copy in furthest(copies))


def _too_large() -> Problem:
    return Problem(too_many_games() + " " + _("For a backup of so many, copy the folder of the games."))


def write_export(history: History, path: Path) -> None:
    """The only file that it replaces is an export whose games and levels are all in this one."""
    data, is_new = exported(history), not os.path.lexists(path)
    if not is_new and os.path.isfile(path) and path.stat().st_size and not _is_outdated(path, history):
        message = _("{path} already exists, and holds more than this history does. Choose another name.")
        raise Problem(message.format(path=path))
    write_or_explain(path, data, is_new)


def _is_outdated(path: Path, history: History) -> bool:
    (post := Post()).read_path(path)
    parcels, known = list(post.parcels()), {game.id: game.every_copy for game in history.games}
    if not {level.columns for level in post.levels} <= {level.columns for level in own_levels().levels}:
        return False
    if post.refusals or len(parcels) != 1 or not parcels[0].sender:
        return False
    with ZipFile(path) as archive:
        names = archive.namelist()
    is_only_games = len(names) <= len(parcels[0].games) + len(post.levels) + (log.FILE in names)
    return is_only_games and all(_is_held(game, known.get(game.id, ())) for game in parcels[0].games)


def _is_held(game: Entry, copies: tuple[Entry, ...]) -> bool:
    return any(copy.line == game.line or replaces(copy, game) for copy in copies if not copy.fault)


def note_export(moment: int) -> None:
    """`moment` is when the history was read for it."""
    log.change(lambda known: known._replace(exported=max(known.exported, moment)))


def last_export(history: History) -> datetime | None:
    moment = history.players.log.exported
    return datetime.fromtimestamp(moment / 10**6, UTC).astimezone() if moment else None


def not_exported(history: History) -> int:
    """How many games were finished on this device since. Those from elsewhere came in a file."""
    own = history.players.log
    here = (game for game in history.games if game.finished and game.marks.history in ("", own.key))
    return sum(game.played_at > own.exported for game in here if not game.setup.tutorial)
