"""The whole site: the page's files, the engine, the screens that need no engine, and what makes it work offline."""

import json
from hashlib import sha256
from pathlib import Path

from htpy import Node, div, h1, link, main, meta, noscript, p, template
from markupsafe import Markup

from printkit.layout.papers import LETTER_REGIONS
from printkit.layout.themes import THEMES, built_in
from referee.locale import LANGUAGES, _, speaking
from referee.rules.levels import LEVELS
from referee.rules.real_view import RealView
from referee.rules.setup import Mode
from webapp.assets.document import document, inline
from webapp.assets.files import STATIC, hash_of, page_files
from webapp.assets.paper import ICONS
from webapp.assets.styles import FONTS
from webapp.exchange import Host, Reply, Screen
from webapp.printing import Wish
from webapp.screens import home
from webapp.screens.guide import guide
from webapp.screens.new_game import new_game
from webapp.screens.print_kit import print_form, ready_made
from webapp.screens.rules import rules
from webapp.site import engine
from webapp.site.folder import ONLINE_ONLY, last_build_in, write_build
from webapp.site.licences import licences

HOST = Host(in_browser=True)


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
    files |= {f"engine/{name}": (STATIC / "workers" / name).read_bytes() for name in ("engine.js", "store.js")}
    files |= {"licences.txt": licences().encode("utf-8-sig"), "manifest.webmanifest": _manifest()}
    for code in LANGUAGES:
        with speaking(code):
            for name, screen in _ready_screens(code).items():
                files[f"screens/{code}/{name}.json"] = json.dumps(Reply(screen).json(code)).encode()
    worker = (STATIC / "workers" / "offline.js").read_bytes()
    version = sha256(b"".join([*files.values(), worker, _index("")])).hexdigest()[:16]
    files["index.html"] = _index(version)
    return files | {"offline.js": f"const release = {_release(version, files)};\n\n".encode() + worker}


def _ready_screens(language: str) -> dict[str, Screen]:
    """Named as static/transports.js looks for them."""
    screens = {
        "new": new_game(),
        "rules": rules("", ""),
        "guide": guide(),
        "about": home.about(HOST),
        "print": print_form(Wish(language, "a4"), "a4"),
        "print-letter": print_form(Wish(language, "letter"), "letter"),
    }
    for name, level in LEVELS.items():
        for mode in (Mode.DEALT, Mode.FOLLOW):
            screens[f"start-{mode}-{name}"] = home.early_setup(RealView(level, frozenset(), mode is Mode.FOLLOW))
    return screens


def is_kept(name: str) -> bool:
    """Whether the browser keeps this file, to work offline."""
    return not name.startswith(ONLINE_ONLY)


def _release(version: str, files: dict[str, bytes]) -> str:
    """With each file's hash, so that a visit in the middle of an upload never stores a mix of two versions."""
    kept = {name: data for name, data in files.items() if is_kept(name)}
    hashes = {name: hash_of(data) for name, data in kept.items()}
    return json.dumps({"version": version, "files": hashes | {"index.html": ""}})


def _index(version: str) -> bytes:
    code, screens = inline("woff2"), list[Node]()
    for language in LANGUAGES:
        with speaking(language):
            for name, screen in (("home", home.home(HOST, None)), ("waiting", home.waiting())):
                screens.append(template(id=f"{name}-{language}")[Markup(screen.html)])
    head = [
        meta(http_equiv="Content-Security-Policy", content=code.policy),
        link(rel="manifest", href="manifest.webmanifest"),
        link(rel="apple-touch-icon", href=f"icon-{ICONS[0]}.png"),
    ]
    facts = {"lang": LANGUAGES[0], "data-host": "site", "data-version": version}
    facts["data-screens"] = " ".join(_ready_screens(LANGUAGES[0]))
    facts["data-letter"] = " ".join(LETTER_REGIONS)
    return document(code, facts, "Maurice", head, [main, screens, _without_scripts()]).encode()


def _without_scripts() -> Node:
    warnings = []
    for language in LANGUAGES:
        with speaking(language):
            warnings.append(p(lang=language)[_("Playing needs JavaScript. The ready-made kits do not.")])
    with speaking(LANGUAGES[0]):
        return noscript[div(".page")[h1["Maurice"], warnings, ready_made()]]


def _manifest() -> bytes:
    colours = built_in(THEMES[0]).colours
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for side in ICONS[1:]
    ]
    look = {"display": "standalone", "theme_color": colours["velvet"], "background_color": colours["velvet"]}
    return json.dumps({"name": "Maurice", "start_url": "./", "scope": "./", "icons": icons, **look}).encode()
