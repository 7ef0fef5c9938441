"""The kit's drawings as SVG files, by their path in the page."""

from collections.abc import Callable
from functools import partial

from printkit.components.illustrations import stand_in_traveler
from printkit.drawing import art, svg
from printkit.layout.geometry import Box
from printkit.layout.themes import THEMES, theme_layout
from referee.rules.annexes import ANNEXES
from referee.rules.aptitudes import CardType
from referee.rules.cards import GUESTS, ROLES

_PATTERNS = {"tiles": "ink", "stones": "slate", "planks": "oak", "pebbles": "oak", "damask": "damask"}
_OVAL = "O50 60 50 60"


def _shapes(name: str, tone: str = "ink") -> str:
    """Return a drawing's SVG shapes, in the default theme's colours."""
    return svg.shapes(name, tone, theme_layout(THEMES[0]).colours)


def _drawing_svg(name: str, tone: str) -> str:
    return svg.picture(Box(0, 0, *art.drawing(name).size), _shapes(name, tone))


def _cameo(who: str, tone: str) -> str:
    """Return the SVG of a portrait in an oval frame."""
    portrait = svg.clip_to_outline(_OVAL, _shapes("ornaments/halo") + _shapes(f"travelers/{who}", tone))
    return svg.picture(Box(-4, -4, 108, 128), portrait + _shapes("ornaments/cameo"))


def _starry_sky() -> str:
    """Return an SVG tile of the kit's row of stars at several angles, so that a sky tiled with it shows no rows."""
    row = _shapes("scenes/stars")
    places = ((0, 0, 8), (120, 60, -30), (20, 70, 50), (190, 90, 100), (60, 170, -10))
    rows = (f'<g transform="translate({x} {y}) rotate({angle})">{row}</g>' for x, y, angle in places)
    return svg.picture(Box(0, 0, 220, 200), "".join(rows))


def drawings() -> dict[str, Callable[[], str]]:
    """Return a function that makes each SVG file, by the file's path."""
    # Each is a drawing, and the colour that it calls `tone`.
    plain = {
        f"{album}/{key}": (f"{album}/{key}", "ink") for album in ("icons", "scenes") for key in art.load_drawings(album)
    }
    plain |= {
        f"annexes/{id}": (f"annexes/{id}", f"{annex.type or CardType.ARTISAN}-tone") for id, annex in ANNEXES.items()
    }
    plain |= {f"patterns/{name}": (f"ornaments/{name}", tone) for name, tone in _PATTERNS.items()}
    plain |= {"annexes/police": ("annexes/police", "police-tone"), "patterns/flourish": ("ornaments/flourish", "gilt")}
    plain |= {"places/room": ("annexes/room", "artisan-tone"), "places/cellar": ("annexes/underground", "ink")}
    for type in CardType:
        plain[f"icons/{type}"] = (f"icons/{type}", f"{type}-tone")
        plain[f"badges/{type}"] = (f"icons/{type}", "badge")
        plain[f"patterns/{type}"] = (f"ornaments/{type}", f"{type}-pattern")
    cameos = {id: (id, f"{role.type}-tone") for id, role in ROLES.items()}
    cameos |= {
        name: (stand_in_traveler(guest), "police-tone" if guest.is_police else "wood") for name, guest in GUESTS.items()
    }
    cameos |= {"maurice": ("maurice", "artisan-tone"), "smuggler": ("smuggler", "pine")}
    makers = {path: partial(_drawing_svg, *drawing) for path, drawing in plain.items()}
    makers |= {f"cameos/{name}": partial(_cameo, *who) for name, who in cameos.items()}
    return {f"art/{path}.svg": make for path, make in makers.items()} | {"art/patterns/stars.svg": _starry_sky}
