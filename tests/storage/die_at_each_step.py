"""A script that starts a game once for each system call of its saving, and kills it at that call.

Its arguments are a folder and `named` or `unnamed`. Game n saves under `shelf-n` in that folder, with `--save` or in
the data folder. The script stops at the first game that is not killed, and exits with that game's status.
"""

import multiprocessing
import os
import sys
from itertools import count

import referee.cli.play  # noqa: F401 - Each forked game then starts without importing it.
from referee.cli import main

CALLS = ("open", "write", "fsync", "link", "rename", "replace", "unlink")
KILLED = 9


def play_until_killed(calls_left, home, is_named):
    """Count the calls from the first that touches the save's folder, and die with no clean-up when none is left."""

    def profile(frame, event, function):
        nonlocal calls_left
        if event == "c_call" and function.__name__ in CALLS and "storage" in frame.f_code.co_filename:
            calls_left -= 1
            if calls_left < 0:
                os._exit(KILLED)

    def start_counting(event, arguments):
        if event == "open" and "shelf" in str(arguments[0]):
            sys.setprofile(profile)

    reader, writer = os.pipe()
    os.write(writer, b"\n")
    os.close(writer)
    sys.stdin = os.fdopen(reader)
    if is_named:
        sys.argv[1:] = ["play", "--save", os.path.join(home, "mine", "game.json")]
    else:
        sys.argv[1:], os.environ["MAURICE_HOME"] = ["play"], home
    sys.addaudithook(start_counting)
    main()


if __name__ == "__main__":
    folder, naming = sys.argv[1:]
    processes = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    for step in count():
        home = os.path.join(folder, f"shelf-{step}")
        game = processes.Process(target=play_until_killed, args=(step, home, naming == "named"))
        game.start()
        game.join()
        if game.exitcode != KILLED:
            sys.exit(game.exitcode)
