"""Builds a deck for Tabletop Simulator: a sheet of faces, a sheet of backs, and the saved object that names them."""

import json
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from printkit.formats.site_address import origin_and_rest
from printkit.layout.geometry import INCH, Size
from printkit.sheets.cards import PrintableCard
from referee.errors import BadArgumentError
from referee.locale import _
from referee.words.text import printable

LONGEST_SIDE = 4096  # pixels; the game scales a larger sheet down
_EDGE_COLOUR = dict.fromkeys("rgb", 0.713235259)  # the game's own for cards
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


def distinct_cards(cutouts: Sequence[PrintableCard]) -> list[PrintableCard]:
    """Return one card for each different face, since copies share a cell of the sheets."""
    return list({cutout.front.key: cutout for cutout in cutouts}.values())


def grid(count: int) -> tuple[int, int]:
    """Return the columns and rows of a sheet for `count` cards.

    Tabletop Simulator wants two of each at least, and keeps the last cell for itself.
    """
    columns = max(2, math.ceil(math.sqrt(count + 1)))
    return columns, max(2, math.ceil((count + 1) / columns))


def resolution(count: int, card: Size, dpi: int) -> float:
    """Return `dpi`, lowered if need be so that a sheet of `count` cards is not too large for Tabletop Simulator."""
    return min(dpi, *(LONGEST_SIDE // cells / side * INCH for cells, side in zip(grid(count), card, strict=True)))


def sheet(pictures: Sequence[Image.Image]) -> Image.Image:
    """Paste the cards' pictures into one grid."""
    (columns, rows), (width, height) = grid(len(pictures)), pictures[0].size
    whole = Image.new("RGB", (columns * width, rows * height))
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % columns * width, number // columns * height))
    return whole


def saved_object(
    title: str,
    cutouts: Sequence[PrintableCard],
    cells: Sequence[PrintableCard],
    addresses: Sequence[str],
    hides_names: bool,
) -> bytes:
    """Return the JSON of a deck as a Tabletop Simulator saved object. `cells` are the cards in the sheets' order."""
    keys, (faces, backs) = [cutout.front.key for cutout in cells], addresses
    columns, rows = grid(len(keys))
    sheets = {
        "1": {
            "FaceURL": faces,
            "BackURL": backs,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": True,
        }
    }
    common: dict[str, Any] = {"Transform": _TRANSFORM, "ColorDiffuse": _EDGE_COLOUR, "CustomDeck": sheets}
    if hides_names:  # The game would name a card that is pointed at.
        common["HideWhenFaceDown"] = True
    cards = [
        {
            "Name": "Card",
            "Nickname": cutout.front.name,
            "CardID": 100 + keys.index(cutout.front.key),
            "Hands": True,
            **common,
        }
        for cutout in cutouts
    ]
    deck = {"Name": "DeckCustom", "Nickname": title, "DeckIDs": [c["CardID"] for c in cards], "ContainedObjects": cards}
    state = cards[0] if len(cards) == 1 else deck | {"Hands": False} | common  # the game has no deck of one card
    return json.dumps({"SaveName": f"Maurice – {title}", "ObjectStates": [state]}, indent=1).encode() + b"\n"


def web_addresses(texts: Sequence[str]) -> tuple[str, ...]:
    """Parse --sheets-url: the sheets' folder, or the faces' and the backs' addresses.

    Raise `BadArgumentError` if bad.
    """
    given = []
    for text in (text.strip().strip("<>") for text in texts):
        if not (parts := origin_and_rest(text)):
            message = _(
                "“{text}” is not a web address. Give that of the sheets' folder, like https://example.org/cards/."
            )
            raise BadArgumentError(message.format(text=printable(text[:80])))
        origin, rest = parts
        given.append(origin + quote(rest, "/%~?&=:+,;@", errors="replace"))
    if len(given) > 2 or (len(given) == 1 and re.search(r"(?i)\?|\.(png|jpe?g)$", given[0])):
        raise BadArgumentError(
            _("Give --sheets-url once, for the sheets' folder, or twice: for the faces, then the backs.")
        )
    return tuple(given)


def addresses(files: Sequence[str], folder: Path, online: Sequence[str]) -> list[str]:
    """Return the URLs at which Tabletop Simulator will find the sheets of faces and backs, online or on disk.

    It takes what follows file:/// as a path, with no percent-decoding.
    """
    if len(online) == 1:
        return [f"{online[0].rstrip('/')}/{file}" for file in files]
    return list(online) or [f"file:///{(folder / file).resolve()}" for file in files]
