"""The engine inside Pyodide. Its games folder is in memory, and static/workers/engine.js keeps it in the browser."""

import json
import os
import sys
from pathlib import Path
from types import ModuleType

from referee.history import index
from referee.storage import whole_files
from referee.storage.folders import data_folder, games_folder
from webapp.app import App
from webapp.exchange import Host

app = App(Host(in_browser=True))
_stored: dict[str, bytes] = {}  # what the browser holds, by file name
_written: set[Path] = set()  # and has yet to take
whole_files.watchers.append(_written.add)


def answer(ask: str) -> str:
    return json.dumps(app.answer_json(json.loads(ask)))


def think_ahead() -> None:
    app.forethought.think()


def mirror(files: str, kept_index: str) -> None:
    """Makes the folder hold just what the browser does: another tab has played, or a write was refused."""
    games_folder().mkdir(parents=True, exist_ok=True)
    written()
    wanted = {os.path.basename(name): text.encode() for name, text in json.loads(files).items()}
    for name in _stored.keys() - wanted.keys():
        _place(name).unlink()
    for name, data in wanted.items():
        if _stored.get(name) != data:
            _place(name).write_bytes(data)
    _stored.clear()
    _stored.update(wanted)
    rows = kept_index.encode(errors="replace")
    (data_folder() / index.FILE).write_bytes(rows if index.is_an_index(rows) else b"")
    app.shelf.forget()


def _place(name: str) -> Path:
    return (data_folder() if name.endswith(".txt") else games_folder()) / name


def written() -> str:
    """As JSON, the saves that have changed since the last call, and the history's index if it has."""
    changed = {path.name: path.read_bytes() for path in _written}
    _written.clear()
    new_index = changed.pop(index.FILE, b"")
    _stored.update(changed)
    return json.dumps({"saves": {name: data.decode() for name, data in changed.items()}, "index": new_index.decode()})


def ready_to_print() -> None:
    """reportlab imports Pillow, which is compiled, and only uses it for pictures, which the page does not take."""
    pillow = sys.modules["PIL"] = ModuleType("PIL")
    pillow.Image = sys.modules["PIL.Image"] = ModuleType("PIL.Image")  # type: ignore[attr-defined]
