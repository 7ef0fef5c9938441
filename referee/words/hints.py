"""A reason for a move, that a player can check against the table."""

from referee.locale import _, ngettext
from referee.rules.annexes import Power
from referee.rules.aptitudes import APTITUDES
from referee.rules.cards import Card
from referee.rules.events import Gained
from referee.rules.figures import RENT, TRACK_LIMIT
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Place, Stab
from referee.rules.rounds import can_stab
from referee.rules.view import View
from referee.words.effects import effect_text, when_name
from referee.words.names import action_name, the_annex
from referee.words.text import labelled


def hint_title(move: str) -> str:
    return _("Hint: {move}.").format(move=move)


def hopeless() -> str:
    return _("The bot finds no move that saves this game.")


def reason(view: View, move: Move, then: Move | None = None, stab_cost: int = 0) -> str:
    """`then` is the move meant to follow, and `stab_cost` what Maurice would lose by a stab, on average."""
    if isinstance(move, Place):
        assert view.arrival
        return _place(view, view.arrival, move.room - 1)
    if view.inn.corpses and view.inn.has_police and not _is_caught(view, move):
        return _("The police must not find an unburied corpse at the end of the round.")
    match move:
        case Bribe():
            return _bribe(view, move, then)
        case Build():
            return _build(view, move, then)
        case Kill():
            return _kill(view, move, then)
        case Bury():
            return _bury(view, move)
        case Stab():
            return _stab(view, move, stab_cost)
    return _pass(view, move, then)


def _unhurried(view: View, move: Move) -> View:
    """After a move, but before the end of the round that it may bring."""
    return view._replace(actions=view.actions + 2).after(move)[0]


def _is_caught(view: View, move: Move) -> bool:
    inn = _unhurried(view, move).inn
    return bool(inn.corpses) and inn.has_police


def _gain(view: View, move: Move) -> int:
    return sum(e.francs for e in view.after(move)[1] if isinstance(e, Gained) and e.source != "rent")


def _targets(view: View, move: Bribe | Kill) -> list[Card]:
    guests = (view.inn.rooms[room - 1] for room in move.rooms)
    return [*filter(None, guests), *view.inn.bistro[: move.peasants]]


def _place(view: View, traveler: Card, room: int) -> str:
    inn = view.inn
    free = [other for other, guest in enumerate(inn.rooms) if not guest]
    if inn.services[room] and traveler.rank:
        return _("Room Service earns {n}F there at once.").format(n=traveler.rank)
    if inn.keys[room]:
        return _("Your key earns {n}F if this guest stays the night.").format(n=RENT)
    if any(inn.services[other] for other in free) and not inn.services[room]:
        return _("It keeps Room Service for a guest of higher rank.")
    if any(inn.keys[other] for other in free):
        return _("It keeps your key for a guest who is likelier to stay.")
    return _("No room earns more than another for this guest.")


def _bribe(view: View, move: Bribe, then: Move | None) -> str:
    cards, after = _targets(view, move), _unhurried(view, move)
    roles = {card.role for card in cards}
    if isinstance(then, Build) and then.role in roles and then.role.annex:
        return _("You can then build {annex}.").format(annex=the_annex(then.role.annex))
    if can_stab(after) and not can_stab(view):
        return _("It gives you all four aptitudes, for a stab.")
    if then and not isinstance(then, Pass | Place) and roles.intersection(then.payment):
        return _("It helps to pay for your next action.")
    if move.peasants:
        return _("Peasants cost nothing to bribe, and will pay for a later action.")
    if len(cards) > 1:
        return _("One action brings you {n} accomplices.").format(n=len(cards))
    return _accomplice(view, after, cards[0])


def _accomplice(before: View, after: View, card: Card) -> str:
    had, has = (len(APTITUDES.keys() & {held.type for held in view.inn.hand}) for view in (before, after))
    role = card.role
    if role.annex and role.rank == 3:
        return _("You can build {annex} later.").format(annex=the_annex(role.annex))
    if has > had > 0:
        return _("It gives you {n} of the four aptitudes that a stab needs.").format(n=has)
    if role.aptitude:
        return _("This accomplice comes back to your hand each time you {act}.").format(act=action_name(role.aptitude))
    return _("It gives you a card to build or to pay with.")


def _build(view: View, move: Build, then: Move | None) -> str:
    annex = move.role.annex
    assert annex
    graves = sum(view.inn.free_graves.values())
    if isinstance(then, Bury) and graves < len(then.graves):
        return _("It gives you the grave that your next action needs.")
    effect = annex.effects[-1]
    if effect.power in (Power.FRANCS, Power.FRANCS_PER_ANNEX):
        power = _("It brings {n}F.").format(n=_gain(view, move))
    else:
        power = labelled(when_name(effect.when), effect_text(annex, effect))
    room = ngettext("It adds {n} grave.", "It adds {n} graves.", annex.rank).format(n=annex.rank)
    return f"{power} {room}" if annex.rank else power


def _kill(view: View, move: Kill, then: Move | None) -> str:
    francs = sum(card.value for card in _targets(view, move))
    if isinstance(then, Bury) and not view.inn.corpses:
        return _("You can then bury at once, for {n}F.").format(n=_gain(view.after(move)[0], then))
    return _("That is {n}F to collect when you bury.").format(n=francs)


def _bury(view: View, move: Bury) -> str:
    francs, due = _gain(view, move), view.level.burials - _unhurried(view, move).buried
    if due <= 0:
        return _("It brings {n}F.").format(n=francs)
    text = ngettext("It brings {francs}F, with {n} burial to go.", "It brings {francs}F, with {n} burials to go.", due)
    return text.format(francs=francs, n=due)


def _stab(view: View, move: Stab, cost: int) -> str:
    victim = view.maurice.rooms[move.room - 1]
    assert victim
    if cost <= 0:
        return _("That is {n}F to collect when you bury.").format(n=victim.value)
    return _("It costs Maurice about {cost}F, and the corpse is worth {n}F to you.").format(cost=cost, n=victim.value)


def _pass(view: View, move: Move, then: Move | None) -> str:
    if move == Pass():
        return _("No action would leave you better off.")
    if isinstance(then, Bury) and _gain(view.after(move)[0], then) > TRACK_LIMIT - view.inn.track:
        return _("Your next burial would pass the {limit}F stop.").format(limit=TRACK_LIMIT)
    if any(annex.amount(Power.FRANCS_PER_CHECK) for annex in view.inn.annexes):
        return _("Each check also earns a bonus at the end.")
    if view.rounds_left or view.final_count.wasted:
        return _("It makes room on the track for the gains to come.")
    return _("No action would leave you better off.")
