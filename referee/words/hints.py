"""The reasons for a move. Each is true after the whole plan that the move begins, and a player can check it."""

from collections.abc import Iterator, Sequence
from functools import reduce

from referee.locale import _, ngettext
from referee.rules.annexes import EffectKind
from referee.rules.aptitudes import APTITUDES
from referee.rules.cards import Card
from referee.rules.constants import RENT, TRACK_LIMIT
from referee.rules.events import Gained
from referee.rules.moves import Bribe, Build, Bury, Kill, Move, Pass, Place, Stab
from referee.rules.view import View
from referee.words.effects import effect_text, when_name
from referee.words.names import action_name, the_annex
from referee.words.text import labelled


def hint_title(move: str) -> str:
    return _("Hint: {move}.").format(move=move)


def hopeless() -> str:
    return _("The bot finds no move that saves this game.")


def from_the_police() -> str:
    return _("The police must not find an unburied corpse at the end of the round.")


def reasons(view: View, plan: Sequence[Move], stab_cost: int = 0) -> Iterator[str]:
    """Gives the reasons for the plan's first move, the weightiest first.

    `stab_cost` is what Maurice would lose by a stab, on average.
    """
    move, then = plan[0], next(iter(plan[1:]), None)
    if isinstance(move, Place):
        yield _place(view, move.room - 1)
        return
    end = reduce(_unhurried, plan, view)
    if _is_caught(view) and not (_is_caught(_unhurried(view, move)) or _is_caught(end)):
        yield from_the_police()
    match move:
        case Bribe():
            yield from _bribe(view, move, then, end)
        case Build():
            yield from _build(view, move, then)
        case Kill():
            yield from _kill(view, move, then)
        case Bury():
            yield _bury(view, move)
        case Stab():
            yield _stab(view, move, stab_cost)
        case _:
            yield _pass(view, move, then)


def _unhurried(view: View, move: Move) -> View:
    """After a move, but before the end of the round that it may bring."""
    return view._replace(actions=view.actions + 2).after(move)[0]


def _is_caught(view: View) -> bool:
    return bool(view.inn.corpses) and view.inn.has_police


def _gains(view: View, move: Move) -> list[Gained]:
    return [event for event in view.after(move)[1] if isinstance(event, Gained) and event.source != "rent"]


def _gain(view: View, move: Move) -> int:
    return sum(gain.francs for gain in _gains(view, move))


def _targets(view: View, move: Bribe | Kill) -> list[Card]:
    guests = (view.inn.rooms[room - 1] for room in move.rooms)
    return [*filter(None, guests), *view.inn.bistro[: move.peasants]]


def _place(view: View, room: int) -> str:
    inn = view.inn
    free = [other for other, guest in enumerate(inn.rooms) if not guest]
    if francs := _gain(view, Place(room + 1)):
        return _("Room Service earns {n}F there at once.").format(n=francs)
    if inn.keys[room]:
        return _("Your key earns {n}F if this traveler stays the night.").format(n=RENT)
    if any(inn.services[other] for other in free) and not inn.services[room]:
        return _("It keeps Room Service for a traveler of higher rank.")
    if any(inn.keys[other] for other in free):
        return _("It keeps your key's room for another traveler.")
    return _("No room earns more than another for this traveler.")


def _aptitudes(view: View) -> int:
    return len(APTITUDES.keys() & {card.type for card in view.inn.hand})


def _bribe(view: View, move: Bribe, then: Move | None, end: View) -> Iterator[str]:
    cards, after = _targets(view, move), _unhurried(view, move)
    roles, had, has = {card.role for card in cards}, _aptitudes(view), _aptitudes(after)
    stays = view.rounds_left > 0 and roles <= {card.role for card in end.inn.hand}
    adds = has > had and view.rounds_left > 0 and _aptitudes(end) == has
    if isinstance(then, Build) and then.role in roles and then.role.annex:
        yield _("You can then build {annex}.").format(annex=the_annex(then.role.annex))
    if has == len(APTITUDES) > had and (adds or isinstance(then, Stab)):
        yield _("It gives you all four aptitudes, for a stab.")
    if then and not isinstance(then, Pass | Place) and roles.intersection(then.payment):
        yield _("It helps to pay for your next action.")
    role = cards[0].role
    if move.peasants:
        yield _("Peasants cost nothing to bribe, and can pay for a later action.")
    elif len(cards) > 1:
        yield _("One action brings you {n} accomplices.").format(n=len(cards))
    else:
        if stays and role.annex and role.rank == 3:
            yield _("You can build {annex} later.").format(annex=the_annex(role.annex))
        if adds and had and has < len(APTITUDES):
            yield _("It gives you {n} of the four aptitudes that a stab needs.").format(n=has)
        if stays and role.aptitude:
            text = _("This accomplice comes back to your hand each time you {act}.")
            yield text.format(act=action_name(role.aptitude))
        yield _("It gives you one more accomplice.")


def _build(view: View, move: Build, then: Move | None) -> Iterator[str]:
    annex = move.role.annex
    assert annex
    if isinstance(then, Bury) and sum(view.inn.free_graves.values()) < len(then.graves):
        yield _("It gives you the grave that your next action needs.")
    effect = annex.effects[-1]
    if effect.power in (EffectKind.FRANCS, EffectKind.FRANCS_PER_ANNEX):
        power = _("It brings {n}F.").format(n=_gain(view, move))
    else:
        power = labelled(when_name(effect.when), effect_text(annex, effect))
    room = ngettext("It adds {n} grave.", "It adds {n} graves.", annex.rank).format(n=annex.rank)
    yield f"{power} {room}" if annex.rank else power


def _kill(view: View, move: Kill, then: Move | None) -> Iterator[str]:
    if isinstance(then, Bury) and not view.inn.corpses:
        yield _("You can then bury at once, for {n}F.").format(n=_gain(view.after(move)[0], then))
    yield _worth(sum(card.value for card in _targets(view, move)))


def _worth(francs: int) -> str:
    return _("That is worth {n}F once buried.").format(n=francs)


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
        return _worth(victim.value)
    return _("It costs Maurice about {cost}F, and the corpse is worth {n}F to you.").format(cost=cost, n=victim.value)


def _pass(view: View, move: Move, then: Move | None) -> str:
    if move == Pass():
        return _("The bot sees no action that is worth its price.")
    if isinstance(then, Bury) and any(gain.wasted for gain in _gains(view, then)):
        return _("Your next burial would pass the {limit}F stop.").format(limit=TRACK_LIMIT)
    if any(annex.amount(EffectKind.FRANCS_PER_CHECK) for annex in view.inn.annexes):
        return _("Each check also earns a bonus at the end.")
    has_a_stop = not (view.rules.endless_track or view.rules.automatic_checks)
    if has_a_stop and (view.rounds_left or view.money_if_scored.wasted):
        return _("It makes room on the track for the gains to come.")
    return _("Checks count in your total, as francs do.")
