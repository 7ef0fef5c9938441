"""What the player is reminded of, and warned of, in a round with real cards."""

from collections.abc import Iterator

from referee.rules.real_view import RealView, Stage
from referee.rules.setup import AnyView
from referee.table.stops import Stops
from referee.words import reminders as words
from referee.words.lines import Line

_WHOLE_ROUNDS = 3  # The reminders are whole until then.


def is_familiar(view: AnyView) -> bool:
    return view.round > _WHOLE_ROUNDS


def asks_about_police(view: RealView, stops: Stops) -> bool:
    return bool(view.unburied) and stops.is_last(view)


def whole_round(view: RealView) -> tuple[Line, ...]:
    return tuple(line for stage in Stage for line in words.in_full(view, stage))


def guide(view: RealView, stops: Stops) -> Iterator[Line]:
    """The reminders come first, since a screen that is short of room shows the end. A brief game has only warnings."""
    stages, is_asked = stops.stages(view), asks_about_police(view, stops)
    for stage in () if stops.brief else stages:
        if not (is_familiar(view) or _has_stabbed(view)):
            yield from words.in_full(view, stage)
        yield from words.reshuffle(view, stage)
    if view.stage is Stage.END and view.round == _WHOLE_ROUNDS and view.rounds_left and not is_asked:
        yield words.shrinking()
    if Stage.ACTIONS in stages:
        yield from words.laundering(view)
        yield from words.burials(view)
    if is_asked:
        yield words.corpse_waits(view)


def short_reminders(view: RealView, stops: Stops) -> tuple[str, ...]:
    if stops.brief:
        return ()
    if _has_stabbed(view):
        return (words.actions_left(view.allowance),)
    return tuple(text for stage in stops.stages(view) for text in words.in_short(view, stage) if is_familiar(view))


def _has_stabbed(view: RealView) -> bool:
    return view.stage is Stage.ACTIONS and view.allowance != view.rules.allowance
