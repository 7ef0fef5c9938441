"""Where a player stands on the ladder, and which game to offer them next."""

from typing import NamedTuple

from referee.history.entries import HistoryEntry
from referee.history.games import History
from referee.history.records import counted_games
from referee.links.writing import shareable_setup
from referee.rules.ladder_levels import LADDER_LEVELS, LadderLevel, is_named_by_player, matching_ladder_level
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, ResultReason
from referee.rules.setup import Mode, Setup
from referee.seeds import is_daily
from referee.storage.own_levels import own_levels
from referee.storage.save_format import Save
from referee.words import ladder as words
from referee.words.lines import Bar, Block

_GAMES_CHARTED = 20  # games


class LadderProgress(NamedTuple):
    """A player's progress on the ladder, by the levels' numbers."""

    beaten: frozenset[int] = frozenset()  # by the usual rules
    beaten_with_house_rules: frozenset[int] = frozenset()  # and never without
    next: LadderLevel = LADDER_LEVELS[0]

    def mark(self, level: LadderLevel) -> str:
        """Return the note beside a level that the player has beaten, or an empty string."""
        return words.beaten_label(level.number in self.beaten, level.number in self.beaten_with_house_rules)


def ladder_progress(games: list[HistoryEntry]) -> LadderProgress:
    """Return the progress that one player's games show.

    The deal of the day is not at a level of their choosing, so it does not move them.
    """
    played = [
        (level, game) for game in _games_with_a_result(games) if (level := matching_ladder_level(game.setup.level))
    ]
    won = [(level.number, game) for level, game in played if game.result and game.result.outcome is Outcome.WIN]
    beaten = frozenset(number for number, game in won if not game.setup.house_rules)
    steps = [(level, game) for level, game in played if not is_daily(game.setup.seed)]
    ever_beaten = frozenset(number for number, _game in won)
    return LadderProgress(beaten, ever_beaten - beaten, _level_after(steps, max(ever_beaten, default=0)))


def _games_with_a_result(games: list[HistoryEntry]) -> list[HistoryEntry]:
    return [game for game in counted_games(games) if game.result]


def _level_after(steps: list[tuple[LadderLevel, HistoryEntry]], best_beaten: int) -> LadderLevel:
    """Return the level to propose after these games, given the number of the best one beaten, or 0.

    It is one up after a win, and one down after two clear defeats in a row at one level. After any clear defeat, it
    is at most one above the best beaten.
    """
    if not steps:
        return LADDER_LEVELS[0]
    last_level, last = steps[-1]
    number = last_level.number
    if last.result and last.result.outcome is Outcome.WIN:
        number = min(number + 1, len(LADDER_LEVELS))
    elif _is_a_clear_defeat(last):
        is_second = sum(level == last_level and _is_a_clear_defeat(game) for level, game in steps[-2:]) == 2
        number = max(1, min(number - is_second, best_beaten + 1))
    return LADDER_LEVELS[number - 1]


def _is_a_clear_defeat(game: HistoryEntry) -> bool:
    """Check whether a game was lost by a wide margin, or by anything but money."""
    assert game.result
    return game.result.reason is not ResultReason.MONEY or game.maurice - (game.money or 0) > words.CLOSE_DEFEAT_MARGIN


def proposed_level(games: list[HistoryEntry]) -> Level:
    """Return the ladder's next level, or the last game's again if it was off the ladder or is still undecided."""
    chosen, progress = [game for game in counted_games(games) if not is_daily(game.setup.seed)], ladder_progress(games)
    if not chosen:
        return progress.next.level
    last = chosen[-1]
    level, on_ladder = last.setup.level, matching_ladder_level(last.setup.level)
    if on_ladder and (last.result or on_ladder.number in progress.beaten | progress.beaten_with_house_rules):
        return progress.next.level
    if on_ladder or not is_named_by_player(level):
        return level
    return own_levels().current_form_of(level) or progress.next.level


def recent_margins_chart(games: list[HistoryEntry]) -> list[Block]:
    """Return a chart of the player's margin in the latest games that were scored. One game makes no chart."""
    counted = [
        (game.number, game.money - game.maurice) for game in _games_with_a_result(games) if game.money is not None
    ]
    return words.margin_chart(
        [Bar(str(number), margin) for number, margin in counted[-_GAMES_CHARTED:]] if counted[1:] else []
    )


class OfferedNextGames(NamedTuple):
    """What a player is offered once a game is over."""

    rematch: Setup | None  # on the same deal, if it can be dealt again
    next: Setup  # It has no seed yet.
    next_title: str


def next_games(history: History, save: Save) -> OfferedNextGames:
    """Return the games to offer after this one. A guest is offered the level that their own games lead to."""
    setup, entry = save.table.setup, history.game(save.id)
    player = entry.player if entry and entry.is_played_here else None
    level = proposed_level(history.games_of(player))
    mode = Mode.DEALT if setup.mode is Mode.RECORDED else setup.mode
    again = shareable_setup(setup, save.table.view)
    return OfferedNextGames(
        again and again._replace(player=player),
        Setup(mode, level, None, setup.house_rules, player=player),
        words.next_game_title(None if is_daily(setup.seed) else setup.level, level),
    )
