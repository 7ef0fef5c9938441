"""How much the strong bot still earns from any point of a game. tools/ladder.py measures it at each level."""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.rules.constants import ACTIONS
from referee.rules.ladder_levels import matching_ladder_level
from referee.rules.levels import NORMAL
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.setup import AnyView


class BotEarningsToCome(NamedTuple):
    """The francs still to come, with the bonuses that annexes pay at the end."""

    mean: int
    usual_range: tuple[int, int] | None  # It holds 8 times in 10. It is None where the bot was not measured.


@cache
def _tables() -> dict[str, dict[str, list[int]]]:
    """Load the measured earnings by level. Each column has a figure for every number of actions left."""
    return tomllib.loads(Path(__file__).with_name("earnings.toml").read_text(encoding="utf-8"))


def actions_left(view: AnyView) -> int:
    """Count the player's actions until the end of the game. With real cards, a round's are left until it ends."""
    if isinstance(view, RealCardsView):
        return ACTIONS * (view.rounds_left + (view.stage not in (RealGameStage.END, RealGameStage.SCORING)))
    return ACTIONS * view.rounds_left + view.actions


def earnings_to_come(view: AnyView) -> BotEarningsToCome:
    """Return what the bot earns, on average, with as many actions left as the player has.

    The bot was only measured on the ladder, with no house rule. Any other game gets a rough mean and no range.
    For a level that is off the ladder, that mean is normal's, stretched to the level's number of rounds.
    """
    ladder_level = matching_ladder_level(view.level)
    table, stretch = (
        (_tables()[ladder_level.id], 1.0)
        if ladder_level
        else (_tables()[NORMAL.name], view.level.rounds / NORMAL.rounds)
    )
    row = max(1, round(actions_left(view) / stretch)) - 1
    usual_range = (table["low"][row], table["high"][row]) if ladder_level and not view.house_rules else None
    return BotEarningsToCome(round(stretch * table["mean"][row]), usual_range)
