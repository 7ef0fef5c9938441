"""Players compared deal by deal, as in duplicate bridge."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from typing import NamedTuple

from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.scoring import Outcome, Reason, Result
from referee.rules.setup import Mode

BEATEN, TIED = 2, 1  # points, for each other player of the deal
MISSED = 0.4  # the most that a deal not played is worth


class SharedDeal(NamedTuple):
    """Games are compared only if all of this is the same. `name` is a seed, or a deck's code."""

    name: str
    level: Level
    house_rules: frozenset[HouseRule]


class Attempt(NamedTuple):
    """`money` is None if it did not come to a count."""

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
        return None if self.money is None else self.money - self.maurice

    @property
    def merit(self) -> tuple[int, int]:
        """Among games that money decided, the margin also puts a win above a draw, and a draw above a loss."""
        if self.result is None or self.margin is None:
            return 0, 0
        return 1 + (self.result.reason is Reason.MONEY), self.margin


class Scored(NamedTuple):
    """`share` is of the most points that the deal could give; None if nobody else played it."""

    attempt: Attempt
    points: int
    share: float | None


class Standing(NamedTuple):
    """`score` is from 0 to 1, or None for a player who shares no deal."""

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
    players: list[Standing]  # the best first
    deals: dict[SharedDeal, list[Scored]]  # in each, the best first
    second_tries: list[Attempt]
    under_way: list[Attempt]
    withdrawn: list[Attempt]


def ranked(attempts: Iterable[Attempt], others: Iterable[str] = ()) -> Ranking:
    """Give the attempts from the oldest: only a player's first at a deal counts. `others` are listed with no score."""
    tries: dict[tuple[SharedDeal, str], list[Attempt]] = {}
    withdrawn, second_tries, under_way = list[Attempt](), list[Attempt](), list[Attempt]()
    for attempt in attempts:
        (withdrawn if attempt.is_withdrawn else tries.setdefault((attempt.deal, attempt.player), [])).append(attempt)
    firsts: dict[SharedDeal, list[Attempt]] = {}
    for (deal, _player), own in tries.items():
        first, *later = [attempt for attempt in own if attempt.has_begun] or own[-1:]
        if first.is_under_way and not later:
            under_way.append(first)
        else:  # A game that was left for another was a try, and it came to no count.
            firsts.setdefault(deal, []).append(first)
            second_tries += later
    deals = {deal: _scored(each) for deal, each in firsts.items()}
    by_player: dict[str, list[Scored]] = {name: [] for name in others}
    for scored in (scored for each in deals.values() for scored in each):
        by_player.setdefault(scored.attempt.player, []).append(scored)
    compared = sum(len(each) > 1 for each in deals.values())
    players = [_standing(name, games, compared) for name, games in by_player.items()]
    players.sort(key=lambda player: (_order(player), player.name.casefold()))
    places = {_order(player): place for place, player in reversed(list(enumerate(players, 1)))}
    players = [player._replace(place=places[_order(player)]) for player in players]
    return Ranking(players, deals, second_tries, under_way, withdrawn)


def _scored(attempts: list[Attempt]) -> list[Scored]:
    merits, scored = sorted(attempt.merit for attempt in attempts), []
    for attempt in sorted(attempts, key=lambda attempt: attempt.merit, reverse=True):
        own, others = attempt.merit, len(attempts) - 1
        beaten = bisect_left(merits, own)
        points = BEATEN * beaten + TIED * (bisect_right(merits, own) - beaten - 1)
        scored.append(Scored(attempt, points, points / (BEATEN * others) if others else None))
    return scored


def _standing(name: str, games: list[Scored], compared: int) -> Standing:
    shares = [game.share for game in games if game.share is not None]
    missed, score = compared - len(shares), None
    if shares:
        score = round((sum(shares) + missed * min(MISSED, sum(shares) / len(shares))) / compared, 6)
    outcomes = [game.attempt.result.outcome for game in games if game.attempt.result]
    wins, draws, losses = map(outcomes.count, (Outcome.WIN, Outcome.DRAW, Outcome.LOSS))
    return Standing(0, name, score, sum(game.points for game in games), len(games), wins, draws, losses, missed)


def _order(player: Standing) -> tuple[float, int]:
    return 1 if player.score is None else -player.score, -player.wins
