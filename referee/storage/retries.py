"""On Windows, an antivirus or OneDrive opens a file for a moment, and meanwhile nobody else may use it."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
TO_REPLACE = 4.0  # seconds; everywhere, since a shared folder may be Windows'
TO_READ = TO_REPLACE if sys.platform == "win32" else 0.0


def retried(action: Callable[[], T], seconds: float) -> T:
    deadline, pause = time.monotonic() + seconds, 0.002
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
        time.sleep(pause := min(2 * pause, 0.1))
