"""The engine inside Pyodide. Its games folder is in memory, and static/workers/engine.js keeps it in the browser."""

import json
import os
from contextlib import suppress
from pathlib import Path

from referee.history import INDEX_FILE, OWNER_FILE, is_an_index
from referee.storage import atomic_files
from referee.storage.folders import data_folder, games_folder
from referee.storage.own_levels import levels_folder
from referee.storage.save_file import create_by_name
from webapp.app import App
from webapp.exchange import Host
from webapp.site.the_rest import NotHereYet

app = App(Host(in_browser=True))
_kept: dict[str, bytes] = {}  # the files as they stood after the last ask that went through, by name
_written: set[Path] = set()  # since then
atomic_files.watchers.append(_written.add)


def answer(ask: str) -> str:
    """It is empty if the ask needs the rest of the engine, and then nothing has changed."""
    try:
        return json.dumps(app.answer_json(json.loads(ask)))
    except NotHereYet:
        roll_back()
        return ""


def written() -> str:
    """As JSON, the saves that the browser has yet to store, and the history's index if it has changed."""
    changed = {path.name: _held(path).decode() for path in _written}
    new_index = changed.pop(INDEX_FILE, "")
    return json.dumps({"saves": changed, "index": new_index})


def _held(path: Path) -> bytes:
    """The store removes nothing, so a level that was removed is stored as an empty file."""
    return path.read_bytes() if path.exists() else b""


def keep() -> None:
    """What was written now counts."""
    _kept.update({path.name: _held(path) for path in _written if path.name != INDEX_FILE})
    _written.clear()


def roll_back() -> None:
    """What was written does not count."""
    for path in _written:
        if path.name in _kept:
            path.write_bytes(_kept[path.name])
        else:
            path.unlink(missing_ok=True)
    _written.clear()
    app.shelf.forget()


def mirror(files: str, kept_index: str) -> None:
    """Takes the files as the browser has them. It never removes one, so any that it lacks is to be stored again."""
    for folder in (games_folder(), levels_folder()):
        folder.mkdir(parents=True, exist_ok=True)
    roll_back()
    stored = {os.path.basename(name): text.encode() for name, text in json.loads(files).items()}
    changed = {name: data for name, data in stored.items() if _kept.get(name) != data}
    displaced = [name for name, data in changed.items() if name in _kept and _game_in(_kept[name]) != _game_in(data)]
    for name, data in changed.items():
        _place(name).write_bytes(data)
    for name in displaced:  # A game that was begun out of the store's sight took a name that it already had.
        _kept[create_by_name(Path(name).stem, _kept[name]).name] = _kept[name]
    _written.update(map(_place, _kept.keys() - stored.keys()))
    _kept.update(stored)
    rows = kept_index.encode(errors="replace")
    (data_folder() / INDEX_FILE).write_bytes(rows if is_an_index(rows) else b"")


def _game_in(file: bytes) -> object:
    """Its id, or None if it is no save."""
    with suppress(ValueError, LookupError, TypeError):
        return json.loads(file)["id"]
    return None


def _place(name: str) -> Path:
    if name == OWNER_FILE:
        return data_folder() / name
    return {".txt": data_folder(), ".toml": levels_folder()}.get(Path(name).suffix, games_folder()) / name
