"""What each release gave its users, in a folder named by its commit. The release's own code wrote every file.

A pin changes only with a change on purpose, which CHANGELOG.md lists. Wording is not pinned.
"""

import json
from pathlib import Path

FIRST, SECOND, THIRD = RELEASES = [Path(__file__).parent / commit for commit in ("edc624e", "3344125", "7371d0e")]


def pinned(release, name):
    """Load one of the JSON files that a release wrote."""
    return json.loads((release / f"{name}.json").read_bytes())


def as_released(document, released):
    """Return a document without the fields that have been added since the released one."""
    if isinstance(document, dict) and isinstance(released, dict):
        return {key: as_released(document[key], released[key]) for key in released if key in document}
    if isinstance(document, list) and isinstance(released, list) and len(document) == len(released):
        return list(map(as_released, document, released))
    return document


def assert_gives(result, released):
    """Assert that a command succeeded and printed the released JSON, apart from fields added since."""
    assert result.exit_code == 0, result.output
    document = json.loads(result.stdout.replace("\\\\", "/"))  # Windows' paths
    if "ladder" in released and document["ladder"]["next"] < released["ladder"]["next"]:
        # After a clear defeat, the level proposed is now at most one above the best one beaten.
        assert document["ladder"]["next"] == max(released["ladder"]["beaten"], default=0) + 1
        document["ladder"]["next"] = released["ladder"]["next"]
    assert as_released(document, released) == released
