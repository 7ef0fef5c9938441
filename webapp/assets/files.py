"""Every file that the page may fetch, by its path. A request can only pick among these."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path

from referee.locale import LANGUAGES
from webapp.assets.drawings import drawings
from webapp.assets.paper import paper_files

STATIC = Path(__file__).parent.parent / "static"
Files = dict[str, Callable[[], bytes]]


def hash_of(data: bytes) -> str:
    """Return the SHA-256 hash of some data, in the form that a browser checks."""
    return "sha256-" + b64encode(sha256(data).digest()).decode()


def _encoded(make: Callable[[], str]) -> bytes:
    return make().encode()


def page_files() -> Files:
    """Return a function that makes each file, by its path.

    The server and the site each add fonts, from different packages.
    """
    files: Files = {path: partial(_encoded, make) for path, make in drawings().items()}
    for code in LANGUAGES:
        for english in sorted(STATIC.glob("guide/en/*.webp")):  # These stand in for those that a language lacks.
            translated = STATIC / "guide" / code / english.name
            files[f"guide/{code}/{translated.name}"] = (translated if translated.exists() else english).read_bytes
    return files | {f"scripts/{path.name}": path.read_bytes for path in sorted(STATIC.glob("*.js"))} | paper_files()
