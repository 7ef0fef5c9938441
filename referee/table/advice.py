"""The lab's forecast and hint for a scene's view, in words."""

from typing import NamedTuple

from referee.lab.bots.outlook import Outlook
from referee.lab.bots.search import best_plan
from referee.lab.bots.strong import StrongBot
from referee.lab.forecast import forecast
from referee.rules.moves import Move, Stab
from referee.rules.setup import AnyView
from referee.rules.view import View
from referee.words import forecast as words
from referee.words import hints


class Foresight(NamedTuple):
    paragraphs: list[str]
    stabs: dict[int, str]  # by occupied room of Maurice's; the last paragraph introduces them


def foresight(view: AnyView) -> Foresight | None:
    """It rests on the cards revealed, and on nothing else. None unless a game is under way."""
    if not view.revealed or view.finished:
        return None
    ahead = forecast(view.level, view.revealed, view.maurice)
    if ahead is None:
        return Foresight([words.no_forecast()], {})
    odds, guests = ahead.odds, enumerate(view.maurice.rooms, 1)
    score = words.final_score(odds.mean, odds.percentile(10), odds.percentile(90), max(odds.scores))
    stabs = {room: words.stab_cost(room, guest, ahead.stabs[room]) for room, guest in guests if guest}
    return Foresight([score, words.police_next(ahead.police_next), *[words.stabs_title()] * bool(stabs)], stabs)


def hint(view: AnyView) -> tuple[Move, str] | None:
    """The strong bot's move, and why. None unless a full game is under way."""
    if not isinstance(view, View) or view.finished:
        return None
    if view.arrival:
        move = StrongBot().decide(view)
        return move, hints.reason(view, move)
    plan = best_plan(view, Outlook.of(view))
    move, *rest = plan.moves
    if plan.is_lost:
        return move, hints.hopeless()
    stab_cost = 0
    if isinstance(move, Stab) and (ahead := forecast(view.level, view.revealed, view.maurice)):
        stab_cost = round(ahead.stabs[move.room])
    return move, hints.reason(view, move, rest[0] if rest else None, stab_cost)
