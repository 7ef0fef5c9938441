"""The result of a finished game, with what decided it."""

from referee.lab.hindsight import totals
from referee.rules.scoring import Outcome, ResultReason
from referee.table.journal import Journal
from referee.table.missed_stabs import stabs_to_name
from referee.words import deciding_factor as words
from referee.words.result import ResultSummary, summarise_result


def describe_result(journal: Journal) -> ResultSummary:
    """Return the result of a finished game in words, with what decided it."""
    return summarise_result(journal.view)._replace(decided=_what_decided(journal))


def _what_decided(journal: Journal) -> str:
    """Return one sentence on why the game was won or lost. It is empty for a game that was not scored."""
    view = journal.view
    result, money, score = view.result, view.final_money, view.maurice.score
    if result is None:
        return ""
    if money is None:
        return words.explain_sudden_loss(result.reason, view.round if view.revealed else None)
    margin = money.total - score
    if result.reason is not ResultReason.MONEY:
        return words.explain_burial_loss(result.reason, view.level.burials - view.buried, margin)
    if not view.revealed:  # It was played without the referee.
        return words.explain_by_margin(margin)
    victims, unstabbed = view.maurice.stabbed, totals(view.revealed, [])[-1]
    if result.outcome is Outcome.WIN:
        return words.explain_win(len(victims), sum(victim.value for victim in victims), unstabbed, money.total)
    if stab := next(stabs_to_name(journal.with_fixes_applied(), costing_over=-margin), None):
        return words.explain_missed_stab(stab.round, stab.victim, stab.cost, was_possible=not view.has_real_cards)
    return (
        words.explain_money_loss(len(victims), unstabbed - score, -margin)
        if margin
        else words.explain_by_margin(margin)
    )
