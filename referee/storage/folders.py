"""Where Maurice keeps what it remembers."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """The system's place for user data, unless MAURICE_HOME names another."""
    if home := os.environ.get("MAURICE_HOME"):
        return Path(home)
    return user_data_path("maurice", appauthor=False)


def games_folder() -> Path:
    return data_folder() / "games"
