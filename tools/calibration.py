"""Check the forecast against the strong bot's games, on seeds that its table was not measured on.

python -m tools.calibration
"""

import argparse
from functools import partial
from statistics import fmean
from typing import NamedTuple

from referee.lab.bots.strong import StrongBot
from referee.lab.expected_scores import ExpectedFinalScores, expected_scores
from referee.lab.workers import cores, results_of
from referee.rules.game import Game
from referee.rules.levels import EASY, NORMAL, Level
from referee.rules.scoring import Outcome
from referee.table.advice import forecast_of

SEED, GAMES = "held-out", 200


class CheckedGame(NamedTuple):
    """One of the bot's games, with each forecast that was made during it."""

    forecasts: dict[tuple[int, int], ExpectedFinalScores]  # before each action, by its round and the actions left in it
    final: int  # the bot's francs
    is_won: bool


class ForecastAccuracy(NamedTuple):
    """How well the forecast held. Each list has a figure for each action of the game, taken over all the games."""

    mean_errors: list[float]  # the forecast less the final francs
    mean_misses: list[float]  # the same, without their signs
    shares_in_range: list[float]
    wins: int
    wins_called_out_of_reach: int  # at any moment


def play(level: Level, number: int) -> CheckedGame:
    """Have the strong bot play one game, and record the forecast before each action."""
    bot, game, forecasts = StrongBot(), Game.new(level, seed=f"{SEED}-{number}"), {}
    while not (view := game.view).result:
        if not view.arrival and (expected := forecast_of(view)):
            forecasts[view.round, view.actions] = expected_scores(view, expected, view.inn.money)
        game = game.play(bot.decide(view))
    return CheckedGame(forecasts, view.money_if_scored.total, view.result.outcome is Outcome.WIN)


def calibration(level: Level, games: int, workers: int) -> ForecastAccuracy:
    """Have the bot play a level of the ladder, and compare each forecast with how its game ended."""
    played = list(results_of(partial(play, level), range(1, games + 1), workers))
    moments = sorted({moment for game in played for moment in game.forecasts})
    samples = [[(game.forecasts[at], game.final) for game in played if at in game.forecasts] for at in moments]
    won = [game for game in played if game.is_won]
    return ForecastAccuracy(
        [fmean(forecast.player - final for forecast, final in sample) for sample in samples],
        [fmean(abs(forecast.player - final) for forecast, final in sample) for sample in samples],
        [fmean(_is_in_range(forecast, final) for forecast, final in sample) for sample in samples],
        len(won),
        sum(any(forecast.is_out_of_reach for forecast in game.forecasts.values()) for game in won),
    )


def _is_in_range(forecast: ExpectedFinalScores, final: int) -> bool:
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
