"""Having a bot play one game or many."""

import random
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from contextlib import redirect_stdout
from hashlib import sha256
from typing import NamedTuple

from referee.errors import UserFacingError
from referee.lab.bots import Bot
from referee.lab.bots.loading import describe_error, find_bot
from referee.lab.summary import Summary
from referee.lab.workers import results_of
from referee.locale import _
from referee.rules.errors import IllegalMove
from referee.rules.game import Game
from referee.rules.house_rules import HouseRule
from referee.rules.levels import NORMAL, Level
from referee.rules.moves import Move
from referee.rules.shuffle import normalise_seed


def play_out(bot: Bot, game: Game) -> Game:
    """Have a bot play a game to its end, and return it. The bot is only ever handed the view."""
    while not game.view.result:
        try:
            move = bot.decide(game.view)
        except (Exception, SystemExit) as error:
            raise _bot_error(game, describe_error(error)) from error
        if not isinstance(move, Move | str):
            raise _bot_error(game, _("decide returned {thing}, which is not a move").format(thing=repr(move)[:60]))
        try:
            game = game.play(move)
        except IllegalMove as error:
            raise _bot_error(game, f"“{move}”. {error}") from error
        except (TypeError, AttributeError, ValueError) as error:
            raise _bot_error(game, _("{thing} is not a well-formed move").format(thing=repr(move)[:60])) from error
    return game


def _bot_error(game: Game, cause: str) -> UserFacingError:
    """Return the error that tells a bot's author where it failed, and why."""
    message = _("The bot failed in round {round} of seed {seed}: {cause}. Fix its code, then try again.")
    return UserFacingError(message.format(round=game.view.round, seed=game.seed, cause=cause.removesuffix(".")))


class GameSeries(NamedTuple):
    """The games to simulate: a bot, by name or by class, on the seeds SEED-1, SEED-2 and so on."""

    bot: str | Callable[[], Bot]
    level: Level
    seed: str
    house_rules: frozenset[HouseRule]

    def play(self, number: int) -> Summary:
        """Play the game that has this number, and return its summary."""
        summary, before = Summary(), random.getstate()
        try:
            with redirect_stdout(sys.stderr):  # what a bot prints must not spoil the report
                game = Game.new(self.level, seed=f"{self.seed}-{number}", house_rules=self.house_rules)
                summary.record(play_out(self._new_bot(game), game).view)
        finally:
            random.setstate(before)
        return summary

    def _new_bot(self, game: Game) -> Bot:
        bot_class = find_bot(self.bot) if isinstance(self.bot, str) else self.bot
        # Hashed, so that a bot's randomness is repeatable and yet says nothing of the deal.
        random.seed(int.from_bytes(sha256(f"bot\n{game.seed}".encode()).digest()))
        try:
            return bot_class()
        except (Exception, SystemExit) as error:
            raise _bot_error(game, describe_error(error)) from error

    def summaries(self, games: int, workers: int) -> Generator[Summary, None, None]:
        """Yield the running summary before any game and after each. It covers the first seeds, with none skipped."""
        so_far = Summary()
        yield so_far
        for game in results_of(self.play, range(1, games + 1), workers):
            so_far += game
            yield so_far


def simulate(
    bot: str | Callable[[], Bot],
    level: Level = NORMAL,
    *,
    games: int,
    seed: str,
    house_rules: Iterable[HouseRule | str] = (),
    workers: int = 1,
) -> Summary:
    """Play the seeds SEED-1 to SEED-N. `bot` is a class, or a name as `--bot` takes it. Workers change no result."""
    if games < 0 or workers < 1:
        raise ValueError("a simulation needs 0 games or more, and 1 worker or more")
    series = GameSeries(bot, level, normalise_seed(seed), frozenset(map(HouseRule, house_rules)))
    return deque(series.summaries(games, workers), maxlen=1)[0]
