"""Have the strong bot play each level of the ladder, and write what it did. It takes about an hour of one core.

python -m tools.ladder
"""

import argparse
from collections import Counter
from functools import partial
from pathlib import Path

import tomli_w

from referee.lab.bots.strong import StrongBot
from referee.lab.workers import cores, results_of
from referee.rules.game import Game
from referee.rules.levels import NORMAL, Level
from referee.rules.rungs import RUNGS
from tools.habits import habits_in

SEED = "report"
GAMES, NORMAL_GAMES = 400, 1500  # the lessons are drawn from normal
FILE = Path(__file__).parent.parent / "referee" / "lab" / "ladder.toml"
_HEAD = "# Totals over the strong bot's games. `python -m tools.ladder` writes this file.\n"
_DETAILS = ("built", "buried", "stabbed", "francs from")  # kept for normal alone


def play(level: Level, number: int) -> Counter[str]:
    return habits_in(StrongBot(), Game.new(level, seed=f"{SEED}-{number}"))


def measured(level: Level, games: int, workers: int) -> dict[str, object]:
    total: Counter[str] = Counter()
    for habits in results_of(partial(play, level), range(1, games + 1), workers):
        total.update(habits)
    print(level, f"{total['win by money']} wins in {games}", flush=True)
    counts = {key: total[key] for key in sorted(total) if level is NORMAL or not key.startswith(_DETAILS)}
    return {"police": level.police, "values": list(level.values), "burials": level.burials, "counts": counts}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, help="for every level")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--out", type=Path, default=FILE)
    options = parser.parse_args()
    rungs = [
        measured(level, options.games or (NORMAL_GAMES if level is NORMAL else GAMES), options.workers)
        for _number, _id, level in RUNGS
    ]
    options.out.write_text(_HEAD + tomli_w.dumps({"seed": SEED, "rungs": rungs}), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
