"""Sharing numbered games among processes, with their results in order."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from referee import locale
from referee.errors import UserFacingError
from referee.locale import _

T = TypeVar("T")
MOST_WORKERS = 61  # what Windows can wait on


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def results_of(play: Callable[[int], T], numbers: range, workers: int) -> Iterator[T]:
    workers = min(workers, MOST_WORKERS, len(numbers))
    if workers <= 1:
        yield from map(play, numbers)
        return
    import multiprocessing  # The page has one process, and round 1 would wait for this on a slow line.

    others = set(multiprocessing.active_children())
    # They are spawned on every system, so that a bot which works here works on Windows and macOS.
    with multiprocessing.get_context("spawn").Pool(workers, _settle_in, (locale.language(),)) as pool:
        ours, results = set(multiprocessing.active_children()) - others, pool.imap(play, numbers)
        # A pool would wait for ever for the game of a worker that has died.
        while len(ours) == workers and all(worker.is_alive() for worker in ours):
            try:
                with suppress(multiprocessing.TimeoutError):
                    yield results.next(timeout=0.2)
            except StopIteration:
                return
    raise UserFacingError(_("A worker stopped without warning. Try again with --workers 1 to see why."))


def _settle_in(language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    locale.set_language(language)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
