"""The lab's forecast and hint for a scene's view, in words."""

from fractions import Fraction
from typing import NamedTuple

from referee.lab.bots.outlook import Outlook
from referee.lab.bots.search import Plan, best_plan
from referee.lab.bots.strong import StrongBot
from referee.lab.forecast import Forecast, forecast
from referee.lab.targets import standing
from referee.rules.moves import Move, Stab
from referee.rules.real_view import RealView, Stage
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.words import forecast as words
from referee.words import hints
from referee.words.board import prospects
from referee.words.lessons import as_taught


class Foresight(NamedTuple):
    paragraphs: list[str]
    stabs: dict[int, str]  # by occupied room of Maurice's; the last paragraph introduces them
    standing: list[str]  # if the player's money is known


def forecast_of(view: AnyView, top: int | None = None) -> Forecast | None:
    """`top` is the value of Maurice's next card, where only the player can read its back."""
    return forecast(view.level, view.revealed, view.maurice, view.his_top or top)


def foresight(view: AnyView, money: int | None = None, top: int | None = None) -> Foresight | None:
    """It rests on the cards revealed and what the player gives, and no more. None unless a game is under way."""
    if not view.revealed or view.finished:
        return None
    top = top if isinstance(view, RealView) and view.top_is_unread else None
    ahead = forecast_of(view, top)
    if ahead is None:
        return Foresight([words.no_such_back(top) if top and forecast_of(view) else words.no_forecast()], {}, [])
    odds, guests = ahead.odds, enumerate(view.maurice.rooms, 1)
    score = words.final_score(odds.mean, odds.percentile(10), odds.percentile(90), max(odds.scores))
    stabs = {room: words.stab_cost(room, guest, ahead.stabs[room]) for room, guest in guests if guest}
    money = view.final_count.total if isinstance(view, View) else money
    paragraphs = [score, words.police_next(ahead.police_next, view.his_top or top)]
    if stabs:
        paragraphs.append(words.stabs_title())
    return Foresight(
        paragraphs,
        stabs,
        [] if money is None else _standing(view, ahead, money),
    )


class StabAdvice(NamedTuple):
    cost: Fraction | None  # It is what he loses on average, if a forecast can be made.
    follows: str


def stab_advice(view: AnyView, room: int) -> StabAdvice:
    ahead = forecast_of(view)
    return StabAdvice(ahead.stabs[room] if ahead else None, prospects(view, stabbed=room))


def _standing(view: AnyView, ahead: Forecast, money: int) -> list[str]:
    rounds = view.rounds_left + (isinstance(view, View) or view.stage not in (Stage.END, Stage.COUNT))
    yours, his, stabs, worth = standing(view.level, view.revealed, ahead, money, rounds)
    due = view.level.burials - view.buried
    gap, advice = words.likely_gap(money, rounds, yours, his), words.stabs_to_close(stabs, worth)
    if due > 0:
        advice += " " + words.burials_due(due)
    return [gap, advice] if rounds else [gap]


def hint(view: AnyView, taught: Move | None = None) -> tuple[Move, str] | None:
    """The strong bot's move, or else the lesson's, and why. None unless a full game is under way."""
    if not isinstance(view, View) or view.finished:
        return None
    if taught:
        return taught, as_taught()
    if view.arrival:
        move = StrongBot().decide(view)
        return move, next(hints.reasons(view, [move]))
    plan = best_plan(view, Outlook.of(view))
    return plan.moves[0], hints.hopeless() if plan.is_lost else _reasons(view, plan)[0]


def why_better(view: View, better: Plan, played: Plan) -> str:
    """A reason that holds of the one and not of the other. It is empty if there is none."""
    shared = [*_reasons(view, played), *hints.reasons(view, played.moves)]  # A stab gives a corpse, as a kill does.
    if not played.is_lost:  # It escaped the police too, if only by its second move.
        shared.append(hints.from_the_police())
    return next((reason for reason in _reasons(view, better) if reason not in shared), "")


def _reasons(view: View, plan: Plan) -> list[str]:
    move, stab_cost = plan.moves[0], 0
    if isinstance(move, Stab) and (ahead := forecast_of(view)):
        stab_cost = round(ahead.stabs[move.room])
    return list(hints.reasons(view, plan.moves, stab_cost))
