"""A look back on a finished game."""

from typing import Any, NamedTuple

from referee.documents import guest_json, level_json, result_json
from referee.errors import Problem
from referee.lab.bots.strong import StrongBot
from referee.lab.forecast import forecast
from referee.lab.hindsight import Blow, blows_dealt, blows_missed, totals
from referee.lab.regrets import Regret, regrets
from referee.lab.simulation import play_out
from referee.lab.stabbing import FIRST_ROUND
from referee.rules.game import Game
from referee.rules.moves import Move, Pass, Stab
from referee.rules.rounds import can_stab
from referee.rules.setup import Mode
from referee.rules.view import View
from referee.table.advice import reason_for
from referee.table.journal import Journal
from referee.table.table import Table
from referee.words import review as words
from referee.words.lines import Told
from referee.words.moves import move_text

_SHOWN = 3  # stabs passed up, and moves regretted
_LISTED = 10  # stabs passed up, for a script


class Review(NamedTuple):
    journal: Journal
    totals: list[int]
    calm: list[int]  # his totals, had nobody been stabbed
    dealt: list[Blow]
    missed: list[Blow]
    bot: View | None  # the end of its game on the same seed
    regrets: list[Regret] | None  # of a full game


def review(table: Table) -> Review:
    """Raises Problem for a game that is not over."""
    journal = table.journal.mended()
    view, setup = journal.view, journal.setup
    if not view.finished:
        raise Problem(words.not_finished())
    played = [(game.view, move) for game, move in zip(journal.games, journal.moves, strict=False)]
    order, stabs = view.revealed, [(then.round, move.room) for then, move in played if isinstance(move, Stab)]
    missed = blows_missed(order, stabs, sum(view.rules.allowance))
    bot = None
    if setup.seed:
        bot = play_out(StrongBot(), Game.new(setup.level, seed=setup.seed, house_rules=setup.house_rules)).view
    decisions = [(then, move) for then, move in played if isinstance(then, View) and isinstance(move, Move)]
    return Review(
        journal,
        totals(order, stabs),
        totals(order, []),
        blows_dealt(order, stabs),
        [blow for blow in missed if blow.cost > 0],
        bot,
        regrets(decisions, _SHOWN) if isinstance(view, View) else None,
    )


def told(review: Review) -> list[Told]:
    journal, lines = review.journal, list[Told]()
    if review.totals:
        lines += words.chart(review.totals, review.calm, [blow.round for blow in review.dealt])
        lines += [words.ended_early()] * (len(review.totals) < journal.setup.level.rounds)
        lines += words.stabs_made([_row(journal, blow) for blow in review.dealt], review.calm[-1], review.totals[-1])
        lines += words.stabs_missed(_passed_up(review), is_explained=bool(review.dealt))
    lines += words.bot_s_game(review.bot, journal.setup.mode is not Mode.DEALT) if review.bot else words.no_seed()
    if review.regrets is not None:
        lines += words.moves_title(bool(review.regrets))
        lines += [line for regret in review.regrets for line in _regretted(regret)]
    return lines


def _passed_up(review: Review) -> list[words.StabRow]:
    """One for each victim who got away. First come those that the hand could pay for, and last the first rounds'."""
    views = [game.view for game in review.journal.games if isinstance(game.view, View)]
    armed = {view.round for view in views if not (view.arrival or view.round_over) and can_stab(view)}
    best: dict[int, Blow] = {}
    for blow in sorted(
        review.missed, key=lambda blow: (blow.round not in armed, not armed and blow.round < FIRST_ROUND, -blow.cost)
    ):
        if all(blow.arrival != dealt.arrival for dealt in review.dealt):
            best.setdefault(blow.arrival, blow)
    return [
        _row(review.journal, blow)._replace(was_possible=blow.round in armed if views else None)
        for blow in list(best.values())[:_SHOWN]
    ]


def _row(journal: Journal, blow: Blow) -> words.StabRow:
    view, seen = journal.view, blow.round + 1
    top = next((card.value for card in view.revealed[seen:] if view.rules.open_backs), None)
    ahead = forecast(view.level, view.revealed[:seen], blow.before, top)
    return words.StabRow(blow.round, blow.room, blow.victim, blow.cost, ahead and ahead.stabs[blow.room])


def _regretted(regret: Regret) -> list[Told]:
    view, played, better = regret
    margin = None if played.is_lost else better.prospects.margin - played.prospects.margin
    cost = words.move_cost((better.prospects.win, played.prospects.win), margin)
    first, *rest = better.moves
    instead = [move_text(view, first), *(move_text(view.after(first)[0], then) for then in rest[:1] if then != Pass())]
    return words.regret(view.round, move_text(view, played.moves[0]), instead, reason_for(view, better), cost)


def review_json(review: Review) -> dict[str, Any]:
    journal, bot = review.journal, review.bot
    return {
        "difficulty": level_json(journal.setup.level),
        "seed": journal.setup.seed,
        "maurice": journal.view.maurice.score,
        "totals": review.totals,
        "stabbed": list(map(_blow_json, review.dealt)),
        "stabs": [{"round": blow.round, "room": blow.room, "cost": blow.cost} for blow in review.missed[:_LISTED]],
        "bot": bot
        and {
            "result": result_json(bot.result),
            "money": bot.final_count.total,
            "maurice": bot.maurice.score,
            "stabs": len(bot.maurice.stabbed),
        },
        "moves": None if review.regrets is None else list(map(_regret_json, review.regrets)),
    }


def _blow_json(blow: Blow) -> dict[str, Any]:
    return {"round": blow.round, "room": blow.room, "cost": blow.cost, "victim": guest_json(blow.victim)}


def _regret_json(regret: Regret) -> dict[str, Any]:
    view, played, better = regret
    moves = {"played": str(played.moves[0]), "better": str(better.moves[0])}
    return {"round": view.round, **moves, "loss": round(regret.loss, 3)}
