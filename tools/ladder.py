"""Have the strong bot play each level of the ladder, and write what it did. It takes about an hour of one core.

python -m tools.ladder
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import fmean, quantiles

import tomli_w

from referee.lab.bots.strong import StrongBot
from referee.lab.earnings import actions_left
from referee.lab.workers import cores, results_of
from referee.rules.events import Built, Buried, Gained, Laundered, Stabbed, WagesPaid
from referee.rules.game import Game
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import LEVELS, NORMAL, Level
from referee.rules.scoring import Outcome

SEED = "report"
GAMES, NORMAL_GAMES = 400, 1500  # The strategy's lessons are drawn from normal.
# The forecast's table comes from this many of the first games, at a published level and at another.
PUBLISHED_EARNINGS_GAMES, EARNINGS_GAMES = 400, 150
FOLDER = Path(__file__).parent.parent / "referee" / "lab"
_LADDER_HEAD = "# Totals over the strong bot's games. `python -m tools.ladder` writes this file.\n"
_EARNINGS_HEAD = (
    "# The francs that the strong bot still earns with 1, 2, 3... actions left in the game: the mean, and the\n"
    "# first and last deciles. `python -m tools.ladder` writes this file.\n"
)
_DETAILS = ("built", "buried", "stabbed", "francs from")  # kept for normal alone

Earned = dict[int, int]  # the francs that one game still brought, by the number of actions that were left


def habits_in(positions: Sequence[Game]) -> Counter[str]:
    """Count what happened in a game with no house rule, given each of its positions. Games' counts add up."""
    counts: Counter[str] = Counter(games=1)
    built = set()
    for before, after in pairwise(positions):
        view = before.view
        for event in after.events:
            match event:
                case Stabbed(victim):
                    counts.update([f"stabbed {victim.guest}", f"stabbed in round {view.round}"])
                case Buried(corpse):
                    counts.update([f"buried {corpse.value}", f"buried in round {view.round}"])
                case Built(annex):
                    built.add(f"built {annex.id}")
                case Gained(source, francs, wasted):
                    counts.update({f"francs from {source}": francs, "francs wasted": wasted})
                case Laundered():
                    counts["launderings"] += 1
                case WagesPaid(francs):
                    counts["wages"] += francs
    counts.update(built)
    view = positions[-1].view
    assert view.result
    count, stabs = view.money_if_scored, len(view.maurice.stabbed)
    counts.update({"francs": count.total, "maurice": view.maurice.score, "rounds": view.round})
    counts.update({"francs from the end": count.total - view.inn.money, f"games with {stabs}": 1})
    counts[f"{view.result.outcome} by {view.result.reason}"] += 1
    if view.result.outcome is Outcome.WIN:
        counts[f"wins with {stabs}"] += 1
    return counts


def play(level: Level, number: int) -> tuple[Counter[str], Earned]:
    """Play one game, and return the bot's habits in it and what it still earned after each action."""
    bot, positions = StrongBot(), [Game.new(level, seed=f"{SEED}-{number}")]
    while not positions[-1].result:
        positions.append(positions[-1].play(bot.decide(positions[-1].view)))
    *views, last = (position.view for position in positions)
    earned = {actions_left(view): last.money_if_scored.total - view.inn.money for view in views}
    return habits_in(positions), earned


def ladder_row(level: Level, habits: list[Counter[str]]) -> dict[str, object]:
    """Add up the habits of a level's games."""
    total: Counter[str] = Counter()
    for counts in habits:
        total.update(counts)
    print(level, f"{total['win by money']} wins in {len(habits)}", flush=True)
    kept = {key: total[key] for key in sorted(total) if level is NORMAL or not key.startswith(_DETAILS)}
    return {"police": level.police, "values": list(level.values), "burials": level.burials, "counts": kept}


def earnings_table(level_id: str, games: list[Earned]) -> str:
    """Return a level's table for earnings.toml. It has one line a column, where tomli_w would give one a number."""
    samples = [[game[left] for game in games if left in game] for left in range(1, max(map(max, games)) + 1)]
    deciles = [quantiles(sample, n=10) for sample in samples]
    columns = {
        "mean": map(fmean, samples),
        "low": (each[0] for each in deciles),
        "high": (each[-1] for each in deciles),
    }
    return f"\n[{level_id}]\n" + "".join(f"{name} = {list(map(round, column))}\n" for name, column in columns.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for every level")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder for ladder.toml and earnings.toml")
    options = parser.parse_args()
    rows, tables = [], []
    for _number, level_id, level in LADDER_LEVELS:
        numbers = range(1, (options.games or (NORMAL_GAMES if level is NORMAL else GAMES)) + 1)
        games = list(results_of(partial(play, level), numbers, options.workers))
        rows.append(ladder_row(level, [habits for habits, _earned in games]))
        sample = games[: PUBLISHED_EARNINGS_GAMES if level_id in LEVELS else EARNINGS_GAMES]
        tables.append(earnings_table(level_id, [earned for _habits, earned in sample]))
    files = {
        "ladder.toml": _LADDER_HEAD + tomli_w.dumps({"seed": SEED, "levels": rows}),
        "earnings.toml": _EARNINGS_HEAD + "".join(tables),
    }
    for name, text in files.items():
        (options.out / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
