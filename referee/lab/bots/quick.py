"""The bot that follows rules of thumb."""

from referee.rules.annexes import Annex, EffectKind
from referee.rules.aptitudes import Action
from referee.rules.cards import PEASANT, Card, Role
from referee.rules.constants import CHECK, TRACK_LIMIT
from referee.rules.inn import Inn
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass
from referee.rules.proposals import proposed_moves, proposed_room
from referee.rules.scoring import ResultReason
from referee.rules.view import View

_INCOME = (EffectKind.KEY, EffectKind.ROOM_SERVICE, EffectKind.RENT)
_NEVER = -1.0


class QuickBot:
    """A bot that keeps a grave ready, kills only whom it can bury that round, and launders before the track is full."""

    def decide(self, view: View) -> Move:
        if view.arrival:
            return proposed_room(view)
        moves = sorted(proposed_moves(view), key=lambda move: -_rate_move(view, move))
        return next((move for move in moves if _survives(view, move)), moves[0])


def _survives(view: View, move: Move) -> bool:
    """Check whether the round can be finished after a move without losing to the police or to wages."""
    after = view.after(move)[0]
    if after.round_over:
        return not after.result or after.result.reason in (ResultReason.MONEY, ResultReason.BURIALS)
    if not after.inn.corpses and after.inn.wages <= after.inn.track:
        return True
    return any(_survives(after, then) for then in proposed_moves(after))


def _rate_move(view: View, move: Move) -> float:
    """Rate a move by rules of thumb, the best being highest."""
    match move:
        case Bury(graves):
            return 100 + sum(corpse.value for corpse, _ in graves)
        case Kill((room,)):
            return _rate_kill(view, view.inn.rooms[room - 1], move)
        case Build(Role(annex=Annex() as annex)):
            return _rate_annex(view, annex) + 20
        case Bribe((room,)):
            return _rate_bribe(view, view.inn.rooms[room - 1], move)
        case Bribe(peasants=peasants) if peasants:
            return 1 + peasants if view.rounds_left and len(view.inn.hand) + peasants <= 4 else _NEVER
        case Pass(checks):
            return checks * 30 if view.inn.track > TRACK_LIMIT - CHECK and _keeps_wages(view, checks) else 0
    return _NEVER


def _keeps_wages(view: View, checks: int) -> bool:
    """Check whether the wages can still be paid after laundering so many checks."""
    return view.inn.track - checks * CHECK >= view.inn.wages


def _left_in_hand(inn: Inn, action: Action, move: Bribe | Kill) -> int:
    """Count the cards that stay in hand once a move is paid for."""
    return len(inn.hand) - sum(role.aptitude is not action for role in move.payment)


def _rate_kill(view: View, victim: Card | None, move: Kill) -> float:
    """Rate a kill, which is only worth making if the corpse can be buried in the same round."""
    inn = view.inn
    if not victim or view.actions < 2 or not inn.free_graves:
        return _NEVER
    can_bury = _left_in_hand(inn, Action.KILL, move) >= inn.cost(Action.BURY, victim.rank)
    return 10 + victim.value if can_bury else _NEVER


def _rate_bribe(view: View, guest: Card | None, move: Bribe) -> float:
    """Rate a bribe by the annex that the traveler could then build."""
    inn = view.inn
    if not guest or view.rounds_left < 2:
        return _NEVER
    annex = guest.role.annex
    if not annex or any(card.rank and card.role.annex for card in inn.hand):
        return _NEVER
    within_reach = _left_in_hand(inn, Action.BRIBE, move) + min(2, len(inn.bistro) + move.payment.count(PEASANT))
    return _rate_annex(view, annex) if within_reach >= inn.cost(Action.BUILD, annex.rank) else _NEVER


def _rate_annex(view: View, annex: Annex) -> float:
    """Rate an annex. Graves are wanted when they run out, and income while there is time to earn it."""
    if not annex.rank:
        return -100
    graves = sum(view.inn.free_graves.values())
    income = sum(map(annex.amount, _INCOME)) * view.rounds_left
    return income + annex.amount(EffectKind.FRANCS) + (3 * annex.rank + 5 if graves < 2 else -10)
