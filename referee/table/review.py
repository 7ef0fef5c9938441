"""A look back on a finished game."""

from functools import lru_cache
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
from referee.rules.house_rules import HouseRule
from referee.rules.levels import Level
from referee.rules.moves import Move, Pass, Stab
from referee.rules.proposals import ways_to_pay
from referee.rules.scoring import Reason
from referee.rules.setup import Mode
from referee.rules.view import View
from referee.table.advice import why_better
from referee.table.journal import Journal
from referee.table.table import Table
from referee.table.tutorial import moves_taught
from referee.table.verdict import stabs_in
from referee.words import review as words
from referee.words.lines import Block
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
    order, stabs = view.revealed, stabs_in(journal)
    missed = blows_missed(order, stabs, sum(view.rules.allowance))
    own = played[moves_taught(journal) :]
    decisions = [(then, move) for then, move in own if isinstance(then, View) and isinstance(move, Move)]
    forfeited_in = view.round if view.result and view.result.reason is not Reason.MONEY else None
    return Review(
        journal,
        totals(order, stabs),
        totals(order, []),
        blows_dealt(order, stabs),
        [blow for blow in missed if blow.cost > 0],
        bot_s_game(setup.level, setup.seed, setup.house_rules) if setup.seed else None,
        regrets(decisions, _SHOWN, forfeited_in) if not view.has_real_cards else None,
    )


@lru_cache(maxsize=4)
def bot_s_game(level: Level, seed: str, house_rules: frozenset[HouseRule]) -> View:
    """Its end. It takes seconds on a phone, and both the par and the look back ask for it."""
    return play_out(StrongBot(), Game.new(level, seed=seed, house_rules=house_rules)).view


def told(review: Review) -> list[Block]:
    journal, lines = review.journal, list[Block]()
    if review.totals:
        lines += words.chart(review.totals, review.calm, [blow.round for blow in review.dealt])
        if len(review.totals) < journal.setup.level.rounds:
            lines.append(words.ended_early())
        lines += words.stabs_made([_row(journal, blow) for blow in review.dealt], review.calm[-1], review.totals[-1])
        lines += words.stabs_missed(_passed_up(review), is_explained=bool(review.dealt))
    lines += words.bot_s_game(review.bot, journal.setup.mode is not Mode.DEALT) if review.bot else words.no_seed()
    if review.regrets is not None:
        lines += words.moves_title(bool(review.regrets), journal.setup.tutorial)
        lines += [line for regret in review.regrets for line in _regretted(regret)]
    return lines


def _passed_up(review: Review) -> list[words.StabRow]:
    """One for each victim who got away. First come those that the hand could pay for, and last the first rounds'."""
    possible = {blow[:2]: _was_possible(review.journal, blow) for blow in review.missed}

    def merit(blow: Blow) -> tuple[bool, bool, int]:
        return not possible[blow[:2]], not possible[blow[:2]] and blow.round < FIRST_ROUND, -blow.cost

    best: dict[int, Blow] = {}
    for blow in sorted(review.missed, key=merit):
        if all(blow.arrival != dealt.arrival for dealt in review.dealt):
            best.setdefault(blow.arrival, blow)
    shown = list(best.values())[:_SHOWN]
    return [_row(review.journal, blow)._replace(was_possible=possible[blow[:2]]) for blow in shown]


def _was_possible(journal: Journal, blow: Blow) -> bool | None:
    """Whether, at some time in that round, the hand could pay for it and for the round's later stabs."""
    if not isinstance(journal.view, View):
        return None
    rooms = [blow.room]
    for game, move in reversed(list(zip(journal.games, journal.moves, strict=False))):
        if isinstance(view := game.view, View) and view.round == blow.round and not view.arrival:
            if isinstance(move, Stab):
                rooms.insert(0, move.room)
            if _can_stab(view, rooms):
                return True
    return False


def _can_stab(view: View, rooms: list[int]) -> bool:
    """Every payment leaves the same aptitudes in hand, so any one will do."""
    for room in rooms:
        if view.round_over or not (ways := ways_to_pay(view, Stab(room))):
            return False
        view = view.after(Stab(room, ways[0]))[0]
    return True


def _row(journal: Journal, blow: Blow) -> words.StabRow:
    view, seen = journal.view, blow.round + 1
    top = next((card.value for card in view.revealed[seen:] if view.rules.open_backs), None)
    ahead = forecast(view.level, view.revealed[:seen], blow.before, top)
    return words.StabRow(blow.round, blow.room, blow.victim, blow.cost, ahead and ahead.stabs[blow.room])


def _regretted(regret: Regret) -> list[Block]:
    view, played, better = regret
    margin = None if played.is_lost else better.prospects.margin - played.prospects.margin
    first, *rest = better.moves
    instead = [move_text(view, first), *(move_text(view.after(first)[0], then) for then in rest[:1] if then != Pass())]
    return words.regret(view.round, move_text(view, played.moves[0]), instead, why_better(view, better, played), margin)


def review_json(review: Review) -> dict[str, Any]:
    journal, bot = review.journal, review.bot
    return {
        "difficulty": level_json(journal.setup.level),
        "seed": journal.setup.seed,
        "maurice": journal.view.maurice.score,
        "totals": review.totals,
        "stabbed": list(map(_blow_json, review.dealt)),
        "stabs": [
            {"round": blow.round, "room": blow.room, "cost": blow.cost, "possible": _was_possible(journal, blow)}
            for blow in review.missed[:_LISTED]
        ],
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
