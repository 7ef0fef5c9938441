"""The locations of Maurice's data folder and of the files in it."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path

from referee.storage.retries import TO_READ, call_with_retries

_HEAD_BYTES = 65_536  # enough to recognise a file


def data_folder() -> Path:
    """Return the folder in which Maurice keeps the user's data."""
    return _data_folders()[0]


def games_folder() -> Path:
    """Return the folder in which new games are saved."""
    return data_folder() / "games"


def games_folders() -> list[Path]:
    """List every folder that may hold saved games. New games go into the first."""
    return [folder / "games" for folder in _data_folders()]


def _data_folders() -> list[Path]:
    """List the system's folders for Maurice's data, or only the one that MAURICE_HOME names."""
    if home := os.environ.get("MAURICE_HOME"):
        return [Path(home)]
    from platformdirs import user_data_path  # The site names its own folder, and ships without this.

    places = [user_data_path("maurice", appauthor=False)]
    if sys.platform == "darwin":  # Before 4.6, platformdirs ignored XDG_DATA_HOME there.
        places.append(Path.home() / "Library" / "Application Support" / "maurice")
    # The Microsoft Store's Python keeps its files elsewhere than it says, and Explorer needs the real place.
    real = dict.fromkeys(Path(os.path.realpath(place)) for place in places)
    return [place for place in real if place.is_dir()] or places[:1]


def data_file_path(name: str, is_ours: Callable[[bytes], bool]) -> Path:
    """Return the path for one of Maurice's files in the data folder. Raises OSError.

    If the name is taken by a file of the user's, as `is_ours` judges from its first bytes, a number is added.
    """
    first = data_folder() / name
    paths = [first, *(first.with_stem(f"{first.stem}-{number}") for number in range(2, 10))]
    for path in filter(os.path.isfile, paths):
        head = _read_first_bytes(path)
        if is_ours(head) or not head.strip(b"\0"):  # A power cut can leave nothing but zeros.
            return path
    for path in paths:
        if not os.path.lexists(path):
            return path
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(first))


def _read_first_bytes(path: Path) -> bytes:
    with call_with_retries(lambda: open(path, "rb"), TO_READ) as file:
        return file.read(_HEAD_BYTES)
