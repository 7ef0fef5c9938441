"""A player's records at each level."""

from itertools import groupby
from typing import NamedTuple

from referee.history.entries import HistoryEntry
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.scoring import Outcome
from referee.words.history import level_and_rules


class LevelRecord(NamedTuple):
    """A player's totals at one level. A game with its scoring skipped is played, but leaves a streak as it was."""

    level: Level
    house_rules: frozenset[HouseRule]
    played: int
    wins: int
    draws: int
    losses: int
    best_score: int | None
    streak: int
    best_streak: int

    @property
    def row(self) -> list[str]:
        """The cells that go under `words.history.record_header`."""
        best = "" if self.best_score is None else f"{self.best_score}F"
        return [level_and_rules(self.level, self.house_rules), *map(str, self[2:6]), best, *map(str, self[7:])]


def counted_games(games: list[HistoryEntry]) -> list[HistoryEntry]:
    """Return all games but tutorials, forgotten games and later tries, in the order in which they ended."""
    counted = (game for game in games if not (game.setup.tutorial or game.forgotten or game.is_later_try))
    return sorted(counted, key=lambda game: game.ended or game.played)


def records_of(games: list[HistoryEntry]) -> list[LevelRecord]:
    """Return one player's totals for each level and set of house rules that they have finished a game at."""
    by_level: dict[object, list[HistoryEntry]] = {}
    for game in (game for game in counted_games(games) if game.finished):
        level = game.setup.level
        is_named = level.name not in (*LEVELS, "custom")  # Its record follows it through a change of name.
        by_level.setdefault((level.columns if is_named else level, game.setup.house_rules), []).append(game)
    return list(map(_tally_record, by_level.values()))


def _tally_record(games: list[HistoryEntry]) -> LevelRecord:
    """Total up some finished games that share a level and house rules."""
    outcomes = [game.result.outcome for game in games if game.result]
    runs = [len(list(run)) if outcome is Outcome.WIN else 0 for outcome, run in groupby(outcomes)] or [0]
    best = max((game.money for game in games if game.money is not None), default=None)
    wins, draws, losses = (outcomes.count(outcome) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    setup = games[-1].setup
    return LevelRecord(setup.level, setup.house_rules, len(games), wins, draws, losses, best, runs[-1], max(runs))
