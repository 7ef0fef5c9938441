"""The ranking of players who played the same deals, compared deal by deal as in duplicate bridge."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Result, ResultReason
from referee.rules.setup import Mode

BEATEN, TIED = 2, 1  # points, for each other player of the deal
MISSED = 0.4  # the most that a deal not played is worth


class SharedDeal(NamedTuple):
    """A deal with its level and house rules, which games must share to be compared. `name` is a seed or deck code."""

    name: str
    level: Level
    house_rules: frozenset[HouseRule]


class Attempt(NamedTuple):
    """One player's game on one deal. `money` is None if the game did not reach its scoring."""

    player: str
    deal: SharedDeal
    mode: Mode
    result: Result | None
    money: int | None
    maurice: int
    is_under_way: bool = False
    has_begun: bool = True  # Its player has seen a card.
    is_withdrawn: bool = False

    @property
    def margin(self) -> int | None:
        """The player's money minus Maurice's score, or None if the game did not reach its scoring."""
        return None if self.money is None else self.money - self.maurice

    @property
    def merit(self) -> tuple[int, int]:
        """The key by which attempts at a deal are compared; higher is better.

        Among games that money decided, the margin also puts a win above a draw, and a draw above a loss.
        """
        if self.result is None or self.margin is None:
            return 0, 0
        return 1 + (self.result.reason is ResultReason.MONEY), self.margin


class ScoredAttempt(NamedTuple):
    """An attempt with its ranking points. `share` is of the most points possible; None if nobody else played."""

    attempt: Attempt
    points: int
    share: float | None


class PlayerStanding(NamedTuple):
    """One player's row in a ranking. `score` is from 0 to 1, or None for a player who shares no deal."""

    place: int
    name: str
    score: float | None
    points: int
    games: int
    wins: int
    draws: int
    losses: int
    missed: int


class Ranking(NamedTuple):
    """The players in order, the results of each deal, and the attempts that were not counted."""

    players: list[PlayerStanding]  # the best first
    deals: dict[SharedDeal, list[ScoredAttempt]]  # in each, the best first
    second_tries: list[Attempt]
    under_way: list[Attempt]
    withdrawn: list[Attempt]


def rank_players(attempts: Iterable[Attempt], others: Iterable[str] = ()) -> Ranking:
    """Rank the players by their attempts, which must be given oldest first.

    Only a player's first attempt at a deal counts. `others` are further players, listed with no score.
    """
    tries: dict[tuple[SharedDeal, str], list[Attempt]] = {}
    withdrawn, second_tries, under_way = list[Attempt](), list[Attempt](), list[Attempt]()
    for attempt in attempts:
        (withdrawn if attempt.is_withdrawn else tries.setdefault((attempt.deal, attempt.player), [])).append(attempt)
    firsts: dict[SharedDeal, list[Attempt]] = {}
    for (deal, _player), player_tries in tries.items():
        first, *later = [attempt for attempt in player_tries if attempt.has_begun] or player_tries[-1:]
        if first.is_under_way and not later:
            under_way.append(first)
        else:  # A game that was left for a later one still counts as the first try, although it has no score.
            firsts.setdefault(deal, []).append(first)
            second_tries += later
    deals = {deal: _award_points(deal_attempts) for deal, deal_attempts in firsts.items()}
    by_player: dict[str, list[ScoredAttempt]] = {name: [] for name in others}
    for scored in (scored for deal_attempts in deals.values() for scored in deal_attempts):
        by_player.setdefault(scored.attempt.player, []).append(scored)
    compared = sum(len(deal_attempts) > 1 for deal_attempts in deals.values())
    players = [_player_standing(name, games, compared) for name, games in by_player.items()]
    players.sort(key=lambda player: (_sort_key(player), player.name.casefold()))
    places = {_sort_key(player): place for place, player in reversed(list(enumerate(players, 1)))}
    players = [player._replace(place=places[_sort_key(player)]) for player in players]
    return Ranking(players, deals, second_tries, under_way, withdrawn)


def _award_points(attempts: list[Attempt]) -> list[ScoredAttempt]:
    """Award points to the attempts at one deal, and return them best first."""
    merits, scored = sorted(attempt.merit for attempt in attempts), []
    for attempt in sorted(attempts, key=lambda attempt: attempt.merit, reverse=True):
        own_merit, others = attempt.merit, len(attempts) - 1
        beaten = bisect_left(merits, own_merit)
        points = BEATEN * beaten + TIED * (bisect_right(merits, own_merit) - beaten - 1)
        scored.append(ScoredAttempt(attempt, points, points / (BEATEN * others) if others else None))
    return scored


def _player_standing(name: str, games: list[ScoredAttempt], compared: int) -> PlayerStanding:
    """Total a player's results over the `compared` deals that several people played. The place is left at 0."""
    shares = [game.share for game in games if game.share is not None]
    missed, score = compared - len(shares), None
    if shares:
        score = round((sum(shares) + missed * min(MISSED, sum(shares) / len(shares))) / compared, 6)
    outcomes = [game.attempt.result.outcome for game in games if game.attempt.result]
    wins, draws, losses = map(outcomes.count, (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return PlayerStanding(0, name, score, sum(game.points for game in games), len(games), wins, draws, losses, missed)


def _sort_key(player: PlayerStanding) -> tuple[float, int]:
    """Return the key that sorts players best first: by score, then by wins."""
    return 1 if player.score is None else -player.score, -player.wins
