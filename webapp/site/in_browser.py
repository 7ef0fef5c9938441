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
from webapp.exchange import PythonRuntime
from webapp.site.late_download import ModuleNotDownloadedError

app = App(PythonRuntime(in_browser=True))
_committed: dict[str, bytes] = {}  # the files as they stood after the last request that went through, by name
_written: set[Path] = set()  # since then
atomic_files.watchers.append(_written.add)


def answer(request: str) -> str:
    """Answer a JSON request.

    Return "", with nothing changed, if it needs the part of the engine that is still to load.
    """
    try:
        return json.dumps(app.answer_json(json.loads(request)))
    except ModuleNotDownloadedError:
        roll_back()
        return ""


def written() -> str:
    """Return as JSON the saves that the browser has yet to store, and the history's index if it has changed."""
    changed = {path.name: _content(path).decode() for path in _written}
    new_index = changed.pop(INDEX_FILE, "")
    return json.dumps({"saves": changed, "index": new_index})


def _content(path: Path) -> bytes:
    """Return a file's bytes. The browser's store removes nothing, so a removed level is stored as an empty file."""
    return path.read_bytes() if path.exists() else b""


def keep() -> None:
    """Commit the files written since the last commit, which the browser has now stored."""
    _committed.update({path.name: _content(path) for path in _written if path.name != INDEX_FILE})
    _written.clear()


def roll_back() -> None:
    """Undo the writes since the last commit."""
    for path in _written:
        if path.name in _committed:
            path.write_bytes(_committed[path.name])
        else:
            path.unlink(missing_ok=True)
    _written.clear()
    app.game_store.close_all()


def mirror(files: str, kept_index: str) -> None:
    """Load the browser's stored files into the in-memory folder.

    The browser never removes a file, so any that it lacks is marked to be stored again.
    """
    for folder in (games_folder(), levels_folder()):
        folder.mkdir(parents=True, exist_ok=True)
    roll_back()
    stored = {os.path.basename(name): text.encode() for name, text in json.loads(files).items()}
    changed = {name: data for name, data in stored.items() if _committed.get(name) != data}
    displaced = [
        name for name, data in changed.items() if name in _committed and _game_id(_committed[name]) != _game_id(data)
    ]
    for name, data in changed.items():
        _path_of(name).write_bytes(data)
    for name in displaced:  # A game that was begun out of the store's sight took a name that it already had.
        _committed[create_by_name(Path(name).stem, _committed[name]).name] = _committed[name]
    _written.update(map(_path_of, _committed.keys() - stored.keys()))
    _committed.update(stored)
    rows = kept_index.encode(errors="replace")
    (data_folder() / INDEX_FILE).write_bytes(rows if is_an_index(rows) else b"")


def _game_id(file: bytes) -> object:
    """Return the id of the game in a file, or None if the file is not a save."""
    with suppress(ValueError, LookupError, TypeError):
        return json.loads(file)["id"]
    return None


def _path_of(name: str) -> Path:
    """Return where a stored file belongs in the data folder."""
    if name == OWNER_FILE:
        return data_folder() / name
    return {".txt": data_folder(), ".toml": levels_folder()}.get(Path(name).suffix, games_folder()) / name
