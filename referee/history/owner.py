"""Who plays a game that begins or goes on here, and whose device this is."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from referee.errors import Problem
from referee.history import log
from referee.history.games import History
from referee.history.log import OWNER, Matter
from referee.history.players import Players, is_same_name
from referee.storage.marks import Marks
from referee.storage.save_file import SaveFile
from referee.table.table import Table


def start_game(table: Table, path: Path | None = None, started: datetime | None = None) -> SaveFile:
    """A game with no name is the owner's, and bears their name, since its save may one day be sent alone."""
    players = Players(log.with_a_key())
    name, said = table.setup.player, players.said(Matter.ME, OWNER)
    if not name and said and said.at:  # A name from format 1 of the log was only a guess.
        table = table.played_by(players.owner)
    is_guest = bool(name) and not is_same_name(name, players.owner)
    return SaveFile.start(table, path, Marks(players.log.key, is_guest), started)


def take_up(file: SaveFile) -> SaveFile:
    """Should someone else's game be changed here, its save will say so, and will not change their records."""
    with suppress(Problem):  # The history tells of a log that cannot be read.
        is_local = Players(log.Log.read()).player(file.save.marks, file.setup.player).is_local
        file.save = file.save._replace(marks=file.save.marks._replace(hand="" if is_local else log.with_a_key().key))
    return file


def may_be_the_owner(players: Players, name: str | None) -> bool:
    """Whether to ask. Nothing is guessed, since the first name given may well be a friend's."""
    return bool(name) and not players.is_owned and not players.is_a_known_guest(name or "")


def likely_owner(history: History) -> str | None:
    """The name to ask about, if any."""
    here = (game for game in history.games if game.marks.history in history.players.mine or game.player.is_local)
    return next((game.setup.player for game in here if may_be_the_owner(history.players, game.setup.player)), None)
