"""Finding a game of the history by its number or its seed."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from referee.errors import UserFacingError
from referee.history.entries import HistoryEntry
from referee.history.games import last_played
from referee.locale import _
from referee.rules.errors import RuleError
from referee.rules.shuffle import normalise_seed
from referee.seeds import plain_spelling
from referee.words.text import and_list, printable


class GameMatch(NamedTuple):
    """The game that a number or a seed names."""

    game: HistoryEntry
    others: list[HistoryEntry]  # that have this name as their seed

    @property
    def remark(self) -> str:
        """A notice that other games have the same seed, or an empty string."""
        text = _("{game} is chosen. Other games have that seed, and go by their numbers: {numbers}.")
        return text.format(game=self.game.title, numbers=and_list(_latest_numbers(self.others))) if self.others else ""


def find_game(
    name: str, games: list[HistoryEntry], fits: Callable[[HistoryEntry], bool] = lambda _game: True, only: bool = False
) -> GameMatch | None:
    """Return the game that has this number, or else this seed.

    Of several with the seed, it is the latest that `fits`. With `only`, several raise UserFacingError.
    """
    same_seed: list[HistoryEntry] = []
    with suppress(RuleError):
        seed = normalise_seed(name)
        same_seed = [game for game in games if game.deal == seed or game.setup.seed == seed]
        plain = plain_spelling(name)
        same_seed = same_seed or [
            game for game in games if game.setup.seed and plain_spelling(game.setup.seed) == plain
        ]
    same_seed = list(filter(fits, same_seed)) or same_seed
    number = re.fullmatch(r"\s*#?([0-9]{1,9})\s*", name)
    if number and 0 < int(number[1]) <= len(games):
        game = games[int(number[1]) - 1]
    elif only and len(same_seed) > 1:
        message = _("Several games have the seed “{seed}”: {numbers}. Give the number of one.")
        raise UserFacingError(message.format(seed=printable(name), numbers=and_list(_latest_numbers(same_seed))))
    elif last := last_played(same_seed):
        game = last
    else:
        return None
    return GameMatch(game, [other for other in same_seed if other is not game])


def _latest_numbers(games: list[HistoryEntry]) -> list[object]:
    """Return the numbers of the last few games, after an ellipsis if there are more."""
    latest: list[object] = [game.number for game in games[-8:]]
    return ["…", *latest] if len(games) > len(latest) else latest
