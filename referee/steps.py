"""Long work in short steps, so that the page, which has one thread, can answer a tap between two of them."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[None, None, T]  # It yields wherever it can be paused, and returns its result.


def finish(steps: Steps[T]) -> T:
    """Do the work with no pause, and return its result."""
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            result: T = stop.value
            return result
