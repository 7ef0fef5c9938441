"""Builds the site: the page's files, the engine, the screens that need no engine, and what makes it work offline."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from htpy import Node, div, h1, link, main, meta, noscript, p, template
from markupsafe import Markup

from printkit.layout.themes import THEMES, theme_layout
from referee.locale import LANGUAGES, _, using_language
from webapp.assets.document import document, inline_code
from webapp.assets.files import STATIC, hash_of, page_files
from webapp.assets.paper import ICONS
from webapp.assets.styles import FONTS
from webapp.screens import home
from webapp.screens.print_kit import ready_made
from webapp.site import engine
from webapp.site.early import HOST, early_screens, level_ids
from webapp.site.folder import last_build_in, write_build
from webapp.site.licences import licences


def build(folder: Path) -> None:
    """Build the site into a folder."""
    last_build_in(folder)  # A wrong folder is refused before the long wait.
    write_build(folder, site_files())


def site_files() -> dict[str, bytes]:
    """Return every file of the site, by its path."""
    engine.install()
    files = engine.engine_files() | {name: make() for name, make in page_files().items()}
    for name, (family, weight, slant) in FONTS.items():
        package = "abril-fatface" if family == "Display" else "crimson-text"
        font = engine.MODULES / "@fontsource" / package / "files" / f"{package}-latin-{weight}-{slant}.woff2"
        files[f"fonts/{name}.woff2"] = font.read_bytes()
    files |= _workers(files)
    files |= {"licences.txt": licences().encode("utf-8-sig"), "manifest.webmanifest": _manifest()}
    for code in LANGUAGES:
        with using_language(code):
            screens = early_screens()
        files |= {f"screens/{code}/{name}.json": json.dumps(screen).encode() for name, screen in screens.items()}
    worker = (STATIC / "workers" / "offline.js").read_bytes()
    version = sha256(b"".join([*files.values(), worker, _index("", screens)])).hexdigest()[:16]
    files["index.html"] = _index(version, screens)
    return files | {"offline.js": f"const release = {_release(version, files)};\n\n".encode() + worker}


def _workers(engine_files: dict[str, bytes]) -> dict[str, bytes]:
    """Return the scripts of the engine's web worker, with the sizes of the files that it downloads."""
    names = ("engine.js", "iphone.js", "loading.js", "store.js")
    files = {f"engine/{name}": (STATIC / "workers" / name).read_bytes() for name in names}
    parts = {"game": ("pyodide.asm.wasm", "python_stdlib.zip", "game.zip"), "rest": ("rest.zip",)}
    sizes = {part: {name: len(engine_files[f"engine/{name}"]) for name in names} for part, names in parts.items()}
    files["engine/loading.js"] = f"const sizes = {json.dumps(sizes)};\n\n".encode() + files["engine/loading.js"]
    return files


def is_cached_offline(name: str) -> bool:
    """Return whether the browser caches this file, to work offline."""
    return not name.startswith(("kits/", "previews/", "guide/", "icon-"))


def _release(version: str, files: dict[str, bytes]) -> str:
    """Return the version and each cached file's hash, as JSON.

    The hashes ensure that a visit in the middle of an upload never stores a mix of two versions.
    """
    cached = {name: data for name, data in files.items() if is_cached_offline(name)}
    hashes = {name: hash_of(data) for name, data in cached.items()}
    return json.dumps({"version": version, "files": hashes | {"index.html": ""}})


def _index(version: str, early: Iterable[str]) -> bytes:
    """Return index.html. `early` names the screens that can be shown before the engine has loaded."""
    code, screens = inline_code("woff2"), list[Node]()
    for language in LANGUAGES:
        with using_language(language):
            for name, screen in (("home", home.home_screen(HOST, None)), ("waiting", home.loading_screen())):
                screens.append(template(id=f"{name}-{language}")[Markup(screen.html)])
    head = [
        meta(http_equiv="Content-Security-Policy", content=code.policy),
        link(rel="manifest", href="manifest.webmanifest"),
        link(rel="apple-touch-icon", href=f"icon-{ICONS[0]}.png"),
    ]
    attributes = {"lang": LANGUAGES[0], "data-host": "site", "data-version": version}
    attributes["data-screens"] = " ".join(early)
    attributes["data-level-ids"] = json.dumps(level_ids())
    return document(code, attributes, "Maurice", head, [main, screens, _without_scripts()]).encode()


def _without_scripts() -> Node:
    """Render what a browser with no JavaScript shows: a warning, and the ready-made kits."""
    warnings = []
    for language in LANGUAGES:
        with using_language(language):
            warnings.append(p(lang=language)[_("Playing needs JavaScript. The ready-made kits do not.")])
    with using_language(LANGUAGES[0]):
        return noscript[div(".page")[h1["Maurice"], warnings, ready_made()]]


def _manifest() -> bytes:
    """Return the web app manifest, which lets the site be installed."""
    colours = theme_layout(THEMES[0]).colours
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side in ICONS[1:]
    ]
    look = {"display": "standalone", "theme_color": colours["velvet"], "background_color": colours["velvet"]}
    return json.dumps({"name": "Maurice", "start_url": "./", "scope": "./", "icons": icons, **look}).encode()
