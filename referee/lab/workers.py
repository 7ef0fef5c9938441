"""Sharing numbered games among processes, with results in order and only a few batches in hand at a time."""

import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import TypeVar

from referee import locale
from referee.errors import Problem
from referee.locale import _

T = TypeVar("T")
_BATCH_SECONDS = 0.05  # long enough to hide the cost of sending it, short enough that Ctrl-C loses little
_BATCHES_A_WORKER = 4
MOST_WORKERS = 61  # what Windows can wait on


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_batches(work: Callable[[range], T], numbers: range, workers: int) -> Iterator[T]:
    workers = min(workers, MOST_WORKERS, len(numbers))
    if workers > 1:
        yield from _in_processes(work, numbers, workers)
        return
    size = 1
    while numbers:
        batch, numbers = numbers[:size], numbers[size:]
        result, size = _timed(work, batch)
        yield result


def _timed(work: Callable[[range], T], batch: range) -> tuple[T, int]:
    """A batch's result, and a good size for the next."""
    start = time.perf_counter()
    result = work(batch)
    is_short = time.perf_counter() - start < _BATCH_SECONDS
    return result, len(batch) * 2 if is_short else len(batch)


def _in_processes(work: Callable[[range], T], numbers: range, workers: int) -> Iterator[T]:
    import multiprocessing  # one worker does without, and some Pythons have none
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    # Spawned on every system, so that a bot which works here works on Windows and macOS.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _settle_in, (locale.language(),))
    waiting: deque[Future[tuple[T, int]]] = deque()
    size = 1
    try:
        while numbers or waiting:
            while numbers and len(waiting) < _BATCHES_A_WORKER * workers:
                with _ctrl_c_held():
                    waiting.append(pool.submit(_timed, work, numbers[:size]))
                numbers = numbers[size:]
            result, size = waiting[0].result()
            waiting.popleft()
            yield result
    except BrokenExecutor as error:
        raise Problem(_("A worker stopped without warning. Try again with --workers 1 to see why.")) from error
    finally:
        with _ctrl_c_held():
            if waiting:
                for worker in set(multiprocessing.active_children()) - others:
                    worker.terminate()
            pool.shutdown()


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Where the system allows. A worker started meanwhile inherits this, so Ctrl-C cannot catch it half awake."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in(language: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer
    locale.set_language(language)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A parent that is killed cannot dismiss its workers."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
