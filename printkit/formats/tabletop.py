"""A deck for Tabletop Simulator: a sheet of faces, a sheet of backs, and the saved object that names them."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PIL import Image

from printkit.layout.geometry import INCH, Size
from printkit.sheets.cards import Cutout

LONGEST_SIDE = 4096  # pixels; the game scales a larger sheet down
_TRANSFORM = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def designs(cutouts: Sequence[Cutout]) -> list[Cutout]:
    """One of each card: copies share a cell of the sheets."""
    return list({cutout.front.key: cutout for cutout in cutouts}.values())


def grid(count: int) -> tuple[int, int]:
    """Columns and rows. The game wants two of each at least, and keeps the last cell for itself."""
    columns = max(2, math.ceil(math.sqrt(count + 1)))
    return columns, max(2, math.ceil((count + 1) / columns))


def resolution(count: int, card: Size, dpi: int) -> float:
    return min(dpi, *(LONGEST_SIDE // cells / side * INCH for cells, side in zip(grid(count), card, strict=True)))


def sheet(pictures: Sequence[Image.Image]) -> Image.Image:
    (columns, rows), (width, height) = grid(len(pictures)), pictures[0].size
    whole = Image.new("RGB", (columns * width, rows * height))
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % columns * width, number // columns * height))
    return whole


def saved_object(title: str, cutouts: Sequence[Cutout], faces: Path, backs: Path) -> bytes:
    keys = [cutout.front.key for cutout in designs(cutouts)]
    columns, rows = grid(len(keys))
    sheets = {
        "1": {
            "FaceURL": _address(faces),
            "BackURL": _address(backs),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": True,
        }
    }
    common: dict[str, Any] = {"Transform": _TRANSFORM, "CustomDeck": sheets}
    cards = [
        {"Name": "Card", "Nickname": cutout.front.name, "CardID": 100 + keys.index(cutout.front.key), **common}
        for cutout in cutouts
    ]
    deck = {"Name": "DeckCustom", "Nickname": title, "DeckIDs": [c["CardID"] for c in cards], "ContainedObjects": cards}
    state = cards[0] if len(cards) == 1 else deck | common  # the game has no deck of one card
    return json.dumps({"SaveName": f"Maurice – {title}", "ObjectStates": [state]}, indent=1).encode() + b"\n"


def _address(path: Path) -> str:
    """The game takes what follows file:/// as a path, with no percent-decoding."""
    return "file:///" + str(path.resolve())
