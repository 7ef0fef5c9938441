"""The speed of the odds, the engine, the bots and the workers: python -m benchmarks.lab"""

import os
import random
import statistics
import subprocess
import sys
import time

from benchmarks.timing import peak_megabytes, side_by_side
from referee.lab import StrongBot, simulate
from referee.rules import Game
from referee.table.advice import hint

MAURICE = [sys.executable, "-m", "referee"]
TWICE = "import subprocess, sys; sys.exit(max(p.wait() for p in [subprocess.Popen(sys.argv[1:]) for _ in range(2)]))"
TURNS = 7  # of each engine, one after the other


def simulation(bot: str, games: int, workers: int) -> list[str]:
    """Return the command line of a simulation."""
    return [*MAURICE, "simulate", "--json", "--seed=bench", f"--bot={bot}", f"--games={games}", f"--workers={workers}"]


def aim_status(is_met: bool, aim: str) -> str:
    """Say whether an aim is met."""
    return f"{'met' if is_met else 'MISSED'}: {aim}"


def odds() -> str:
    """Time the odds at the largest level against those at normal."""
    largest = [*MAURICE, "odds", "--police", "12", "--values", "11,11,10,10"]
    normal, large = side_by_side({"normal": [*MAURICE, "odds"], "largest": largest}).values()
    figures = f"normal {normal * 1000:.0f} ms, 12 police {large * 1000:.0f} ms, {large / normal:.2f} times as long"
    return f"{figures} ({aim_status(large <= 2 * normal, '2 at most')})"


def our_moves(games: int = 3000) -> int:
    """Play random games on our engine, and return the number of moves."""
    moves = 0
    for seed in range(games):
        game = Game.new(seed=str(seed))
        while not game.result:
            game = game.play(random.choice(game.legal_moves))
            moves += 1
    return moves


def catanatron_moves(games: int = 25) -> int:
    """Play random games on catanatron's engine, and return the number of moves."""
    import catanatron

    moves = 0
    for seed in range(1, games + 1):
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
        game.play()
        moves += len(game.state.actions)
    return moves


def engine() -> str:
    """Time a move of our engine against one of catanatron's, over whole random games with their setup."""
    times: dict[object, list[float]] = {our_moves: [], catanatron_moves: []}
    for _ in range(TURNS):
        for play in (our_moves, catanatron_moves):
            random.seed(1)
            start = time.process_time()
            moves = play()
            times[play].append((time.process_time() - start) / moves * 1e6)
    ours, theirs = map(statistics.median, times.values())
    return f"{ours:.1f} µs a move, catanatron {theirs:.1f} µs ({aim_status(ours <= theirs, 'no slower')})"


def bots() -> str:
    """Measure how many games a second each bot plays."""
    rates = []
    for bot, games in (("random", 10_000), ("quick", 500), ("strong", 30)):
        start = time.perf_counter()
        simulate(bot, games=games, seed="bench")
        rates.append(f"{bot} {games / (time.perf_counter() - start):.1f}")
    return f"{', '.join(rates)} games a second, on one core"


def hints() -> str:
    """Time every hint of ten games."""
    seconds = []
    for seed in range(10):
        game = Game.new(seed=f"bench-{seed}")
        while not game.result:
            if not game.view.arrival:
                start = time.perf_counter()
                hint(game.view)
                seconds.append(time.perf_counter() - start)
            game = game.play(StrongBot().decide(game.view))
    figures = f"median {statistics.median(seconds) * 1000:.0f} ms, slowest {max(seconds) * 1000:.0f} ms"
    return f"{figures} ({aim_status(max(seconds) <= 1, 'a second at most')})"


def workers() -> str:
    """Time a simulation with two workers against one.

    Two separate runs of half the games share nothing, so they show the most that this machine's cores can give.
    """
    commands = {str(n): simulation("quick", 2000, n) for n in (1, 2)}
    commands["apart"] = [sys.executable, "-c", TWICE, *simulation("quick", 1000, 1)]
    one, two, apart = side_by_side(commands, runs=5).values()
    figures = f"2,000 quick games in {one:.1f} s with one, {two:.1f} s with two: {one / two:.2f} times as fast"
    figures += f", against {one / apart:.2f} for two separate runs"
    return f"{figures} ({aim_status(one >= 1.7 * two, '1.7 at least')})"


def memory() -> str:
    """Check that a simulation's memory does not grow with its number of games."""
    few, many = (peak_megabytes(simulation("quick", games, 2)) for games in (1_000, 10_000))
    return (
        f"{few:.1f} MB for 1,000 quick games, {many:.1f} MB for 10,000 ({aim_status(many <= 1.1 * few, 'within 10%')})"
    )


def deals() -> str:
    """Check that listing deals takes linear time and constant memory."""
    commands = {str(n): [*MAURICE, "deck", "--seed=bench", "--csv", f"--count={n}"] for n in (5_000, 50_000)}
    few, many = side_by_side(commands, runs=3).values()
    small, large = map(peak_megabytes, commands.values())
    figures = f"5,000 deals in {few:.1f} s and {small:.1f} MB, 50,000 in {many:.1f} s and {large:.1f} MB"
    is_met = many <= 11 * few and large <= 1.1 * small
    return f"{figures}: {many / few:.1f} times as long ({aim_status(is_met, 'in step, and in the same memory')})"


def main() -> None:
    if subprocess.call([sys.executable, "-c", "import catanatron"], stderr=subprocess.DEVNULL):
        sys.exit('catanatron is missing: pip install -e ".[benchmarks]"')
    print(f"Python {sys.version.split()[0]}, {os.cpu_count()} cores")
    for measure in (odds, engine, hints, bots, workers, memory, deals):
        print(f"{measure.__name__:<8} {measure()}", flush=True)


if __name__ == "__main__":
    main()
