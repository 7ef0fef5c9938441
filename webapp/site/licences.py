"""The notice of what the site ships, with each licence as its package gives it."""

import re
from importlib.metadata import Distribution, distribution

from webapp.site.engine import CHECKOUT, FONT_PACKAGES, LIBRARIES, MODULES, pinned

# Its npm package has no licence file.
_PYODIDE = """\
Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Source, with the list and the licences of the C libraries that it is linked with: https://github.com/pyodide/pyodide

It holds CPython and its standard library, part of which is compiled here to bytecode and otherwise unchanged.
Copyright (c) 2001 Python Software Foundation; All Rights Reserved. PSF License 2: https://docs.python.org/3/license.html

It is built with Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def licences() -> str:
    parts = {"Maurice": (CHECKOUT / "LICENSE").read_text(encoding="utf-8")}
    for name, version in pinned().items():
        text = _PYODIDE if name == "pyodide" else (MODULES / name / "LICENSE").read_text(encoding="utf-8")
        parts[f"{name} {version}"] = text
    for name in (*LIBRARIES["game"], *LIBRARIES["paper"], *FONT_PACKAGES):
        package = distribution(name)
        files = [file for file in package.files or () if re.search(r"dist-info/(licenses/)?LICEN", file.as_posix())]
        parts[f"{package.name} {package.version}"] = "\n".join(file.read_text("utf-8") for file in files) or _declared(
            package
        )
    return "\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text.strip()}\n" for name, text in parts.items())


def _declared(package: Distribution) -> str:
    """For a package that has no licence file."""
    name, author = package.metadata["License-Expression"], package.metadata["Author-email"].partition(" <")[0]
    return f"Copyright {author}, its author. It declares the {name} licence: https://spdx.org/licenses/{name}.html"
