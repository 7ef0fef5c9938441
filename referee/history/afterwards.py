"""What a player is offered once a game is over."""

from typing import NamedTuple

from referee.history.climb import proposed_level
from referee.history.games import History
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
    is_a_guest_s = entry is not None and entry.player.is_local and entry.player.is_guest
    own = [
        game for game in history.games if (game.player == entry.player if entry and is_a_guest_s else game.player.is_me)
    ]
    player, level = setup.player if entry and entry.player.is_local else None, proposed_level(own)
    mode = Mode.DEALT if setup.mode is Mode.RECORDED else setup.mode
    again = for_a_friend(setup, save.table.view)
    return Afterwards(
        again and again._replace(player=player),
        Setup(mode, level, None, setup.house_rules, player=player),
        next_game_title(None if is_daily(setup.seed) else setup.level, level),
    )
