"""The verdict on a finished game, with what decided it."""

from referee.lab.hindsight import Stabs, blows_missed, totals
from referee.rules.moves import Stab
from referee.rules.scoring import Outcome, Reason
from referee.table.journal import Journal
from referee.words import decided as words
from referee.words.verdict import Verdict, verdict_on


def verdict_of(journal: Journal) -> Verdict:
    return verdict_on(journal.view)._replace(decided=_decided(journal))


def stabs_in(journal: Journal) -> Stabs:
    played = zip(journal.games, journal.moves, strict=False)
    return [(game.view.round, move.room) for game, move in played if isinstance(move, Stab)]


def _decided(journal: Journal) -> str:
    view = journal.view
    result, count, score = view.result, view.counted, view.maurice.score
    if result is None:
        return ""
    if count is None:
        return words.sudden_loss(result.reason, view.round if view.revealed else None)
    margin = count.total - score
    if result.reason is not Reason.MONEY:
        return words.forfeit(result.reason, view.level.burials - view.buried, margin)
    if not view.revealed:  # It was played without the referee.
        return words.money_alone(margin)
    stabs = stabs_in(journal.mended())
    calm = totals(view.revealed, [])[-1]
    if result.outcome is Outcome.WIN:
        return words.win(len(stabs), calm, count.total)
    best = next(iter(blows_missed(view.revealed, stabs, sum(view.rules.allowance))), None)
    if best and best.cost > -margin:
        return words.near_miss(best.round, best.victim, best.cost)
    return words.shortfall(len(stabs), calm - score, -margin) if margin else words.money_alone(margin)
