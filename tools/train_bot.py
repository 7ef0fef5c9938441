"""Train the strong bot's network by self-play. It needs GCC or Clang; docs/programmers/methods.md tells the method."""

import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from referee.rules.levels import EASY, EXPERT, LEVELS, NORMAL, Level
from referee.storage.atomic_files import write_atomically
from tools.selfplay.trainer import Trainer

BATCH = 100  # the games that each trainer plays before they pool what they have learned
REPORTS = 20
TEST_GAMES = 300


def random_level(rng: random.Random) -> Level:
    """Pick a level to train on: mostly a published one, and now and then a neighbour of one."""
    level = rng.choice([EASY, NORMAL, NORMAL, NORMAL, EXPERT])
    if rng.random() < 0.9:
        return level
    police, burials, *values = (n + rng.randint(-2, 2) for n in (level.police, level.burials, *level.values))
    return level.customised(police, tuple(values), burials)


def report(trainer: Trainer) -> str:
    """Test the network at each published level, and return its win rates and mean margins as a line."""
    results = {name: trainer.examine(level, TEST_GAMES) for name, level in LEVELS.items()}
    return "  ".join(
        f"{name} {r.wins / r.games:4.0%} {r.margin / max(1, r.games - r.forfeits):+6.1f}F"
        for name, r in results.items()
    )


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(1), default=1_000_000)
@click.option("--threads", type=click.IntRange(1), default=2)
@click.option("--rate", default=0.0012, help="The learning rate at the start. It falls to nothing by the end.")
@click.option("--start", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Weights to go on from.")
def main(out: Path, games: int, threads: int, rate: float, start: Path | None) -> None:
    rng, batches = random.Random(games), max(1, games // (BATCH * threads))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(threads) as pool:
        trainers = [Trainer(Path(folder), rng.getrandbits(31)) for _ in range(threads)]
        if start:
            for trainer in trainers:
                trainer.load(start.read_bytes())
        for batch in range(1, batches + 1):
            levels = [[random_level(rng) for _ in range(BATCH)] for _ in trainers]
            list(pool.map(Trainer.practise, trainers, levels, [rate * (1.01 - batch / batches)] * threads))
            trainers[0].share_with(trainers[1:])
            if batch == batches or batch % max(1, batches // REPORTS) == 0:
                write_atomically(out, trainers[0].dump())
                click.echo(f"{batch * BATCH * threads:>9} games  {report(trainers[0])}")


if __name__ == "__main__":
    main()
