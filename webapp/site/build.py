"""The whole site: the page's files, the engine, the screens that need no engine, and what makes it work offline."""

import json
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from htpy import Node, div, h1, link, main, meta, noscript, p, template
from markupsafe import Markup

from printkit.layout.themes import THEMES, theme_layout
from referee.locale import LANGUAGES, _, using_language
from webapp.assets.document import document, inline
from webapp.assets.files import STATIC, hash_of, page_files
from webapp.assets.paper import ICONS
from webapp.assets.styles import FONTS
from webapp.screens import home
from webapp.screens.print_kit import ready_made
from webapp.site import engine
from webapp.site.early import HOST, early_screens, rung_ids
from webapp.site.folder import last_build_in, write_build
from webapp.site.licences import licences


def build(folder: Path) -> None:
    last_build_in(folder)  # A wrong folder is refused before the long wait.
    write_build(folder, site_files())


def site_files() -> dict[str, bytes]:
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
    names = ("engine.js", "iphone.js", "loading.js", "store.js")
    files = {f"engine/{name}": (STATIC / "workers" / name).read_bytes() for name in names}
    parts = {"game": ("pyodide.asm.wasm", "python_stdlib.zip", "game.zip"), "rest": ("rest.zip",)}
    sizes = {part: {name: len(engine_files[f"engine/{name}"]) for name in names} for part, names in parts.items()}
    files["engine/loading.js"] = f"const sizes = {json.dumps(sizes)};\n\n".encode() + files["engine/loading.js"]
    return files


def is_kept(name: str) -> bool:
    """Whether the browser keeps this file, to work offline."""
    return not name.startswith(("kits/", "previews/", "guide/", "icon-"))


def _release(version: str, files: dict[str, bytes]) -> str:
    """It holds each file's hash, so that a visit in the middle of an upload never stores a mix of two versions."""
    kept = {name: data for name, data in files.items() if is_kept(name)}
    hashes = {name: hash_of(data) for name, data in kept.items()}
    return json.dumps({"version": version, "files": hashes | {"index.html": ""}})


def _index(version: str, early: Iterable[str]) -> bytes:
    code, screens = inline("woff2"), list[Node]()
    for language in LANGUAGES:
        with using_language(language):
            for name, screen in (("home", home.home(HOST, None)), ("waiting", home.waiting())):
                screens.append(template(id=f"{name}-{language}")[Markup(screen.html)])
    head = [
        meta(http_equiv="Content-Security-Policy", content=code.policy),
        link(rel="manifest", href="manifest.webmanifest"),
        link(rel="apple-touch-icon", href=f"icon-{ICONS[0]}.png"),
    ]
    facts = {"lang": LANGUAGES[0], "data-host": "site", "data-version": version}
    facts["data-screens"] = " ".join(early)
    facts["data-rungs"] = json.dumps(rung_ids())
    return document(code, facts, "Maurice", head, [main, screens, _without_scripts()]).encode()


def _without_scripts() -> Node:
    warnings = []
    for language in LANGUAGES:
        with using_language(language):
            warnings.append(p(lang=language)[_("Playing needs JavaScript. The ready-made kits do not.")])
    with using_language(LANGUAGES[0]):
        return noscript[div(".page")[h1["Maurice"], warnings, ready_made()]]


def _manifest() -> bytes:
    colours = theme_layout(THEMES[0]).colours
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side in ICONS[1:]
    ]
    look = {"display": "standalone", "theme_color": colours["velvet"], "background_color": colours["velvet"]}
    return json.dumps({"name": "Maurice", "start_url": "./", "scope": "./", "icons": icons, **look}).encode()
