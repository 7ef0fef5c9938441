"""Sharing numbered games among processes, with their results in order."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from threading import Thread
from typing import TypeVar

from referee import locale
from referee.errors import UserFacingError
from referee.locale import _

T = TypeVar("T")
MOST_WORKERS = 61  # what Windows can wait on
# Games are sent to a worker in batches, since a message costs as much as a quick game. Small batches keep the progress
# smooth, and let Ctrl-C lose little.
_LARGEST_BATCH, _FEWEST_BATCHES = 16, 32


def cores() -> int:
    """Count the processor cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(play: Callable[[int], T], numbers: range, workers: int) -> Iterator[T]:
    """Yield the result of `play` for each number, in order, with the work shared among processes."""
    workers = min(workers, MOST_WORKERS, len(numbers))
    if workers <= 1:
        yield from map(play, numbers)
        return
    import multiprocessing  # The page has one process, and round 1 would wait for this on a slow line.

    # imap's own chunks are not used, since its results can then no longer be waited for with a timeout.
    size = max(1, min(_LARGEST_BATCH, len(numbers) // (workers * _FEWEST_BATCHES)))
    batches = (numbers[start : start + size] for start in range(0, len(numbers), size))
    others = set(multiprocessing.active_children())
    # They are spawned on every system, so that a bot which works here works on Windows and macOS.
    with multiprocessing.get_context("spawn").Pool(workers, _init_worker, (locale.language(),)) as pool:
        ours, results = set(multiprocessing.active_children()) - others, pool.imap(partial(_play_batch, play), batches)
        # A pool would wait for ever for the game of a worker that has died.
        while len(ours) == workers and all(worker.is_alive() for worker in ours):
            try:
                with suppress(multiprocessing.TimeoutError):
                    yield from results.next(timeout=0.2)
            except StopIteration:
                return
    raise UserFacingError(_("A worker stopped without warning. Try again with --workers 1 to see why."))


def _play_batch(play: Callable[[int], T], numbers: range) -> list[T]:
    return list(map(play, numbers))


def _init_worker(language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    locale.set_language(language)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker as soon as its parent has gone, since a parent that is killed cannot stop its workers."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
