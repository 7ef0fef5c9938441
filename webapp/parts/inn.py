"""Maurice's inn in cross-section: four rooms over the police station, the cellar and the tunnel."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from htpy import Node, b, div, section, span

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.constants import ROOMS
from referee.rules.moves import Stab
from referee.rules.setup import AnyView
from referee.words.board import describe_rooms_and_cellar, describe_score_and_station
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import capital
from webapp.parts.caching import cached_html
from webapp.parts.controls import popup_button
from webapp.parts.pictures import art, card, lit_classes, screen_reader_text


def inn(view: AnyView, offered: Collection[str], keys: bool, playable: Collection[str] = ()) -> Node:
    """Render Maurice's inn.

    `offered` are the ids of the open choices, and `playable` the places to light. With `keys`, a room's digit on the
    keyboard opens it.
    """
    maurice = view.maurice
    rooms = [
        _room(
            room,
            _CardCacheKey.of(guest) if guest else None,
            str(Stab(room)) in offered,
            keys,
            f"guest {room}" in playable,
        )
        for room, guest in enumerate(maurice.rooms, 1)
    ]
    below = [
        _place("station", _("Police station"), _top_cards(maurice.station)),
        _place("cellar", _("Cellar"), _top_cards([maurice.cellar] if maurice.cellar else [])),
        _place("tunnel", _("Tunnel"), _top_cards(maurice.tunnel), maurice.score),
    ]
    description = screen_reader_text(" ".join([*describe_rooms_and_cellar(view), describe_score_and_station(view)]))
    return section(".inn", aria_label=_("Maurice's inn"))[
        description, _roof(), div(".rooms")[rooms], div(".below", aria_hidden="true")[below]
    ]


class _CardCacheKey(NamedTuple):
    """A card with its id, as a cache key. Cards of one kind compare equal, yet each is drawn with its own id."""

    who: Guest | Card
    id: str

    @staticmethod
    def of(who: Guest | Card) -> "_CardCacheKey":
        return _CardCacheKey(who, who.id)


def _top_cards(pile: Sequence[Guest | Card]) -> tuple[_CardCacheKey, ...]:
    return tuple(map(_CardCacheKey.of, pile[-2:]))


@cached_html
def _place(kind: str, name: str, pieces: tuple[_CardCacheKey, ...], score: int | None = None) -> Node:
    """Render the police station, the cellar or the tunnel, with its top cards."""
    gains: Node = score is not None and [b(".score")[f"{score}F"], art("cameos/smuggler", "smuggler")]
    pile = span(".pile")[[card(*piece) for piece in pieces]]
    return div(class_=kind)[span(".sign")[name], span(".spot")[pile, gains]]


@cached_html
def _room(room: int, piece: _CardCacheKey | None, can_stab: bool, keys: bool, is_lit: bool) -> Node:
    """Render one of Maurice's rooms, as a button if it has a traveler."""
    number = b(".number", aria_hidden="true")[room]
    if piece is None:
        return div(".room")[number]
    name = screen_reader_text(capital(in_room(guest_name(piece.who), room)))
    key, stab = str(room) if keys else None, str(Stab(room)) if can_stab else None
    tap = popup_button(f"guest {room}", lit_classes("room", is_lit), key, stab)
    return tap[number, card(*piece), name]


@cached_html
def _roof() -> Node:
    return div(".sky")[div(".roof")[[art("scenes/dormer")] * ROOMS], art("scenes/raven", "raven")]
