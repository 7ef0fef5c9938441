"""Train the strong bot's network by self-play. It needs GCC or Clang; docs/programmers/methods.md tells the method."""

import random
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from referee.rules.levels import EASY, EXPERT, LEVELS, NORMAL, Level
from referee.storage.atomic_files import write_atomically
from tools.selfplay.trainer import Trainer

STINT = 100  # the games that each trainer plays before they pool what they have learned
REPORTS = 20
EXAM = 300  # games


def some_level(luck: random.Random) -> Level:
    """Mostly a published level, and now and then a neighbour of one."""
    level = luck.choice([EASY, NORMAL, NORMAL, NORMAL, EXPERT])
    if luck.random() < 0.9:
        return level
    police, burials, *values = (n + luck.randint(-2, 2) for n in (level.police, level.burials, *level.values))
    return level.customised(police, tuple(values), burials)


def report(trainer: Trainer) -> str:
    marks = {name: trainer.examine(level, EXAM) for name, level in LEVELS.items()}
    return "  ".join(
        f"{name} {m.wins / m.games:4.0%} {m.margin / max(1, m.games - m.forfeits):+6.1f}F" for name, m in marks.items()
    )


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(1), default=1_000_000)
@click.option("--threads", type=click.IntRange(1), default=2)
@click.option("--rate", default=0.0012, help="The learning rate at the start. It falls to nothing by the end.")
@click.option("--start", type=click.Path(exists=True, dir_okay=False, path_type=Path), help="Weights to go on from.")
def main(out: Path, games: int, threads: int, rate: float, start: Path | None) -> None:
    luck, stints = random.Random(games), max(1, games // (STINT * threads))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(threads) as pool:
        trainers = [Trainer(Path(folder), luck.getrandbits(31)) for _ in range(threads)]
        if start:
            for trainer in trainers:
                trainer.load(start.read_bytes())
        for stint in range(1, stints + 1):
            levels = [[some_level(luck) for _ in range(STINT)] for _ in trainers]
            list(pool.map(Trainer.practise, trainers, levels, [rate * (1.01 - stint / stints)] * threads))
            trainers[0].share_with(trainers[1:])
            if stint == stints or stint % max(1, stints // REPORTS) == 0:
                write_atomically(out, trainers[0].dump())
                click.echo(f"{stint * STINT * threads:>9} games  {report(trainers[0])}")


if __name__ == "__main__":
    main()
