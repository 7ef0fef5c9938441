"""Long work that a request does a slice at a time, so that a move never waits behind the bot or a print."""

import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from referee.steps import Steps

T = TypeVar("T")
_SLICE = 0.05  # seconds
_MOST_PAUSED = 4


class StillWorkingError(Exception):
    """The slice ended before the work did. The page sends the same request again, unless the player has moved on."""


class PausedJobs:
    """The long jobs that are paused, each under a key that tells which request it is for."""

    def __init__(self) -> None:
        self._paused: dict[Hashable, Steps[Any]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._paused

    def result(self, key: Hashable, start: Callable[[], Steps[T]]) -> T:
        """Work on a job for one slice, and return its result. Raise StillWorkingError if it has none yet."""
        # A job that raises an error is not put back, so that it starts afresh the next time.
        steps, deadline = self._paused.pop(key, None) or start(), time.monotonic() + _SLICE
        try:
            while time.monotonic() < deadline:
                next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
        self._paused[key] = steps
        if len(self._paused) > _MOST_PAUSED:
            del self._paused[next(iter(self._paused))]
        raise StillWorkingError
