"""The deal of the day, which a player plays once: any game on it after their first is a later try."""

from referee.history.entries import HistoryEntry
from referee.history.names import NameSet
from referee.rules.setup import Setup
from referee.seeds import is_daily


def with_later_tries_marked(games: list[HistoryEntry]) -> list[HistoryEntry]:
    """Mark each game, given from the oldest, whose player had already seen a card of that day's deal."""
    names, seen, marked = NameSet(), set[object](), []
    for game in games:
        if is_daily(game.setup.seed):
            player = None if game.is_mine else names.add(game.player or "")
            deal = (player, game.setup.seed, game.setup.level.columns)
            marked.append(game._replace(is_later_try=deal in seen))
            seen.update([deal] if game.round else [])
        else:
            marked.append(game)
    return marked


def game_on_deal(games: list[HistoryEntry], setup: Setup) -> HistoryEntry | None:
    """Return which of a player's games on a setup's deal to open: the latest that is under way, or else their first."""
    tries = [game for game in games if (game.setup.seed, game.setup.level.columns) == (setup.seed, setup.level.columns)]
    under_way = [game for game in reversed(tries) if game.is_under_way]
    return next(iter(under_way or [game for game in tries if game.round]), None)
