"""The notice of what the site ships, with each licence as its package gives it."""

import re
from importlib.metadata import Distribution, distribution
from pathlib import Path

from referee.errors import UserFacingError
from referee.locale import _
from webapp.site.engine import FONT_PACKAGES, LIBRARIES, MODULES, WEBAPP, pinned

# Its npm package has no licence file.
_PYODIDE = """\
Mozilla Public License 2.0: https://www.mozilla.org/MPL/2.0/
Source, with the list and the licences of the C libraries that it is linked with: https://github.com/pyodide/pyodide

It holds CPython and its standard library, part of which is compiled here to bytecode and otherwise unchanged.
Copyright (c) 2001 Python Software Foundation; All Rights Reserved. PSF License 2: https://docs.python.org/3/license.html

It is built with Emscripten, under the MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
"""


def licences() -> str:
    """Return the text of licences.txt."""
    parts = {"Maurice": (WEBAPP.parent / "LICENSE").read_text(encoding="utf-8")}
    for name, version in pinned().items():
        text = _PYODIDE if name == "pyodide" else (MODULES / name / "LICENSE").read_text(encoding="utf-8")
        parts[f"{name} {version}"] = text
    for name in (*LIBRARIES, *FONT_PACKAGES):
        package = distribution(name)
        parts[f"{package.name} {package.version}"] = licence_of(package)
    return "\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text.strip()}\n" for name, text in parts.items())


def licence_of(package: Distribution) -> str:
    """Return the text of every licence file that a package declares or ships.

    Raises UserFacingError rather than publish a package without its licence.
    """
    shipped = {
        found[1]: file
        for file in package.files or ()
        if (found := re.search(r"\.dist-info/(?:licenses/)?(.+)", file.as_posix()))
    }
    declared = package.metadata.get_all("License-File") or []
    names = dict.fromkeys([*declared, *(name for name in shipped if re.match("LICEN[CS]E|COPYING|NOTICE", name))])
    if missing := [name for name in names if name not in shipped or not Path(shipped[name].locate()).is_file()]:
        raise _missing_licence_error(package, missing[0])
    return "\n".join(shipped[name].read_text("utf-8") for name in names) or _declared_licence(package)


def _declared_licence(package: Distribution) -> str:
    """Return a notice for a package that has no licence file. It must at least name its licence."""
    if not (names := package.metadata.get_all("License-Expression")):
        raise _missing_licence_error(package, "LICENSE")
    authors = package.metadata.get_all("Author-email") or package.metadata.get_all("Author") or [package.name]
    author, name = authors[0].partition(" <")[0], names[0]
    return f"Copyright {author}, its author. It declares the {name} licence: https://spdx.org/licenses/{name}.html"


def _missing_licence_error(package: Distribution, file: str) -> UserFacingError:
    message = _("The site is not built, since {package} lacks its licence, {file}. Install that package again.")
    return UserFacingError(message.format(package=package.name, file=file))
