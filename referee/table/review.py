"""The review of a finished game: its stabs, the bot's game on the same seed, and the moves that lost most."""

from itertools import islice
from typing import Any, NamedTuple

from referee.documents import guest_json, level_json, result_json
from referee.errors import UserFacingError
from referee.lab.bots.deck_forecast import ExpectedDeckContents
from referee.lab.bots.search import RoundPlan, best_plan, plan_from
from referee.lab.bots.strong import StrongBot
from referee.lab.hindsight import StabImpact, measure_stabs_made, totals
from referee.lab.possible_stabs import way_to_stab
from referee.rules.game import Game
from referee.rules.moves import Move, Pass, Stab
from referee.rules.scoring import ResultReason
from referee.rules.setup import Mode, Setup
from referee.rules.view import View
from referee.steps import Steps, finish
from referee.table.advice import why_better
from referee.table.journal import Journal
from referee.table.missed_stabs import further_stabs, replay_with, rest_of_game, stabs_in, stabs_to_name
from referee.table.table import Table
from referee.table.tutorial import moves_taught
from referee.words import review as words
from referee.words.lines import Block
from referee.words.moves import move_text

_SHOWN = 3  # missed stabs, and moves that lost most
_LISTED = 10  # missed stabs, for a script
_last_bot_game: dict[object, View] = {}  # It takes seconds on a phone, and both the par and the review need it.
_LEAST_LOSS = 0.01  # The bot cannot tell apart two moves whose ratings are closer than this.


class Mistake(NamedTuple):
    """A move that was played, beside a plan that the strong bot rates higher."""

    view: View
    played: RoundPlan  # the move, and the best that could follow it
    better: RoundPlan

    @property
    def loss(self) -> float:
        """How much lower the bot rates the move that was played."""
        return self.better.forecast.worth - self.played.forecast.worth


class Review(NamedTuple):
    """The facts of a finished game's review, before they are put into words or JSON."""

    journal: Journal
    totals: list[int]  # Maurice's, after each round
    stabs_made: list[StabImpact]
    bot: View | None  # the end of its game on the same seed
    mistakes: list[Mistake] | None  # None with real cards, whose moves the referee does not see


def review(table: Table) -> Review:
    """Review a game, or raise UserFacingError if it is not over."""
    return finish(review_in_steps(table))


def review_in_steps(table: Table) -> Steps[Review]:
    """Review a game, pausing after each of the bot's decisions."""
    journal = table.journal.with_fixes_applied()
    view, setup = journal.view, journal.setup
    if not view.finished:
        raise UserFacingError(words.not_finished_text())
    mistakes = None if view.has_real_cards else (yield from _worst_moves(journal))
    bot = (yield from bot_game(setup)) if setup.seed and not setup.tutorial else None
    stabs = stabs_in(journal)
    return Review(journal, totals(view.revealed, stabs), measure_stabs_made(view.revealed, stabs), bot, mistakes)


def bot_game(setup: Setup) -> Steps[View]:
    """Play a setup's seed with the strong bot, and return the end of its game."""
    assert setup.seed
    key = (setup.level, setup.seed, setup.house_rules)
    if key not in _last_bot_game:
        bot, game = StrongBot(), Game.new(setup.level, seed=setup.seed, house_rules=setup.house_rules)
        while not game.result:
            game = game.play(bot.decide(game.view))
            yield
        _last_bot_game.clear()
        _last_bot_game[key] = game.view
    return _last_bot_game[key]


def _worst_moves(journal: Journal) -> Steps[list[Mistake]]:
    """Find the moves that the bot rates lowest, the worst first and one for a round. A lesson's moves are not rated."""
    view, found = journal.view, []
    forfeited_in = view.round if view.result and view.result.reason is not ResultReason.MONEY else None
    for played in range(moves_taught(journal), len(journal.moves)):
        game, move = journal.games[played], journal.moves[played]
        assert isinstance(game, Game)
        assert isinstance(move, Move)
        mistake = _mistake_in(game.view, move, is_forfeited=game.view.round == forfeited_in)
        if mistake and _has_only_possible_stabs(mistake, journal, played, game):
            found.append(mistake)
        yield
    by_round: dict[int, Mistake] = {}
    for mistake in sorted(found, key=lambda mistake: -mistake.loss):
        by_round.setdefault(mistake.view.round, mistake)
    return list(by_round.values())[:_SHOWN]


def _mistake_in(view: View, move: Move, is_forfeited: bool) -> Mistake | None:
    """Compare a move with the bot's, and return what it lost, if anything. The choice of a room is not rated.

    The bot judges on the view, so without hindsight. `is_forfeited` tells whether the game was lost in this round,
    whatever the money.
    """
    if view.arrival:
        return None
    decks = ExpectedDeckContents.of(view)
    better = best_plan(view, decks)
    if move == better.moves[0] or better.is_lost:
        return None
    mistake = Mistake(view, plan_from(view, move, decks), better)
    # A loss that did not come was the bot's mistake: the player found a way out.
    return mistake if mistake.loss > _LEAST_LOSS and (is_forfeited or not mistake.played.is_lost) else None


def _has_only_possible_stabs(mistake: Mistake, journal: Journal, played: int, game: Game) -> bool:
    """Check that the stab of a better plan, if it has one, could be paid for and survived in the real game."""
    for move in mistake.better.moves:
        if isinstance(move, Stab):
            rest = rest_of_game(journal, played, game)
            del rest.moves[game.view.round]  # The plan takes the place of the round's real moves.
            return way_to_stab(game.view, move.room, rest) is not None
        game = game.play(move)
    return True


def opening_lines(table: Table) -> list[Block]:
    """Return the part of a review that needs no bot, and is ready at once: the chart, and the stabs that were made."""
    journal = table.journal.with_fixes_applied()
    view, stabs = journal.view, stabs_in(journal)
    if not (scores := totals(view.revealed, stabs)):
        return []
    unstabbed, made = totals(view.revealed, []), list(map(_stab_facts, measure_stabs_made(view.revealed, stabs)))
    return [
        *words.maurice_score_chart(scores, unstabbed, [stab.round for stab in made]),
        *([words.ended_early_line()] if len(scores) < view.level.rounds else []),
        *words.describe_stabs_made(made, unstabbed[-1], scores[-1]),
    ]


def review_lines(review: Review) -> list[Block]:
    """Put a whole review into words."""
    view, setup = review.journal.view, review.journal.setup
    if lines := opening_lines(Table(review.journal)):
        lines += words.describe_stabs_missed(list(map(_stab_facts, _missed_stabs_to_show(review))), view.has_real_cards)
    if not setup.tutorial:
        lines += (
            words.describe_bot_game(review.bot, setup.mode is not Mode.DEALT) if review.bot else words.no_seed_blocks()
        )
    if review.mistakes is not None:
        lines += words.worst_moves_intro(bool(review.mistakes), setup.tutorial)
        lines += [line for mistake in review.mistakes for line in _mistake_lines(mistake)]
    return lines


def _missed_stabs_to_show(review: Review) -> list[StabImpact]:
    """Return the missed stabs to show. A round whose better move is a stab has its stab named there."""
    advised = {each.view.round for each in review.mistakes or () if any(isinstance(m, Stab) for m in each.better.moves)}
    return list(islice((stab for stab in stabs_to_name(review.journal) if stab.round not in advised), _SHOWN))


def _stab_facts(stab: StabImpact) -> words.StabFacts:
    return words.StabFacts(stab.round, stab.room, stab.victim, stab.cost)


def _mistake_lines(mistake: Mistake) -> list[Block]:
    """Return the lines that compare a move that was played with the better one."""
    view, played, better = mistake
    margin = None if played.is_lost else better.forecast.margin - played.forecast.margin
    first, *rest = better.moves
    # The second move is left out if it is idle, or would be a second stab to name in one round.
    following = [
        then for then in rest[:1] if then != Pass() and not (isinstance(then, Stab) and isinstance(first, Stab))
    ]
    instead = [move_text(view, first), *(move_text(view.after(first)[0], then) for then in following)]
    return words.describe_mistake(
        view.round, move_text(view, played.moves[0]), instead, why_better(view, better, played), margin
    )


def review_json(review: Review) -> dict[str, Any]:
    journal, bot = review.journal, review.bot
    return {
        "difficulty": level_json(journal.setup.level),
        "seed": journal.setup.seed,
        "maurice": journal.view.maurice.score,
        "totals": review.totals,
        "stabbed": [_stab_json(stab) | {"victim": guest_json(stab.victim)} for stab in review.stabs_made],
        "stabs": [_stab_json(stab) | _possible_json(journal, stab) for stab in further_stabs(journal)[:_LISTED]],
        "bot": bot
        and {
            "result": result_json(bot.result),
            "money": bot.money_if_scored.total,
            "maurice": bot.maurice.score,
            "stabs": len(bot.maurice.stabbed),
        },
        "moves": None if review.mistakes is None else list(map(_mistake_json, review.mistakes)),
    }


def _stab_json(stab: StabImpact) -> dict[str, Any]:
    return {"round": stab.round, "room": stab.room, "cost": stab.cost}


def _possible_json(journal: Journal, stab: StabImpact) -> dict[str, bool | None]:
    """Return the `possible` field of a missed stab, which is None with real cards."""
    return {"possible": None if journal.view.has_real_cards else bool(replay_with(journal, stab.round, stab.room))}


def _mistake_json(mistake: Mistake) -> dict[str, Any]:
    view, played, better = mistake
    moves = {"played": str(played.moves[0]), "better": str(better.moves[0])}
    return {"round": view.round, **moves, "loss": round(mistake.loss, 3)}
