"""What the player is reminded of, and warned of, in a round with real cards."""

from collections.abc import Iterator

from referee.rules.real_moves import RevealCard
from referee.rules.real_view import RealCardsView, RealGameStage
from referee.rules.setup import AnyView
from referee.table.stops import PausesInRound
from referee.words import reminders as words
from referee.words.lines import Line, LineStyle, TableSide

_FULL_ROUNDS = 3  # The reminders are given in full for this many rounds.


def is_familiar(view: AnyView) -> bool:
    """Check whether the game is past the first rounds, whose reminders are given in full."""
    return view.round > _FULL_ROUNDS


def asks_about_police(view: RealCardsView, stops: PausesInRound) -> bool:
    """Check whether the screen must ask about the police: a corpse is unburied at the round's last stop."""
    return bool(view.unburied) and stops.is_last(view)


def whole_round(view: RealCardsView) -> tuple[Line, ...]:
    """Return every reminder of a round. The numbered steps come together, so that they make one list."""
    lines = [line for stage in RealGameStage for line in words.full_reminders(view, stage)]
    return tuple(sorted(lines, key=lambda line: (line.side is TableSide.PLAYER, line.kind is not LineStyle.STEP)))


def guide(view: RealCardsView, stops: PausesInRound) -> Iterator[Line]:
    """Yield the reminders, and then the warnings. A brief game has only the warnings, and the reshuffle."""
    if not _has_stabbed(view):
        if any(words.draws_at(view, stage) for stage in stops.stages(view)) or (stops.brief and stops.is_last(view)):
            yield from words.reshuffle_reminder(view)
        if not stops.brief:
            yield from _reminders(view, stops)
    if RealGameStage.ACTIONS in stops.stages(view):
        yield from words.laundering_reminder(view)
        yield from words.burials_warning(view)
    if asks_about_police(view, stops):
        yield words.unburied_corpse_warning(view)


def short_reminders(view: RealCardsView, stops: PausesInRound) -> tuple[str, ...]:
    """Return the player's steps in so few words that they can stand for the question."""
    if stops.brief:
        return ()
    if _has_stabbed(view):
        return (words.actions_left_text(view.actions_left),)
    if not is_familiar(view) or view.following:
        return ()
    return tuple(text for stage in stops.stages(view) for text in words.short_reminders(view, stage))


def _reminders(view: RealCardsView, stops: PausesInRound) -> Iterator[Line]:
    """Yield the reminders for the stages on screen: in full for the first rounds, and then in short."""
    for stage in stops.stages(view):
        if not is_familiar(view):
            yield from words.full_reminders(view, stage)
        elif stage is RealGameStage.END:
            yield words.end_of_round_summary_line(is_police_asked=asks_about_police(view, stops))
        elif stage is RealGameStage.ACTIONS and view.following:
            # The next card may end the round from here, in which case this is the round's only reminder.
            yield words.round_summary_line(with_its_end=bool(stops.lead_in(view, RevealCard)))
        if view.round == _FULL_ROUNDS + 1 and words.draws_at(view, stage):
            yield words.shorter_reminders_line()


def _has_stabbed(view: RealCardsView) -> bool:
    return view.stage is RealGameStage.ACTIONS and view.allowance != view.rules.allowance
