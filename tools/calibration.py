"""Check the forecast against the strong bot's games, on seeds that its table was not measured on.

python -m tools.calibration
"""

import argparse
from functools import partial
from statistics import fmean
from typing import NamedTuple

from referee.lab.bots.strong import StrongBot
from referee.lab.standing import Standing, standing
from referee.lab.workers import cores, results_of
from referee.rules.game import Game
from referee.rules.levels import EASY, NORMAL, Level
from referee.rules.scoring import Outcome
from referee.table.advice import forecast_of

SEED, GAMES = "held-out", 200


class CheckedGame(NamedTuple):
    standings: dict[tuple[int, int], Standing]  # before each action, by its round and the actions left in it
    final: int  # the bot's francs
    is_won: bool


class Calibration(NamedTuple):
    """Each list has one figure for each action of the game, taken over all the games."""

    mean_errors: list[float]  # the forecast less the final francs
    mean_misses: list[float]  # the same, without their signs
    shares_in_range: list[float]
    wins: int
    wins_called_out_of_reach: int  # at any moment


def play(level: Level, number: int) -> CheckedGame:
    bot, game, standings = StrongBot(), Game.new(level, seed=f"{SEED}-{number}"), {}
    while not (view := game.view).result:
        if not view.arrival and (expected := forecast_of(view)):
            standings[view.round, view.actions] = standing(view, expected, view.inn.money)
        game = game.play(bot.decide(view))
    return CheckedGame(standings, view.money_if_scored.total, view.result.outcome is Outcome.WIN)


def calibration(level: Level, games: int, workers: int) -> Calibration:
    """Have the bot play a level of the ladder, and compare each forecast with how its game ended."""
    played = list(results_of(partial(play, level), range(1, games + 1), workers))
    moments = sorted({moment for game in played for moment in game.standings})
    samples = [[(game.standings[at], game.final) for game in played if at in game.standings] for at in moments]
    won = [game for game in played if game.is_won]
    return Calibration(
        [fmean(forecast.player - final for forecast, final in sample) for sample in samples],
        [fmean(abs(forecast.player - final) for forecast, final in sample) for sample in samples],
        [fmean(_is_in_range(forecast, final) for forecast, final in sample) for sample in samples],
        len(won),
        sum(any(forecast.is_out_of_reach for forecast in game.standings.values()) for game in won),
    )


def _is_in_range(forecast: Standing, final: int) -> bool:
    assert forecast.player_range
    low, high = forecast.player_range
    return low <= final <= high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--workers", type=int, default=cores())
    options = parser.parse_args()
    for level in (EASY, NORMAL):
        errors, misses, shares, wins, out_of_reach = calibration(level, options.games, options.workers)
        print(
            f"{level.name}: error {min(errors):+.1f} to {max(errors):+.1f}F; miss {min(misses):.1f} to "
            f"{max(misses):.1f}F; in range {fmean(shares):.0%} ({min(shares):.0%} to {max(shares):.0%}); "
            f"out of reach in {out_of_reach} of {wins} wins"
        )


if __name__ == "__main__":
    main()
