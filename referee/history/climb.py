"""Where a player stands on the ladder, and how their games have gone."""

from typing import NamedTuple

from referee.history.entries import Entry
from referee.history.records import last_touched, that_count
from referee.rules.levels import Level
from referee.rules.rungs import RUNGS, Rung, is_own, rung_like
from referee.rules.scoring import Outcome, Reason
from referee.seeds import is_daily
from referee.storage.own_levels import own_levels
from referee.words import ladder as words
from referee.words.lines import Bar, Block

_CHARTED = 20  # games


class Climb(NamedTuple):
    """`beaten` are the numbers of the rungs won by the usual rules, and `bent` those won only with house rules."""

    beaten: frozenset[int] = frozenset()
    bent: frozenset[int] = frozenset()
    next: Rung = RUNGS[0]

    def mark(self, rung: Rung) -> str:
        return words.mark(rung.number in self.beaten, rung.number in self.bent)


def climb_of(games: list[Entry]) -> Climb:
    """The climb is read from one player's games.

    The deal of the day is not at a level of their choosing, so it does not move them.
    """
    played = [(rung, game) for game in _decided(games) if (rung := rung_like(game.setup.level))]
    won = [(rung.number, game) for rung, game in played if game.result and game.result.outcome is Outcome.WIN]
    beaten = frozenset(number for number, game in won if not game.setup.house_rules)
    steps = [(rung, game) for rung, game in played if not is_daily(game.setup.seed)]
    return Climb(beaten, frozenset(number for number, _game in won) - beaten, _next(steps))


def _decided(games: list[Entry]) -> list[Entry]:
    return [game for game in that_count(games) if game.result]


def _next(steps: list[tuple[Rung, Entry]]) -> Rung:
    """A player goes up after a win, and down after two clear defeats in a row on one rung."""
    if not steps:
        return RUNGS[0]
    rung, last = steps[-1]
    if last.result and last.result.outcome is Outcome.WIN:
        return RUNGS[min(rung.number, len(RUNGS) - 1)]
    if sum(at == rung and _is_a_clear_defeat(game) for at, game in steps[-2:]) == 2:
        return RUNGS[max(rung.number - 2, 0)]
    return rung


def _is_a_clear_defeat(game: Entry) -> bool:
    assert game.result
    return game.result.reason is not Reason.MONEY or game.maurice - (game.money or 0) > words.CLOSE


def proposed_level(games: list[Entry]) -> Level:
    """The next rung; or the last game's level again, if it was off the ladder or is still to be decided."""
    chosen = (game for game in that_count(games) if not is_daily(game.setup.seed))
    last, climb = max(chosen, key=last_touched, default=None), climb_of(games)
    if last is None:
        return climb.next.level
    level, rung = last.setup.level, rung_like(last.setup.level)
    if rung and (last.result or rung.number in climb.beaten | climb.bent):
        return climb.next.level
    if rung or not is_own(level):
        return level
    # It may have been renamed since, or removed.
    alike = [own for own in own_levels().levels if own.columns == level.columns]
    return level if level in alike else next(iter(alike), climb.next.level)


def margins(games: list[Entry]) -> list[Block]:
    """A chart of the latest games that came to a count. One game makes no chart."""
    counted = [(game.number, game.money - game.maurice) for game in _decided(games) if game.money is not None]
    return words.margin_chart(
        [Bar(str(number), margin) for number, margin in counted[-_CHARTED:]] if counted[1:] else []
    )
