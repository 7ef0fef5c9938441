"""What happens between the player's moves in a full game: income, the end of a round and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from referee.rules.constants import CHECK, ROOMS, TRACK_LIMIT
from referee.rules.events import Events, Gained, Laundered, WagesPaid
from referee.rules.scoring import Outcome, Result, ResultReason, final_result

if TYPE_CHECKING:
    from referee.rules.inn import Inn
    from referee.rules.view import View


def gain(view: View, inn: Inn, source: str, francs: int) -> tuple[Inn, Events]:
    """Add francs to the inn's track. Any past 40F are lost, unless a house rule says otherwise."""
    if not francs:
        return inn, ()
    track = inn.track + francs
    if track <= TRACK_LIMIT or view.rules.endless_track:
        return inn._replace(track=track), (Gained(source, francs, 0),)
    if view.rules.automatic_checks:
        laundered = (track - 1) // TRACK_LIMIT * TRACK_LIMIT
        inn = inn._replace(track=track - laundered, checks=inn.checks + laundered // CHECK)
        return inn, (Gained(source, francs, 0), Laundered(laundered // CHECK))
    return inn._replace(track=TRACK_LIMIT), (Gained(source, TRACK_LIMIT - inn.track, track - TRACK_LIMIT),)


def can_stab(view: View) -> bool:
    """Return whether the player holds the accomplices for a stab, and Maurice has a guest to stab."""
    return not view.lacking_for_a_stab and any(view.maurice.rooms)


def end_round(view: View) -> tuple[View, Events]:
    """Play the end of a round: the investigation, departures and wages (R9), and the scoring after the last one."""
    maurice, events = view.maurice.investigate()
    inn, exit = view.inn, view.exit
    result = None
    if inn.corpses and inn.has_police:
        result = Result(Outcome.LOSS, ResultReason.POLICE)
    else:
        exit += tuple(filter(None, inn.rooms))
        inn, rent = gain(view, inn, "rent", inn.rent)
        events += rent
        wages = inn.wages
        if wages > inn.track:
            result, wages = Result(Outcome.LOSS, ResultReason.WAGES), inn.track
        if wages:
            events += (WagesPaid(wages),)
        inn = inn._replace(rooms=(None,) * ROOMS, track=inn.track - wages)
    view = view._replace(maurice=maurice, inn=inn, exit=exit, actions=0, free_stab=False, result=result)
    if result or view.rounds_left:
        return view, events
    money, goal = view.money_if_scored.total, view.level.burials
    result = final_result(money=money, maurice=maurice.score, buried=view.buried, goal=goal, unburied=len(inn.corpses))
    return view._replace(result=result), events
