"""What each release gave its users, in a folder named by its commit. The release's own code wrote every file.

A pin changes only with a change on purpose, which CHANGELOG.md lists. Wording is not pinned.
"""

import json
from pathlib import Path

FIRST, SECOND = RELEASES = [Path(__file__).parent / commit for commit in ("edc624e", "3344125")]


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_bytes())
