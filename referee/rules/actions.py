"""The effect of each move of a full game on the visible position, and the reasons for refusing one."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from referee.rules.allowance import ActionAllowance
from referee.rules.annexes import EffectKind
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, Card, Role
from referee.rules.constants import CHECK, ROOMS
from referee.rules.errors import IllegalMove
from referee.rules.events import Bribed, Built, Buried, Events, Killed, Laundered, Paid, Seated
from referee.rules.inn import Inn
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Payment, Place, Stab
from referee.rules.rounds import can_stab, end_round, gain

if TYPE_CHECKING:
    from referee.rules.view import View

T = TypeVar("T")
_ORDER = attrgetter("index")


def apply(view: View, move: Move) -> tuple[View, Events]:
    """Return the view after a move and its events, ending the round if nothing is left to do. Raises IllegalMove."""
    if view.result or view.round_over:
        raise IllegalMove("game-over" if view.result else "round-over")
    if isinstance(move, Place):
        return place(view, move.room)
    if view.arrival:
        raise IllegalMove("place-first", role=view.arrival.role)
    remaining = ActionAllowance(view.actions, view.free_stab).after(stab=isinstance(move, Stab))
    if remaining is None:
        if move != Pass():
            raise IllegalMove("no-action-left")
        return end_round(view)
    after, events = _perform_action(view, move)
    after = after._replace(actions=remaining.actions, free_stab=remaining.free_stab)
    if remaining.actions or (remaining.free_stab and can_stab(after)):
        return after, events
    after, end_events = end_round(after)
    return after, events + end_events


def place(view: View, room: int) -> tuple[View, Events]:
    """Put the waiting traveler in a room, and collect Room Service if the room has it."""
    inn, traveler = view.inn, view.arrival
    if traveler is None:
        raise IllegalMove("nobody-to-place")
    if occupant := _occupant(inn, room):
        raise IllegalMove("room-taken", room=room, role=occupant.role)
    inn = inn._replace(rooms=_with_item_at(inn.rooms, room - 1, traveler))
    events: Events = (Seated(traveler, room),)
    if inn.services[room - 1]:
        inn, gained = gain(view, inn, "service", traveler.rank)
        events += gained
    return view._replace(inn=inn, arrival=None), events


def _perform_action(view: View, move: Bribe | Build | Kill | Bury | Stab | Pass) -> tuple[View, Events]:
    """Carry out one of the player's actions, without counting it against the round's allowance."""
    match move:
        case Pass():
            return _launder(view, move.checks)
        case Bribe():
            return _bribe(view, move)
        case Kill():
            return _kill(view, move)
        case Build():
            return _build(view, move)
        case Bury():
            return _bury(view, move)
        case Stab():
            return _stab(view, move)
    raise TypeError(f"{move!r} is not a move")


def _launder(view: View, checks: int) -> tuple[View, Events]:
    """Exchange francs on the track for this number of checks."""
    inn = view.inn
    if not checks:
        return view, ()
    if not 0 < checks * CHECK <= inn.track:
        raise IllegalMove("launder", checks=checks, track=inn.track)
    inn = inn._replace(track=inn.track - checks * CHECK, checks=inn.checks + checks)
    return view._replace(inn=inn), (Laundered(checks),)


def _bribe(view: View, move: Bribe) -> tuple[View, Events]:
    """Take travelers or peasants into the player's hand, and pay for them."""
    inn, targets = _take_targets(view.inn, Action.BRIBE, move, view.inn.powers.peasants)
    inn, exit, paid = _pay(view, inn, Action.BRIBE, targets, move.payment)
    inn = inn._replace(hand=_sorted_cards(inn.hand + targets))
    return view._replace(inn=inn, exit=exit), (Bribed(targets), *paid)


def _kill(view: View, move: Kill) -> tuple[View, Events]:
    """Turn travelers or a peasant into unburied corpses, and pay for them."""
    inn, targets = _take_targets(view.inn, Action.KILL, move, 1)
    inn, exit, paid = _pay(view, inn, Action.KILL, targets, move.payment)
    inn = inn._replace(corpses=_sorted_cards(inn.corpses + targets))
    return view._replace(inn=inn, exit=exit), (Killed(targets), *paid)


def _build(view: View, move: Build) -> tuple[View, Events]:
    """Turn a card in hand into its annex, pay for it, and apply its immediate effects."""
    inn, annex = view.inn, move.role.annex
    hand, (builder,) = _take_cards(inn.hand, (move.role,), "not-in-hand")
    if annex is None:
        raise IllegalMove("no-annex", role=move.role)
    rooms = inn.rooms_for(annex)
    if move.room not in (rooms or (None,)):
        raise IllegalMove("build-room" if rooms else "build-no-room", annex=annex, rooms=rooms)
    if move.role in move.payment and all(card.role is not move.role for card in hand):
        raise IllegalMove("pays-for-itself", role=move.role)
    inn, exit, paid = _pay(view, inn._replace(hand=hand), Action.BUILD, (builder,), move.payment)
    inn = inn._replace(annexes=(*inn.annexes, annex), graves=(*inn.graves, ()), builders=(*inn.builders, builder))
    if move.room and annex.amount(EffectKind.KEY):
        inn = inn._replace(keys=_with_item_at(inn.keys, move.room - 1, True))
    elif move.room:
        inn = inn._replace(services=_with_item_at(inn.services, move.room - 1, True))
    of_its_type = sum([owned.type is annex.type for owned in inn.annexes])
    francs = annex.amount(EffectKind.FRANCS) + annex.amount(EffectKind.FRANCS_PER_ANNEX) * of_its_type
    inn, gained = gain(view, inn, "annex", francs)
    return view._replace(inn=inn, exit=exit), (Built(annex, move.room), *paid, *gained)


def _bury(view: View, move: Bury) -> tuple[View, Events]:
    """Put corpses under annexes, pay for them, and collect their money."""
    inn = view.inn
    _check_target_count(inn, Action.BURY, len(move.graves))
    unburied, corpses = _take_cards(inn.corpses, [role for role, _ in move.graves], "no-such-corpse")
    graves = inn.graves
    events: Events = ()
    for corpse, (_, annex) in zip(corpses, move.graves, strict=True):
        plots = [plot for plot, owned in enumerate(inn.annexes) if owned is annex]
        free = [plot for plot in plots if len(graves[plot]) < annex.rank]
        if not free:
            raise IllegalMove("annex-full" if plots else "annex-not-owned", annex=annex)
        graves = _with_item_at(graves, free[0], (*graves[free[0]], corpse))
        events += (Buried(corpse, annex),)
    inn, exit, paid = _pay(view, inn._replace(corpses=unburied, graves=graves), Action.BURY, corpses, move.payment)
    inn, gained = gain(view, inn, "burial", sum([corpse.value for corpse in corpses]))
    return view._replace(inn=inn, exit=exit), (*events, *paid, *gained)


def _stab(view: View, move: Stab) -> tuple[View, Events]:
    """Kill a guest in Maurice's inn and pay for the stab, whose price no annex changes (R4)."""
    inn, rules = view.inn, view.rules
    maurice, events = view.maurice.stab(move.room)
    if missing := [type for type in rules.stab_price if all(card.type is not type for card in inn.hand)]:
        raise IllegalMove("stab-lacks", types=missing)
    if sorted(role.type for role in move.payment) != sorted(rules.stab_price):
        raise IllegalMove("stab-payment", price=rules.stab_price)
    hand, played = _take_cards(inn.hand, move.payment, "not-in-hand")
    returned = tuple([card for card in played if card.type in rules.stab_returns])
    spent = tuple([card for card in played if card not in returned])
    inn = inn._replace(hand=_sorted_cards(hand + returned), corpses=_sorted_cards((*inn.corpses, maurice.stabbed[-1])))
    return view._replace(inn=inn, maurice=maurice, exit=view.exit + spent), (*events, Paid(returned, spent))


def _take_targets(inn: Inn, action: Action, move: Bribe | Kill, most_peasants: int) -> tuple[Inn, tuple[Card, ...]]:
    """Take the targets of a bribe or a killing out of the rooms or the bistro, and return the inn and them."""
    if move.peasants:
        if move.rooms:
            raise IllegalMove("travelers-or-peasants")
        if not 0 < move.peasants <= most_peasants:
            raise IllegalMove("too-many-peasants", most=most_peasants)
        if move.peasants > len(inn.bistro):
            raise IllegalMove("bistro", there=len(inn.bistro))
        return inn._replace(bistro=inn.bistro[move.peasants :]), inn.bistro[: move.peasants]
    _check_target_count(inn, action, len(move.rooms))
    targets = []
    for room in move.rooms:
        if not (traveler := _occupant(inn, room)):
            raise IllegalMove("room-empty", room=room)
        targets.append(traveler)
        inn = inn._replace(rooms=_with_item_at(inn.rooms, room - 1, None))
    return inn, tuple(targets)


def _pay(
    view: View, inn: Inn, action: Action, targets: tuple[Card, ...], payment: Payment
) -> tuple[Inn, tuple[Card, ...], Events]:
    """Pay for an action with accomplices, and return the new inn, the new Exit and the events.

    Those with the action's aptitude return to the hand, peasants go to the bistro, and the others go to the Exit.
    """
    ranks = sum([card.rank for card in targets])
    if not ranks and not payment:
        return inn, view.exit, ()
    cost = inn.cost(action, ranks)
    if not cost <= len(payment) <= ranks:
        reason = "cannot-afford" if len(inn.hand) < cost else "underpaid" if len(payment) < cost else "overpaid"
        roles = [card.role for card in targets]
        raise IllegalMove(
            reason, action=action, roles=roles, cost=cost, most=ranks, held=len(inn.hand), offered=len(payment)
        )
    hand, played = _take_cards(inn.hand, payment, "not-in-hand")
    all_return = action in inn.powers.accomplices_return
    returned = tuple([card for card in played if all_return or card.role.aptitude is action])
    spent = tuple([card for card in played if card not in returned])
    peasants = tuple([card for card in spent if card.role is PEASANT])
    inn = inn._replace(hand=_sorted_cards(hand + returned), bistro=_sorted_cards(inn.bistro + peasants))
    exit = view.exit + tuple([card for card in spent if card.role is not PEASANT])
    return inn, exit, (Paid(returned, spent),) if played else ()


def _check_target_count(inn: Inn, action: Action, targets: int) -> None:
    """Raise IllegalMove if an action has no target, or has several without the annex that allows it."""
    if not targets:
        raise IllegalMove("no-target", action=action)
    if targets > 1 and action not in inn.powers.any_number:
        raise IllegalMove("one-target", action=action)


def _take_cards(
    cards: tuple[Card, ...], roles: Sequence[Role], reason: str
) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Take one card for each role, and return the cards left and those taken. Raises IllegalMove with `reason`."""
    left, taken = list(cards), []
    for role in roles:
        for card in left:
            if card.role is role:
                left.remove(card)
                taken.append(card)
                break
        else:
            raise IllegalMove(reason, role=role, held=sum(card.role is role for card in cards))
    return tuple(left), tuple(taken)


def _occupant(inn: Inn, room: int) -> Card | None:
    """Return the traveler in one of the player's rooms, if any. Raises IllegalMove if there is no such room."""
    if not 1 <= room <= ROOMS:
        raise IllegalMove("no-such-room", room=room)
    return inn.rooms[room - 1]


def _with_item_at(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _sorted_cards(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER)) if len(cards) > 1 else cards
