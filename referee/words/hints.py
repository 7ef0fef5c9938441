"""The reasons that a hint gives for its move. Each holds after the whole plan, and a player can check it."""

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
from referee.words.effects import effect_text, timing_name
from referee.words.names import action_name, the_annex
from referee.words.text import labelled


def hint_title(move: str) -> str:
    return _("Hint: {move}.").format(move=move)


def no_saving_move_text() -> str:
    return _("The bot finds no move that saves this game.")


def police_danger_reason() -> str:
    return _("The police must not find an unburied corpse at the end of the round.")


def hint_reasons(view: View, plan: Sequence[Move], stab_cost: int = 0) -> Iterator[str]:
    """Yield the reasons for a plan's first move, the most important first.

    `stab_cost` is what Maurice would lose by a stab, on average.
    """
    move, next_move = plan[0], next(iter(plan[1:]), None)
    if isinstance(move, Place):
        yield _placement_reason(view, move.room - 1)
        return
    end = reduce(_after_move_only, plan, view)
    if _is_caught(view) and not (_is_caught(_after_move_only(view, move)) or _is_caught(end)):
        yield police_danger_reason()
    match move:
        case Bribe():
            yield from _bribe_reasons(view, move, next_move, end)
        case Build():
            yield from _build_reasons(view, move, next_move)
        case Kill():
            yield from _kill_reasons(view, move, next_move)
        case Bury():
            yield _burial_reason(view, move)
        case Stab():
            yield _stab_reason(view, move, stab_cost)
        case _:
            yield _pass_or_launder_reason(view, move, next_move)


def _after_move_only(view: View, move: Move) -> View:
    """Return the position after a move, but before the end of the round that it may bring."""
    return view._replace(actions=view.actions + 2).after(move)[0]


def _is_caught(view: View) -> bool:
    """Check whether the police would find a corpse in the player's inn if the round ended now."""
    return bool(view.inn.corpses) and view.inn.has_police


def _gains(view: View, move: Move) -> list[Gained]:
    """Return the gains that a move brings, rent aside."""
    return [event for event in view.after(move)[1] if isinstance(event, Gained) and event.source != "rent"]


def _francs_gained(view: View, move: Move) -> int:
    return sum(gain.francs for gain in _gains(view, move))


def _targets(view: View, move: Bribe | Kill) -> list[Card]:
    guests = (view.inn.rooms[room - 1] for room in move.rooms)
    return [*filter(None, guests), *view.inn.bistro[: move.peasants]]


def _placement_reason(view: View, room: int) -> str:
    """Say why the arriving traveler should take this room, counted from 0."""
    inn = view.inn
    free = [other for other, guest in enumerate(inn.rooms) if not guest]
    if francs := _francs_gained(view, Place(room + 1)):
        return _("Room Service earns {n}F there at once.").format(n=francs)
    if inn.keys[room]:
        return _("Your key earns {n}F if this traveler stays the night.").format(n=RENT)
    if any(inn.services[other] for other in free) and not inn.services[room]:
        return _("It keeps Room Service for a traveler of higher rank.")
    if any(inn.keys[other] for other in free):
        return _("It keeps your key's room for another traveler.")
    return _("No room earns more than another for this traveler.")


def _count_aptitudes_in_hand(view: View) -> int:
    return len(APTITUDES.keys() & {card.type for card in view.inn.hand})


def _bribe_reasons(view: View, move: Bribe, next_move: Move | None, end: View) -> Iterator[str]:
    """Yield the reasons for a bribe. `end` is the position after the whole plan."""
    cards, after = _targets(view, move), _after_move_only(view, move)
    roles, aptitudes_before, aptitudes = (
        {card.role for card in cards},
        _count_aptitudes_in_hand(view),
        _count_aptitudes_in_hand(after),
    )
    stays_in_hand = view.rounds_left > 0 and roles <= {card.role for card in end.inn.hand}
    adds_aptitude = aptitudes > aptitudes_before and view.rounds_left > 0 and _count_aptitudes_in_hand(end) == aptitudes
    if isinstance(next_move, Build) and next_move.role in roles and next_move.role.annex:
        yield _("You can then build {annex}.").format(annex=the_annex(next_move.role.annex))
    if aptitudes == len(APTITUDES) > aptitudes_before and (adds_aptitude or isinstance(next_move, Stab)):
        yield _("It gives you all four aptitudes, for a stab.")
    if next_move and not isinstance(next_move, Pass | Place) and roles.intersection(next_move.payment):
        yield _("It helps to pay for your next action.")
    role = cards[0].role
    if move.peasants:
        yield _("Peasants cost nothing to bribe, and can pay for a later action.")
    elif len(cards) > 1:
        yield _("One action brings you {n} accomplices.").format(n=len(cards))
    else:
        if stays_in_hand and role.annex and role.rank == 3:
            yield _("You can build {annex} later.").format(annex=the_annex(role.annex))
        if adds_aptitude and aptitudes_before and aptitudes < len(APTITUDES):
            yield _("It gives you {n} of the four aptitudes that a stab needs.").format(n=aptitudes)
        if stays_in_hand and role.aptitude:
            text = _("This accomplice comes back to your hand each time you {act}.")
            yield text.format(act=action_name(role.aptitude))
        yield _("It gives you one more accomplice.")


def _build_reasons(view: View, move: Build, next_move: Move | None) -> Iterator[str]:
    annex = move.role.annex
    assert annex
    if isinstance(next_move, Bury) and sum(view.inn.free_graves.values()) < len(next_move.graves):
        yield _("It gives you the grave that your next action needs.")
    effect = annex.effects[-1]
    if effect.power in (EffectKind.FRANCS, EffectKind.FRANCS_PER_ANNEX):
        power = _("It brings {n}F.").format(n=_francs_gained(view, move))
    else:
        power = labelled(timing_name(effect.when), effect_text(annex, effect))
    graves = ngettext("It adds {n} grave.", "It adds {n} graves.", annex.rank).format(n=annex.rank)
    yield f"{power} {graves}" if annex.rank else power


def _kill_reasons(view: View, move: Kill, next_move: Move | None) -> Iterator[str]:
    if isinstance(next_move, Bury) and not view.inn.corpses:
        yield _("You can then bury at once, for {n}F.").format(n=_francs_gained(view.after(move)[0], next_move))
    yield _corpse_value_reason(sum(card.value for card in _targets(view, move)))


def _corpse_value_reason(francs: int) -> str:
    return _("That is worth {n}F once buried.").format(n=francs)


def _burial_reason(view: View, move: Bury) -> str:
    francs, due = _francs_gained(view, move), view.level.burials - _after_move_only(view, move).buried
    if due <= 0:
        return _("It brings {n}F.").format(n=francs)
    text = ngettext("It brings {francs}F, with {n} burial to go.", "It brings {francs}F, with {n} burials to go.", due)
    return text.format(francs=francs, n=due)


def _stab_reason(view: View, move: Stab, cost: int) -> str:
    victim = view.maurice.rooms[move.room - 1]
    assert victim
    if cost <= 0:
        return _corpse_value_reason(victim.value)
    return _("It costs Maurice about {cost}F, and the corpse is worth {n}F to you.").format(cost=cost, n=victim.value)


def _pass_or_launder_reason(view: View, move: Move, next_move: Move | None) -> str:
    if move == Pass():
        return _("The bot sees no action that is worth its price.")
    if isinstance(next_move, Bury) and any(gain.wasted for gain in _gains(view, next_move)):
        return _("Your next burial would pass the {limit}F stop.").format(limit=TRACK_LIMIT)
    if any(annex.amount(EffectKind.FRANCS_PER_CHECK) for annex in view.inn.annexes):
        return _("Each check also earns a bonus at the end.")
    has_a_stop = not (view.rules.endless_track or view.rules.automatic_checks)
    if has_a_stop and (view.rounds_left or view.money_if_scored.wasted):
        return _("It makes room on the track for the gains to come.")
    return _("Checks count in your total, as francs do.")
