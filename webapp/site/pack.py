"""Packs the engine, in Pyodide. pack.js runs it, and nothing imports it.

What a game loads goes into python_stdlib.zip and game.zip, and all else into rest.zip, which the page fetches later.
Compiling is most of the start-up, so what a game or a print loads is bytecode. The rest is source, which is smaller.
"""

import py_compile
import re
import sys
from importlib import import_module
from io import BytesIO
from pathlib import Path
from urllib.parse import urlencode
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SOURCES = Path("/bundles/sources")
_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
_MODES = ("dealt", "follow", "stacked", "full", "tutorial")
_TAPS = 6


def loaded_files() -> set[str]:
    """Return the files of the modules that have been imported so far."""
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return {file.removeprefix(f"{_LIBRARY}/").removeprefix(f"{_SOURCES}/") for file in files if file}


def play() -> None:
    """Begin a game of each kind and resume it as a later visit would, so as to import all that a game needs."""
    # These two are imported late, for the terminal's sake, but a result or a refusal must not wait for a download.
    import_module("referee.table.result")
    import_module("referee.words.refusals")
    engine = import_module("webapp.site.in_browser")
    engine.mirror("{}", "")

    def html_of(query: str, changes_state: bool = False) -> str:
        """Send a request, and return the HTML of its screen or popup."""
        engine.app.game_store.close_all()
        response = engine.app.answer_json({"query": query, "acts": changes_state, "languages": ["fr"], "address": ""})
        html = response["screen"]["html"] if response["screen"] else response["popup"]
        assert html, response["notice"]
        assert "trouble" not in html, html
        return str(html)

    for mode in _MODES:
        html = html_of(f"start=1&mode={mode}", True)
        for _tap in range(_TAPS):
            fields = urlencode(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', html))
            for look in re.findall(r'name="look" value="(menu|guest 1|room 1|purse|annexes)"', html):
                html_of(f"{fields}&look={look}")
            choices = re.findall(r'data-choice="([^"]*)" data-default', html) or ["card 8"]
            html = html_of(f"{fields}&choice={choices[0]}", True)
    for query in ("", "page=home", "page=new", "seed=1", "daily=1"):
        html_of(query)


def get_ready_to_print() -> None:
    """Import what printing needs."""
    import_module("webapp.site.late_download").make_importable()
    import_module("reportlab.pdfgen.canvas")


def bytecode(name: str, source: bytes) -> bytes:
    """Compile a module as `python -OO` would, without docstrings."""
    Path("/tmp/source.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/source.py", "/tmp/code.pyc", name, True, 2, unchecked)
    return Path("/tmp/code.pyc").read_bytes()


def zip_members(members: dict[str, bytes], compiled: set[str]) -> bytes:
    """Return a ZIP of the files, with those named in `compiled` as bytecode."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, data in sorted(members.items()):
            if name in compiled:
                name, data = f"{name}c", bytecode(name, data)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    return file.getvalue()


def partition(members: dict[str, bytes], first: set[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """Split files into those named in `first` and the others."""
    return (
        {name: data for name, data in members.items() if name in first},
        {name: data for name, data in members.items() if name not in first},
    )


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(_SOURCES))
    import_module("encodings.cp437")  # The names in a ZIP are read with it, when game.zip is unpacked.
    play()
    for_a_game = loaded_files()
    get_ready_to_print()
    compiled = loaded_files()
    sources = {str(path.relative_to(_SOURCES)): path.read_bytes() for path in _SOURCES.rglob("*") if path.is_file()}
    for_a_game |= {name for name in sources if name.startswith("referee/") and name.endswith((".mo", ".toml"))}
    with ZipFile(_LIBRARY) as standard:
        library, other_library = partition({name: standard.read(name) for name in standard.namelist()}, for_a_game)
    game, rest = partition(sources, for_a_game)
    rest[import_module("webapp.site.late_download").LIBRARY] = zip_members(other_library, compiled)
    for name, members in (("python_stdlib", library), ("game", game), ("rest", rest)):
        Path(f"/bundles/{name}.zip").write_bytes(zip_members(members, compiled))


if __name__ == "__main__":
    main()
