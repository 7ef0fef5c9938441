"""What a player is offered once a game is over."""

from typing import NamedTuple

from referee.history.climb import proposed_level
from referee.history.games import History
from referee.history.records import my_games
from referee.links import for_a_friend
from referee.rules.setup import Mode, Setup
from referee.seeds import is_daily
from referee.storage.save_format import Save
from referee.words.ladder import next_game_title


class Afterwards(NamedTuple):
    rematch: Setup | None  # on the same deal, if it can be dealt again
    next: Setup  # It has no seed yet.
    next_title: str


def afterwards(history: History, save: Save) -> Afterwards:
    """A guest of this device climbs by their own games."""
    setup, entry = save.table.setup, history.game(save.id)
    who = entry.player if entry and entry.player.is_local else None
    games = [game for game in history.games if game.player == who] if who and who.is_guest else my_games(history.games)
    player, level = setup.player if who else None, proposed_level(games)
    mode = Mode.DEALT if setup.mode is Mode.RECORDED else setup.mode
    again = for_a_friend(setup, save.table.view)
    return Afterwards(
        again and again._replace(player=player),
        Setup(mode, level, None, setup.house_rules, player=player),
        next_game_title(None if is_daily(setup.seed) else setup.level, level),
    )
