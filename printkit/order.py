"""What the user has asked for."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from printkit.layout import Layout
from printkit.press import Press
from referee.rules.annexes import Annex
from referee.rules.cards import Card, Role
from referee.rules.deals import Deal
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level

PRINTED = ("deck", "aid", "setup", "mat", "board", "tokens", "rules", "score", "calibration")
CARD_COMPONENTS = ("deck", "aid")
SHOP_BLEED = 3  # millimetres, as most print shops ask

Pictures = Mapping[Role | Annex, bytes]  # a user's, as JPEG, cropped to their fields


class Format(StrEnum):
    PDF = "pdf"
    PNG = "png"
    TTS = "tts"


class Order(NamedTuple):
    """`deal` is Maurice's, when the deck is to hold his cards alone. `cards` are the deck's in any case."""

    layout: Layout
    press: Press
    levels: tuple[Level, ...]
    seed: str | None
    house_rules: frozenset[HouseRule]
    cards: tuple[Card, ...]
    deal: Deal | None
    pictures: Pictures
    for_shop: bool
