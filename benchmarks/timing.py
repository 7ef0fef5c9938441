"""Timing whole processes against each other."""

import compileall
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import printkit
import referee

_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
"""


def seconds(command: list[str]) -> float:
    """Run a command, and return how long it took."""
    start = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return time.perf_counter() - start


def side_by_side(
    commands: dict[str, list[str]], runs: int = 11, seconds: Callable[[list[str]], float] = seconds
) -> dict[str, float]:
    """Return the median seconds of each command. They take turns, so that a busy machine slows them equally."""
    for package in (printkit, referee):  # as pip does for what they are compared with
        compileall.compile_dir(package.__path__[0], quiet=1)
    for command in commands.values():
        seconds(command)  # fills the caches
    rounds = [{name: seconds(command) for name, command in commands.items()} for _ in range(runs)]
    return {name: statistics.median(round[name] for round in rounds) for name in commands}


def peak_megabytes(command: list[str]) -> float:
    """Return the most memory that a command, or one of its children, held. It does not work on Windows."""
    return float(subprocess.check_output([sys.executable, "-c", _PEAK, *command]))
