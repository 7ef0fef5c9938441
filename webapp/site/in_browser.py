"""The engine inside Pyodide. Its games folder is in memory, and static/workers/engine.js keeps it in the browser."""

import json
import os
import sys
from types import ModuleType

from referee.storage.folders import games_folder
from webapp.app import App
from webapp.exchange import Host

app = App(Host(in_browser=True))
_stored: dict[str, bytes] = {}  # what the browser holds, by file name
_seen: dict[str, int] = {}  # the inode of each, which changes when a save is replaced


def answer(ask: str) -> str:
    return json.dumps(app.answer_json(json.loads(ask)))


def think_ahead() -> None:
    app.forethought.think()


def mirror(files: str) -> None:
    """Makes the folder hold just what the browser does: another tab has played, or a write was refused."""
    folder = games_folder()
    folder.mkdir(parents=True, exist_ok=True)
    written()
    wanted = {os.path.basename(name): text.encode() for name, text in json.loads(files).items()}
    for name in _stored.keys() - wanted.keys():
        (folder / name).unlink()
    for name, data in wanted.items():
        if _stored.get(name) != data:
            (folder / name).write_bytes(data)
    _stored.clear()
    _stored.update(wanted)
    _seen.clear()
    _seen.update(_inodes())
    app.shelf.forget()


def written() -> str:
    """The files that have changed since the last call, as JSON."""
    changed = {name: inode for name, inode in _inodes().items() if _seen.get(name) != inode}
    _seen.update(changed)
    _stored.update({name: (games_folder() / name).read_bytes() for name in changed})
    return json.dumps({name: _stored[name].decode() for name in changed})


def _inodes() -> dict[str, int]:
    return {entry.name: entry.inode() for entry in os.scandir(games_folder())}


def ready_to_print() -> None:
    """reportlab imports Pillow, which is compiled, and only uses it for pictures, which the page does not take."""
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    pillow.Image = sys.modules["PIL.Image"] = ModuleType("PIL.Image")  # type: ignore[attr-defined]
