"""The forecast, the hint and the advice on a stab, computed by the lab and put into words."""

from fractions import Fraction
from typing import NamedTuple

from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.search import RoundPlan, best_plan
from referee.lab.bots.strong import StrongBot
from referee.lab.earnings import actions_left
from referee.lab.expected_scores import expected_scores
from referee.lab.forecast import MauriceForecast, forecast
from referee.lab.possible_stabs import way_to_stab
from referee.rules.moves import Move, Stab
from referee.rules.real_view import RealCardsView
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.words import forecast as words
from referee.words import hints
from referee.words.board import describe_next_kidnapping
from referee.words.lessons import lesson_move_reason


class ScoreForecastText(NamedTuple):
    """The forecast as a screen shows it."""

    paragraphs: list[str]  # on Maurice
    stabs: dict[int, str]  # by occupied room of Maurice's; the last paragraph introduces them
    standing: list[str]  # on the player, if their money is known


def forecast_of(view: AnyView, top: int | None = None) -> MauriceForecast | None:
    """Forecast Maurice's game. `top` is the value of his next card, where only the player can read its back."""
    return forecast(view.level, view.revealed, view.maurice, view.maurice_top or top)


def forecast_text(view: AnyView, money: int | None = None, top: int | None = None) -> ScoreForecastText | None:
    """Put the forecast into words, or return None unless a game is under way.

    It rests on the cards revealed, and with real cards on the `money` and the `top` that the player gives.
    """
    if not view.revealed or view.finished:
        return None
    top = top if isinstance(view, RealCardsView) and view.top_is_unread else None
    expected = forecast_of(view, top)
    if expected is None:
        return ScoreForecastText(
            [words.impossible_back_text(top) if top and forecast_of(view) else words.no_forecast_text()], {}, []
        )
    odds, guests = expected.odds, enumerate(view.maurice.rooms, 1)
    score = words.maurice_forecast_text(odds.mean, odds.percentile(10), odds.percentile(90), max(odds.scores))
    stabs = {room: words.stab_cost_text(room, guest, expected.stabs[room]) for room, guest in guests if guest}
    money = view.inn.money if isinstance(view, View) else money
    paragraphs = [score, words.police_chance_text(expected.police_next, view.maurice_top or top)]
    if stabs:
        paragraphs.append(words.stab_costs_title())
    return ScoreForecastText(paragraphs, stabs, [] if money is None else _standing_text(view, expected, money))


def _standing_text(view: AnyView, expected: MauriceForecast, money: int) -> list[str]:
    """Return the paragraphs that compare the player's expected score with Maurice's."""
    scores = expected_scores(view, expected, money)
    if isinstance(view, RealCardsView) and not actions_left(view):
        return [words.last_totals_text(money, scores.maurice)]
    advice = [words.expected_margin_text(scores.player - scores.maurice)]
    if scores.stabs_needed != 0:
        advice.append(words.how_to_catch_up(scores.stabs_needed, scores.stabs_cost, scores.is_out_of_reach))
    if (burials := view.level.burials - view.buried) > 0:
        advice.append(words.burials_due_text(burials))
    return [words.player_forecast_text(money, scores.player, scores.player_range), " ".join(advice)]


def forecast_json(view: AnyView) -> dict[str, dict[str, int]]:
    """Return the `forecast` field of `show --json`, which only a game with no cards has, until it is over."""
    if not isinstance(view, View) or view.finished or not (expected := forecast_of(view)):
        return {}
    scores = expected_scores(view, expected, view.inn.money)
    return {"forecast": {"player": scores.player, "maurice": scores.maurice}}


class StabAdvice(NamedTuple):
    """What a player is told before stabbing in one of Maurice's rooms."""

    cost: Fraction | None  # It is what he loses on average, if a forecast can be made.
    follows: str  # It says what would then happen in his inn.


def stab_advice(view: AnyView, room: int) -> StabAdvice:
    """Say what a stab in a room would cost Maurice, and what would then happen in his inn."""
    expected = forecast_of(view)
    return StabAdvice(expected.stabs[room] if expected else None, describe_next_kidnapping(view, stabbed=room))


def hint(view: AnyView, taught: Move | None = None) -> tuple[Move, str] | None:
    """Return the strong bot's move, or else the lesson's, with its reason; or None unless a full game is under way."""
    if not isinstance(view, View) or view.finished:
        return None
    if taught:
        return taught, lesson_move_reason()
    if view.arrival:
        move = StrongBot().decide(view)
        return move, next(hints.hint_reasons(view, [move]))
    plan = best_plan(view, ExpectedDeckContents.of(view))
    if isinstance(first := plan.moves[0], Stab) and not way_to_stab(view, first.room):
        plan = best_plan(view, ExpectedDeckContents.of(view), stabs=False)
    return plan.moves[0], hints.no_saving_move_text() if plan.is_lost else _reasons(view, plan)[0]


def why_better(view: View, better: RoundPlan, played: RoundPlan) -> str:
    """Return a reason that holds of the better plan and not of the one played. It is empty if there is none."""
    shared = [
        *_reasons(view, played),
        *hints.hint_reasons(view, played.moves),
    ]  # A stab gives a corpse, as a kill does.
    if not played.is_lost:  # It escaped the police too, if only by its second move.
        shared.append(hints.police_danger_reason())
    return next((reason for reason in _reasons(view, better) if reason not in shared), "")


def _reasons(view: View, plan: RoundPlan) -> list[str]:
    """Return the sentences that explain a plan's first move."""
    move, stab_cost = plan.moves[0], 0
    if isinstance(move, Stab) and (expected := forecast_of(view)):
        stab_cost = round(expected.stabs[move.room])
    return list(hints.hint_reasons(view, plan.moves, stab_cost))
