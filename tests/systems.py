"""What only some systems can show."""

import sys

import pytest

IS_WINDOWS = sys.platform == "win32"
unix_only = pytest.mark.skipif(IS_WINDOWS, reason="They need Unix.")
