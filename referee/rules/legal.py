"""The listing of the legal moves in a position of a full game."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, combinations, islice, product
from operator import itemgetter
from typing import TYPE_CHECKING, Any, overload

from referee.rules.annexes import Annex
from referee.rules.aptitudes import Action, CardType
from referee.rules.cards import Role
from referee.rules.constants import CHECK
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Place, Stab

if TYPE_CHECKING:
    from referee.rules.inn import AnnexPowers, Inn
    from referee.rules.view import View

# An option is a move's class, its arguments and each way to pay for it. Moves are only built on demand.
_Option = tuple[Callable[..., Move], tuple[Any, ...], Sequence[Payment]]
_FREE: tuple[Payment, ...] = ((),)
_PAYMENTS = itemgetter(2)


class LegalMoves(Sequence[Move]):
    """A sequence of every legal move, each with every distinct payment.

    Without `every_grave`, corpses only go under the first annexes that have room, since all graves are equivalent.
    """

    def __init__(self, view: View, *, every_grave: bool = True) -> None:
        self._options = _options(view, every_grave)
        self._ends = [0, *accumulate(map(len, map(_PAYMENTS, self._options)))]

    def __len__(self) -> int:
        return self._ends[-1]

    def __iter__(self) -> Iterator[Move]:
        return (_move(option, payment) for option in self._options for payment in option[2])

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        index = range(self._ends[-1])[index]
        position = bisect(self._ends, index) - 1
        option = self._options[position]
        return _move(option, option[2][index - self._ends[position]])

    def with_payments(self, pay: Callable[[Move, Sequence[Payment]], Sequence[Payment]]) -> list[Move]:
        """List the moves, each with only the payments that `pay(unpaid move, its legal payments)` returns."""
        return [
            _move(option, payment)
            for option in self._options
            for payment in (pay(_move(option, ()), option[2]) if len(option[2]) > 1 else option[2])
        ]

    def payments(self) -> dict[Move, Sequence[Payment]]:
        """Map each legal move, without its payment, to every way of paying for it."""
        return {_move(option, ()): option[2] for option in self._options}

    def __repr__(self) -> str:
        return f"<LegalMoves: {', '.join(map(str, self))}>"


def _move(option: _Option, payment: Payment) -> Move:
    """Build the move for an option and one of its payments."""
    kind, targets, _ = option
    return kind(*targets, payment) if payment else kind(*targets)


def _options(view: View, every_grave: bool) -> list[_Option]:
    """List everything that the player can do now, each with its legal payments."""
    inn = view.inn
    if view.result or view.round_over:
        return []
    if view.arrival:
        return [(Place, (room,), _FREE) for room, guest in enumerate(inn.rooms, 1) if not guest]
    hand = tuple([card.role for card in inn.hand])
    options: list[_Option] = []
    if view.actions:
        powers = inn.powers
        options += _bribes_or_kills(inn, powers, hand, Bribe, Action.BRIBE, powers.peasants)
        options += _builds(inn, hand)
        options += _bribes_or_kills(inn, powers, hand, Kill, Action.KILL, 1)
        options += _burials(inn, hand, every_grave) if inn.corpses else ()
    price = view.rules.stab_price
    if len(hand) >= len(price) and (payments := _stab_payments(hand, price)):
        options += [(Stab, (room,), payments) for room, guest in enumerate(view.maurice.rooms, 1) if guest]
    most = inn.track // CHECK if view.actions else 0
    return options + [(Pass, (checks,), _FREE) for checks in range(most + 1)]


def _bribes_or_kills(
    inn: Inn, powers: AnnexPowers, hand: Payment, kind: type[Bribe | Kill], action: Action, peasants: int
) -> list[_Option]:
    """List the possible bribes or killings, each with its legal payments."""
    targets: list[tuple[tuple[int, ...], int]] = [((n,), guest.rank) for n, guest in enumerate(inn.rooms, 1) if guest]
    if action in powers.any_number:
        groups = [group for size in range(2, len(targets) + 1) for group in combinations(targets, size)]
        targets += [(tuple(rooms[0] for rooms, _ in group), sum(rank for _, rank in group)) for group in groups]
    discount = powers.discounts[action]
    options: list[_Option] = [
        (kind, (rooms, 0), _payments(hand, ranks, discount))
        for rooms, ranks in targets
        if ranks - discount <= len(hand)
    ]
    return options + [(kind, ((), count), _FREE) for count in range(1, min(peasants, len(inn.bistro)) + 1)]


def _builds(inn: Inn, hand: Payment) -> Iterator[_Option]:
    """Yield the possible builds, each with its legal payments."""
    discount = inn.powers.discounts[Action.BUILD]
    for position, role in enumerate(hand):
        if role.annex and role.rank - discount < len(hand) and hand.index(role) == position:
            payments = _payments(hand[:position] + hand[position + 1 :], role.rank, discount)
            for room in inn.rooms_for(role.annex) or (None,):
                yield Build, (role, room), payments


def _burials(inn: Inn, hand: Payment, every_grave: bool) -> Iterator[_Option]:
    """Yield the possible burials, each with its legal payments."""
    if not (free := inn.free_graves):
        return
    corpses = tuple([card.role for card in inn.corpses])
    discount = inn.powers.discounts[Action.BURY]
    most = min(len(corpses), sum(free.values())) if Action.BURY in inn.powers.any_number else 1
    for size in range(1, most + 1):
        for group in _selections(corpses, size):
            if payments := _payments(hand, sum(role.rank for role in group), discount):
                plans = islice(_grave_plans(group, free), None if every_grave else 1)
                yield from ((Bury, (graves,), payments) for graves in plans)


def _grave_plans(corpses: Payment, free: dict[Annex, int], first: int = 0) -> Iterator[tuple[tuple[Role, Annex], ...]]:
    """Yield each way to put corpses under annexes. Equal corpses take annexes in order, so that none repeats."""
    if not corpses:
        yield ()
        return
    corpse, others = corpses[0], corpses[1:]
    for position, annex in enumerate(free):
        if position >= first and free[annex]:
            next_is_same = bool(others) and others[0] is corpse
            for plan in _grave_plans(others, {**free, annex: free[annex] - 1}, position if next_is_same else 0):
                yield ((corpse, annex), *plan)


@lru_cache(maxsize=1024)
def _payments(hand: Payment, ranks: int, discount: int) -> tuple[Payment, ...]:
    """Return each way to pay from a hand. A discount may be declined, but nobody pays more than the rank."""
    sizes = range(max(0, ranks - discount), min(ranks, len(hand)) + 1)
    return tuple([payment for size in sizes for payment in _selections(hand, size)])


def _selections(roles: Payment, size: int) -> list[Payment]:
    """List the distinct combinations of `size` roles."""
    return list(dict.fromkeys(combinations(roles, size)))


def _stab_payments(hand: Payment, price: tuple[CardType, ...]) -> list[Payment]:
    """List each way to pay for a stab from a hand, with one accomplice of each type in `price`."""
    distinct_roles = dict.fromkeys(hand)
    return list(product(*([role for role in distinct_roles if role.type is type] for type in price)))
