"""Maurice's inn in cross-section: four rooms over the police station, the cellar and the tunnel."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from htpy import Node, b, div, section, span

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.constants import ROOMS
from referee.rules.moves import Stab
from referee.rules.setup import AnyView
from referee.words.board import rooms_and_cellar, takings
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import capital
from webapp.parts.controls import popup_button
from webapp.parts.pictures import art, card, lit, unseen
from webapp.parts.reuse import reused


def inn(view: AnyView, offered: Collection[str], keys: bool, playable: Collection[str] = ()) -> Node:
    """`offered` are the ids of the open choices, and `playable` the places to light. With `keys`, digits are rooms."""
    maurice = view.maurice
    rooms = [
        _room(room, _Piece.of(guest) if guest else None, str(Stab(room)) in offered, keys, f"guest {room}" in playable)
        for room, guest in enumerate(maurice.rooms, 1)
    ]
    below = [
        _place("station", _("Police station"), _top(maurice.station)),
        _place("cellar", _("Cellar"), _top([maurice.cellar] if maurice.cellar else [])),
        _place("tunnel", _("Tunnel"), _top(maurice.tunnel), maurice.score),
    ]
    told = unseen(" ".join([*rooms_and_cellar(view), takings(view)]))
    return section(".inn", aria_label=_("Maurice's inn"))[
        told, _roof(), div(".rooms")[rooms], div(".below", aria_hidden="true")[below]
    ]


class _Piece(NamedTuple):
    """Like guests are equal, so what is drawn once and reused must go by their ids too."""

    who: Guest | Card
    id: str

    @staticmethod
    def of(who: Guest | Card) -> "_Piece":
        return _Piece(who, who.id)


def _top(pile: Sequence[Guest | Card]) -> tuple[_Piece, ...]:
    return tuple(map(_Piece.of, pile[-2:]))


@reused
def _place(kind: str, name: str, pieces: tuple[_Piece, ...], score: int | None = None) -> Node:
    gains: Node = score is not None and [b(".score")[f"{score}F"], art("cameos/smuggler", "smuggler")]
    pile = span(".pile")[[card(*piece) for piece in pieces]]
    return div(class_=kind)[span(".sign")[name], span(".spot")[pile, gains]]


@reused
def _room(room: int, piece: _Piece | None, can_stab: bool, keys: bool, is_lit: bool) -> Node:
    number = b(".number", aria_hidden="true")[room]
    if piece is None:
        return div(".room")[number]
    name = unseen(capital(in_room(guest_name(piece.who), room)))
    key, stab = str(room) if keys else None, str(Stab(room)) if can_stab else None
    tap = popup_button(f"guest {room}", lit("room", is_lit), key, stab)
    return tap[number, card(*piece), name]


@reused
def _roof() -> Node:
    return div(".sky")[div(".roof")[[art("scenes/dormer")] * ROOMS], art("scenes/raven", "raven")]
