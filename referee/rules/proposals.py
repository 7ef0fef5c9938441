"""The defaults that are proposed for a move: the cheapest payment, and a sensible room."""

from collections.abc import Sequence

from referee.rules.annexes import Annex, EffectKind
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, Role
from referee.rules.inn import Inn
from referee.rules.legal import LegalMoves
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Payment, Place
from referee.rules.view import View

ACTION_OF: dict[type, Action] = {Bribe: Action.BRIBE, Build: Action.BUILD, Kill: Action.KILL, Bury: Action.BURY}


def _accomplice_cost(inn: Inn, action: Action | None, role: Role) -> int:
    """Rate what it costs to play an accomplice: 0 if it returns, and little for a peasant, who is bribed for free."""
    if action and (role.aptitude is action or action in inn.powers.accomplices_return):
        return 0
    if role is PEASANT:
        return 100
    return 110 + (10 if role.aptitude else 0) + (role.rank if role.annex else 0)


def cheapest_payments(inn: Inn, move: Move, payments: Sequence[Payment], ways: int) -> list[Payment]:
    """Return up to `ways` payments that give up the fewest and least useful cards. No two give up the same."""
    action = ACTION_OF.get(type(move))
    loss = {card.role: _accomplice_cost(inn, action, card.role) for card in inn.hand}.__getitem__
    by_cards_lost: dict[Payment, Payment] = {}
    for payment in sorted(payments, key=lambda payment: (sum(map(loss, payment)), len(payment))):
        by_cards_lost.setdefault(tuple(filter(loss, payment)), payment)
        if len(by_cards_lost) == ways:
            break
    return list(by_cards_lost.values())


def ways_to_pay(view: View, unpaid: Move) -> list[Payment]:
    """List a move's legal payments, the cheapest first. The list is empty if the move cannot be played."""
    ways = view.legal_moves.payments().get(unpaid, ())
    cheapest = cheapest_payments(view.inn, unpaid, ways, 1)
    return sorted(ways, key=lambda way: way not in cheapest)


def proposed_moves(view: View, ways: int = 1) -> list[Move]:
    """List each thing that the player can do, with its proposed room or grave and its `ways` cheapest payments."""
    inn = view.inn
    legal = LegalMoves(view, every_grave=False)
    return [
        move
        for move in legal.with_payments(lambda move, payments: cheapest_payments(inn, move, payments, ways))
        if not (isinstance(move, Build) and move.room and move.role.annex)
        or move.room == proposed_annex_room(inn, move.role.annex)
    ]


def proposed_annex_room(inn: Inn, annex: Annex) -> int | None:
    """Propose the room for a new annex's key or Room Service mark, or None if it needs none.

    A key goes to an occupied room, to earn at once. Room Service goes where there is no key.
    """
    rooms = inn.rooms_for(annex)
    if annex.amount(EffectKind.KEY):
        return min(rooms, key=lambda room: (not inn.rooms[room - 1], inn.services[room - 1]), default=None)
    return min(rooms, key=lambda room: inn.keys[room - 1], default=None)


def proposed_room(view: View) -> Place:
    """Propose a room for the waiting traveler.

    High ranks go to Room Service. A key only earns if its guest stays, so it goes to those out of the player's reach.
    """
    inn, traveler = view.inn, view.arrival
    if traveler is None:
        raise ValueError("nobody is waiting for a room")
    stays = traveler.rank > len(inn.hand) or (traveler.rank == 1 and traveler.role.aptitude is None)

    def appeal(room: int) -> float:
        """Rate how well a room, counted from 0, suits the traveler."""
        return inn.services[room] * (traveler.rank - 1.4) + inn.keys[room] * (0.3 if stays else -0.3)

    return Place(1 + max((room for room, guest in enumerate(inn.rooms) if not guest), key=appeal))
