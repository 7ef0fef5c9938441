import json
from pathlib import Path

import pytest

from referee.terminal.keyboard import Keyboard
from tests.history.devices import Device


@pytest.fixture
def device(maurice, tmp_path, monkeypatch):
    """Return a function that makes a device with its own data folder, and names its owner if one is given."""

    def make(folder, owner=None):
        made = Device(maurice, monkeypatch, tmp_path / "homes" / folder)
        if owner:
            made.run("history", "--me", owner)
        return made

    return make


@pytest.fixture
def interactive(monkeypatch):
    """Make piped answers pass for those of a person at a terminal."""
    monkeypatch.setattr(Keyboard, "is_interactive", True)
    monkeypatch.setattr(Keyboard, "drop_pasted", lambda _keyboard: None)


@pytest.fixture
def downgrade_to_format_2():
    """Return a function that removes from a save the fields that came after format 2."""

    def strip(path):
        save = json.loads(Path(path).read_bytes())
        Path(path).write_text(
            json.dumps({key: save[key] for key in save.keys() - {"changed", "ended"}} | {"format": 2})
        )

    return strip
