"""Where Maurice keeps what it remembers."""

import errno
import os
import sys
from collections.abc import Callable
from pathlib import Path

from referee.storage.retries import TO_READ, retried

_HEAD = 65_536  # bytes, by which a file is known


def data_folder() -> Path:
    return _data_folders()[0]


def games_folder() -> Path:
    return data_folder() / "games"


def games_folders() -> list[Path]:
    """New games go into the first."""
    return [folder / "games" for folder in _data_folders()]


def _data_folders() -> list[Path]:
    """The system's place for user data, unless MAURICE_HOME names another."""
    if home := os.environ.get("MAURICE_HOME"):
        return [Path(home)]
    from platformdirs import user_data_path  # The site names its own folder, and ships without this.

    places = [user_data_path("maurice", appauthor=False)]
    if sys.platform == "darwin":  # Before 4.6, platformdirs ignored XDG_DATA_HOME there.
        places.append(Path.home() / "Library" / "Application Support" / "maurice")
    # The Microsoft Store's Python keeps its files elsewhere than it says, and Explorer needs the real place.
    real = dict.fromkeys(Path(os.path.realpath(place)) for place in places)
    return [place for place in real if place.is_dir()] or places[:1]


def own_file(name: str, is_ours: Callable[[bytes], bool]) -> Path:
    """A file of the data folder. If that name is taken by a file of the user's, ours has a number. Raises OSError."""
    first = data_folder() / name
    paths = [first, *(first.with_stem(f"{first.stem}-{number}") for number in range(2, 10))]
    for path in filter(os.path.isfile, paths):
        head = _head_of(path)
        if is_ours(head) or not head.strip(b"\0"):  # A power cut can leave nothing but zeros.
            return path
    for path in paths:
        if not os.path.lexists(path):
            return path
    raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(first))


def _head_of(path: Path) -> bytes:
    with retried(lambda: open(path, "rb"), TO_READ) as file:
        return file.read(_HEAD)
