"""Retries of file operations, since on Windows an antivirus or OneDrive can hold a file for a moment."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
TO_REPLACE = 4.0  # seconds, on every system, since a shared folder may be on a Windows machine
TO_READ = TO_REPLACE if sys.platform == "win32" else 0.0


def call_with_retries(action: Callable[[], T], seconds: float) -> T:
    """Call `action` and return its result, retrying on PermissionError for up to `seconds`."""
    deadline, pause = time.monotonic() + seconds, 0.002
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(pause := min(2 * pause, 0.1))
