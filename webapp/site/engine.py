"""The engine's files: Pyodide from npm, and our Python packed for it."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from printkit.drawing import fonts
from printkit.layout import themes
from referee.errors import UserFacingError
from referee.locale import _

WEBAPP = Path(__file__).parent.parent
MODULES = WEBAPP / "node_modules"
# All are pure Python, or have a pure fallback.
LIBRARIES = ("charset_normalizer", "fontpkg", "htpy", "markupsafe", "reportlab", "segno", "snowballstemmer", "tomli_w")
FONT_PACKAGES = ("fontpkg_abril_fatface", "fontpkg_crimson_text", "fontpkg_lora")
_OURS = ("referee", "printkit", "webapp")
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = (
    *(f"reportlab/{folder}/" for folder in ("graphics", "platypus", "fonts")),
    *(f"reportlab/pdfbase/{name}." for name in ("acroform", "pdfform", "cidfonts", "_cidfontdata", "_glyphlist")),
    *(f"reportlab/lib/{name}." for name in ("randomtext", "corp", "testutils", "fontfinder", "codecharts")),
    # Only those folders and encrypted PDFs need these.
    *(f"reportlab/lib/{name}." for name in ("attrmap", "validators", "normalDate", "sequencer", "styles", "textsplit")),
    *(f"reportlab/lib/{name}." for name in ("pdfencrypt", "arciv")),
    *("segno/cli.py", "segno/helpers.py", "htpy/html2htpy.py", "charset_normalizer/cli/"),
    *(f"referee/{folder}/" for folder in ("cli", "terminal", "typed")),
    *(f"webapp/{folder}/" for folder in ("cli", "server", "assets", "node_modules")),
    "printkit/cli/",
)


def pinned() -> dict[str, str]:
    """Return the npm packages that the site ships, with their versions."""
    if not (WEBAPP.parent / "launcher" / "launch.py").is_file():
        raise UserFacingError(
            _("The site is built from a checkout of Maurice, not from an installed copy. Clone it first.")
        )
    return dict(json.loads((WEBAPP / "package.json").read_bytes())["dependencies"])


def install() -> None:
    """Install the site's npm packages, unless the right versions are already there."""

    def version(name: str) -> str | None:
        manifest = MODULES / name / "package.json"
        return json.loads(manifest.read_bytes())["version"] if manifest.is_file() else None

    if any(version(name) != wanted for name, wanted in pinned().items()):
        _run("npm", "ci", "--omit=dev", "--ignore-scripts")


def _run(program: str, *arguments: str) -> None:
    """Run node or npm in webapp's folder. Raises UserFacingError if it is missing or fails."""
    if not (path := shutil.which(program)):
        raise UserFacingError(
            _("Building the site needs {program}, which comes with Node. Install Node 20 or later.").format(
                program=program
            )
        )
    done = subprocess.run([path, *arguments], cwd=WEBAPP, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        message = _(
            "{program} failed, as it says below. Check your connection and your version of Node, then try again."
        )
        raise UserFacingError(f"{message.format(program=program)}\n{done.stderr.strip()[-2000:]}")


def engine_files() -> dict[str, bytes]:
    """Return Pyodide's runtime and our packed Python, by their paths in the site."""
    files = {f"engine/{name}": (MODULES / "pyodide" / name).read_bytes() for name in _RUNTIME}
    # Pyodide needs its list of packages to start, and the page loads none of them.
    lock = json.loads((MODULES / "pyodide" / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["engine/pyodide-lock.json"] = json.dumps(lock).encode()
    with tempfile.TemporaryDirectory() as folder:
        for name, source in (*_sources(*_OURS, *LIBRARIES, *FONT_PACKAGES), *_print_resources()):
            copy = Path(folder, "sources", name)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        here = Path(__file__).parent
        _run("node", str(here / "pack.js"), folder, str(here / "pack.py"))
        return files | {f"engine/{path.name}": path.read_bytes() for path in sorted(Path(folder).glob("*.zip"))}


def _package_folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec
    assert spec.origin
    return Path(spec.origin).parent


def _sources(*packages: str) -> Iterator[tuple[str, Path]]:
    """Yield the name in the archive and the path of each file of these packages that the site uses."""
    for package in packages:
        for path in sorted(_package_folder(package).rglob("*")):
            name = path.relative_to(_package_folder(package).parent).as_posix()
            if path.suffix in (".py", ".mo", ".toml", ".bin") and not name.startswith(_UNUSED):
                yield name, path


def _print_resources() -> Iterator[tuple[str, Path]]:
    """Yield the name in the archive and the path of each font and layout file that printing needs."""
    for package in FONT_PACKAGES:  # fontpkg finds a family by its entry point, and its files by its list
        for file in distribution(package).files or ():
            if file.name in ("entry_points.txt", "metadata.json", "METADATA"):
                yield file.as_posix(), Path(file.locate())
    yield from (
        (path.relative_to(path.parents[2]).as_posix(), path) for path in (*fonts.FILES.values(), fonts.spare_file())
    )
    yield from (
        (f"layouts/{path.relative_to(themes.FOLDER).as_posix()}", path) for path in themes.FOLDER.rglob("*.toml")
    )
