"""How soon the referee answers, against a bare `import click`. Not for Windows.

python -m benchmarks.startup
"""

import os
import pty
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.timing import side_by_side

MAURICE = str(Path(sys.executable).with_name("maurice"))
FLOOR = "import click"
COMMANDS = {
    FLOOR: [sys.executable, "-c", FLOOR],
    "deck --json": [MAURICE, "deck", "--json"],
    "play": [MAURICE, "play"],
    "play --lang fr": [MAURICE, "play", "--lang", "fr"],
    "play --follow": [MAURICE, "play", "--follow"],
    "play --full": [MAURICE, "play", "--full"],
}


def seconds_to_prompt(command: list[str]) -> float:
    """Time a command in a terminal, until its first prompt or else its end."""
    if sys.platform == "win32":
        sys.exit("This benchmark needs a Unix terminal.")
    ours, theirs = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux reports the end
            while not shown.endswith(b"> ") and (more := os.read(ours, 65536)):
                shown += more
        if shown.endswith(b"> "):
            process.terminate()
        elif process.wait() or "play" in command:
            raise RuntimeError(shown.decode())
        seconds = time.perf_counter() - start
    os.close(ours)
    return seconds


def seconds_to_piped_prompt(command: list[str]) -> float:
    """Time a command whose input and output are pipes, until its first prompt or else its end."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        assert process.stdout
        shown = b""
        while not shown.endswith(b"> ") and (more := process.stdout.read(65536)):
            shown += more
        seconds = time.perf_counter() - start
        process.terminate()
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        # Not MAURICE_HOME, which would spare the look-up of the data folder.
        os.environ.update(HOME=home, XDG_DATA_HOME=home, TERM="xterm")
        os.environ.pop("MAURICE_HOME", None)
        for place, timer in (("in a terminal", seconds_to_prompt), ("through a pipe", seconds_to_piped_prompt)):
            times = side_by_side(COMMANDS, runs=31, seconds=timer)
            for name, seconds in times.items():
                print(f"{name:<16}{place:<16}{seconds * 1000:5.0f} ms  {seconds / times[FLOOR]:.2f}x")


if __name__ == "__main__":
    main()
