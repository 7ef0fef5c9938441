"""The records that a player's games make, and the players who have some."""

from collections import Counter
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from referee.history.entries import Entry, Player
from referee.history.games import History
from referee.history.players import UNKNOWN, is_same_name, spelling
from referee.rules.house_rules import HouseRule
from referee.rules.levels import LEVELS, Level
from referee.rules.scoring import Outcome
from referee.words.history import level_and_rules, namesake, unknown_player


class Record(NamedTuple):
    """A game whose count was skipped is played, but neither won nor lost, and leaves a streak as it was."""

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
        """The cells go under `words.history.record_header`."""
        best = "" if self.best_score is None else f"{self.best_score}F"
        return [level_and_rules(self.level, self.house_rules), *map(str, self[2:6]), best, *map(str, self[7:])]


class Friend(NamedTuple):
    """Anyone but the owner. `title` has a number where two share a name."""

    title: str
    name: str | None
    games: list[Entry]


def my_games(games: list[Entry]) -> list[Entry]:
    return [game for game in games if game.player.is_me]


def friends(history: History) -> list[Friend]:
    """They are listed from the first to have played.

    Namesakes from two devices stay apart, unless I have given them that name.
    """
    games_by: dict[Player, list[Entry]] = {}
    for game in history.games:
        if not game.player.is_me:
            games_by.setdefault(game.player, []).append(game)
    persons: dict[tuple[str, str], list[Entry]] = {}
    first_owner: dict[str, str] = {}
    for player in sorted(games_by, key=lambda player: _goes_by_name(player, history)):
        name = spelling(player.name or "")
        first = first_owner.setdefault(name, player.history)
        person = first if name and _goes_by_name(player, history) else player.history
        persons.setdefault((name, person), []).extend(games_by[player])
    seen, found = Counter([spelling(history.players.owner)] if history.players.owner else []), []
    for games in sorted(
        (sorted(games, key=attrgetter("number")) for games in persons.values()), key=lambda games: games[0].number
    ):
        given = games[0].player.name
        seen[spelling(given or "")] += 1
        found.append(Friend(namesake(given or unknown_player(), seen[spelling(given or "")]), given, games))
    return found


def _goes_by_name(player: Player, history: History) -> bool:
    return player.is_local or player.history == UNKNOWN or history.players.was_named_here(player)


def friend_of(history: History, game: Entry) -> Friend | None:
    """Whoever played it, unless I did."""
    return next((friend for friend in friends(history) if any(each.id == game.id for each in friend.games)), None)


def friend_called(history: History, title: str) -> Friend | None:
    known = friends(history)
    exact = (friend for friend in known if spelling(friend.title) == spelling(title))
    return next(exact, None) or next((friend for friend in known if is_same_name(friend.title, title)), None)


def last_touched(game: Entry) -> datetime:
    return game.ended or game.played


def that_count(games: list[Entry]) -> list[Entry]:
    """All but lessons and forgotten games, in the order in which they ended."""
    return sorted((game for game in games if not (game.setup.tutorial or game.forgotten)), key=last_touched)


def records(games: list[Entry]) -> list[Record]:
    """These are the records of one player's games."""
    by_level: dict[object, list[Entry]] = {}
    for game in (game for game in that_count(games) if game.finished):
        level = game.setup.level
        is_named = level.name not in (*LEVELS, "custom")  # Its record follows it through a change of name.
        by_level.setdefault((level.columns if is_named else level, game.setup.house_rules), []).append(game)
    return [_record(ends[-1].setup.level, ends[-1].setup.house_rules, ends) for ends in by_level.values()]


def _record(level: Level, house_rules: frozenset[HouseRule], ends: list[Entry]) -> Record:
    outcomes = [end.result.outcome for end in ends if end.result]
    runs = [len(list(run)) if outcome is Outcome.WIN else 0 for outcome, run in groupby(outcomes)] or [0]
    best = max((end.money for end in ends if end.money is not None), default=None)
    wins, draws, losses = (outcomes.count(outcome) for outcome in (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return Record(level, house_rules, len(ends), wins, draws, losses, best, runs[-1], max(runs))
