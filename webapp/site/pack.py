"""Packs the bundles and the standard library, in Pyodide. pack.js runs it, and nothing imports it.

Compiling is most of the start-up, so what the page loads is shipped as bytecode. The rest of the standard library stays
as source, which is smaller. Only its tools for programmers and for mail are left out.
"""

import py_compile
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_BUNDLES = ("game", "paper")
_NEVER_NEEDED = ("bdb.", "pdb.", "doctest.", "pydoc.", "pickletools.", "unittest/", "imaplib.", "mailbox.", "smtplib.")


def loaded_by_the_page() -> set[str]:
    sys.dont_write_bytecode = True
    sys.path[:0] = [f"/bundles/{bundle}" for bundle in _BUNDLES]
    engine = import_module("webapp.site.in_browser")
    engine.mirror("{}", "")
    engine.ready_to_print()
    import_module("reportlab.pdfgen.canvas")
    ask = {"query": "start=1&mode=full", "acts": True, "languages": ["fr"], "address": ""}
    assert engine.app.answer_json(ask)["screen"], "the engine does not play"
    return {file for module in list(sys.modules.values()) if (file := getattr(module, "__file__", None))}


def bytecode(name: str, source: bytes) -> bytes:
    """As `python -OO` would write it, without docstrings."""
    Path("/tmp/source.py").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("/tmp/source.py", "/tmp/code.pyc", name, True, 2, unchecked)
    return Path("/tmp/code.pyc").read_bytes()


def pack(path: str, members: dict[str, bytes], compiled: set[str]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(members.items()):
            if name in compiled:
                name, data = f"{name}c", bytecode(name, data)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    loaded = {file.removeprefix(f"{library}/") for file in loaded_by_the_page()}
    with ZipFile(library) as standard:
        kept = (name for name in standard.namelist() if name in loaded or not name.startswith(_NEVER_NEEDED))
        pack("/bundles/python_stdlib.zip", {name: standard.read(name) for name in kept}, loaded)
    for bundle in _BUNDLES:
        folder = Path("/bundles", bundle)
        members = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
        pack(f"/bundles/{bundle}.zip", members, {name for name in members if f"{folder}/{name}" in loaded})


if __name__ == "__main__":
    main()
