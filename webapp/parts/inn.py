"""Maurice's inn in cross-section, as on the mat: four rooms over the police station, the tunnel and the cellar."""

from collections.abc import Collection
from functools import cache
from typing import Any, NamedTuple

from htpy import Node, b, div, section, span
from markupsafe import Markup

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
    rooms = [_room(room, lodger, offered, keys) for room, lodger in enumerate(maurice.rooms, 1)]
    score = b(".score")[f"{view.maurice.score}F"]
    below = [
        _place("station", _("Police station"), _cards(maurice.station[-2:])),
        _place("tunnel", _("Tunnel"), [art("cameos/smuggler", "smuggler"), score, _cards(maurice.tunnel[-2:])]),
        _place("cellar", _("Cellar"), _cards(filter(None, [maurice.cellar]))),
    ]
    told = unseen(" ".join([*rooms_and_cellar(view), takings(view)]))
    return section(".inn", aria_label=_("Maurice's inn"))[
        told, _roof(), div(".rooms")[rooms], div(".below", aria_hidden="true")[below]
    ]


def _cards(lodgers: Any) -> Node:
    return span(".pile")[[card(lodger.who, lodger.ticket) for lodger in lodgers]]


def _place(kind: str, name: str, inside: Node) -> Node:
    return div(class_=kind)[span(".sign")[name], span(".spot")[inside]]


def _room(room: int, lodger: Lodger | None, offered: Collection[str], keys: bool) -> Node:
    number = b(".number", aria_hidden="true")[room]
    if lodger is None:
        return div(".room")[number]
    stab = str(Stab(room))
    name = unseen(capital(in_room(guest_name(lodger.who), room)))
    tap = looker(f"guest {room}", "room", str(room) if keys else None, stab if stab in offered else None)
    return tap[number, card(lodger.who, lodger.ticket), name]


@cache
def _roof() -> Markup:
    return Markup(
        div(".sky")[div(".roof")[[art("scenes/dormer") for _room in range(ROOMS)]], art("scenes/raven", "raven")]
    )
