"""Maurice's inn in cross-section: four rooms over the police station, the tunnel and the cellar."""

from collections.abc import Collection
from typing import Any, NamedTuple

from htpy import Node, b, div, section, span

from referee.locale import _
from referee.rules.cards import Card, Guest
from referee.rules.figures import ROOMS
from referee.rules.maurice import Maurice
from referee.rules.moves import Stab
from referee.table.journal import Journal
from referee.words.board import rooms_and_cellar, takings
from referee.words.moves import in_room
from referee.words.names import guest_name
from referee.words.text import capital
from webapp.parts.controls import looker
from webapp.parts.pictures import art, card, unseen
from webapp.parts.reuse import reused


class Lodger(NamedTuple):
    """A guest with the round in which they came, which tells like guests apart."""

    round: int
    who: Guest | Card

    @property
    def is_police(self) -> bool:
        return self.who.is_police

    @property
    def ticket(self) -> str:
        return self.who.id if isinstance(self.who, Card) else f"guest-{self.round}"


def lodgers(journal: Journal) -> Maurice[Any]:
    """Maurice as he stands, with a `Lodger` for each guest."""
    view, played = journal.view, zip(journal.games, journal.moves, strict=False)
    stabs = [(before.view.round, move.room) for before, move in played if isinstance(move, Stab)]
    maurice: Maurice[Any] = Maurice()
    revealed: tuple[Guest | Card, ...] = view.revealed
    for round, who in enumerate(revealed):
        maurice = maurice.investigate()[0].welcome(Lodger(round, who))[0]
        for room in (room for when, room in stabs if when == round):
            maurice = maurice.stab(room)[0]
    return maurice if view.maurice.cellar else maurice.investigate()[0]


def inn(journal: Journal, maurice: Maurice[Any], offered: Collection[str], keys: bool) -> Node:
    """`offered` are the ids of the open choices. With `keys`, the digits are his rooms."""
    view = journal.view
    rooms = [_room(room, lodger, str(Stab(room)) in offered, keys) for room, lodger in enumerate(maurice.rooms, 1)]
    below = [
        _place("station", _("Police station"), maurice.station[-2:]),
        _place("tunnel", _("Tunnel"), maurice.tunnel[-2:], view.maurice.score),
        _place("cellar", _("Cellar"), (maurice.cellar,) if maurice.cellar else ()),
    ]
    told = unseen(" ".join([*rooms_and_cellar(view), takings(view)]))
    return section(".inn", aria_label=_("Maurice's inn"))[
        told, _roof(), div(".rooms")[rooms], div(".below", aria_hidden="true")[below]
    ]


@reused
def _place(kind: str, name: str, lodgers: tuple[Lodger, ...], score: int | None = None) -> Node:
    gains: Node = score is not None and [art("cameos/smuggler", "smuggler"), b(".score")[f"{score}F"]]
    pile = span(".pile")[[card(lodger.who, lodger.ticket) for lodger in lodgers]]
    return div(class_=kind)[span(".sign")[name], span(".spot")[gains, pile]]


@reused
def _room(room: int, lodger: Lodger | None, can_stab: bool, keys: bool) -> Node:
    number = b(".number", aria_hidden="true")[room]
    if lodger is None:
        return div(".room")[number]
    name = unseen(capital(in_room(guest_name(lodger.who), room)))
    tap = looker(f"guest {room}", "room", str(room) if keys else None, str(Stab(room)) if can_stab else None)
    return tap[number, card(lodger.who, lodger.ticket), name]


@reused
def _roof() -> Node:
    return div(".sky")[div(".roof")[[art("scenes/dormer")] * ROOMS], art("scenes/raven", "raven")]
