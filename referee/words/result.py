"""Text for the scoring and the result of a game."""

from typing import NamedTuple

from referee.locale import N_, _
from referee.rules.cards import VALUES
from referee.rules.constants import CHECK
from referee.rules.house_rules import Rules
from referee.rules.levels import Level
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES, MoneyCount, Outcome, Result, ResultReason
from referee.rules.setup import AnyView
from referee.words.board import checks_text
from referee.words.in_force import buried_peasants
from referee.words.lines import Line, LineStyle
from referee.words.names import annex_name, the_annex, type_plural
from referee.words.text import or_list


class ResultSummary(NamedTuple):
    """What a screen shows once a game is over."""

    title: str
    money: list[tuple[str, int]]  # the lines of the scoring, if there was one
    lines: tuple[Line, ...]
    decided: str = ""  # one sentence on what decided the game


_LOSSES = {
    ResultReason.POLICE: N_("You lose: the police found an unburied corpse in your inn."),
    ResultReason.WAGES: N_("You lose: you could not pay your accomplices' wages."),
    ResultReason.UNBURIED: N_("You lose: a corpse is still unburied at the end."),
    ResultReason.BURIALS: N_("You lose: the level asks for {goal} buried, and you have {buried}."),
    ResultReason.MONEY: N_("You lose: Maurice has {maurice}F to your {money}F."),
}
_QUESTIONS = {
    "track": N_("Francs on your track"),
    "checks": N_("Number of 10F checks"),
    "annexes": N_("Annexes that pay at the end"),
    "buried": N_("Corpses buried"),
    "unburied": N_("Corpses left unburied"),
}


def scoring_question(score_pad: ScorePad) -> str:
    """Return the question for the next line of the scoring."""
    annex = score_pad.counted_annex
    if annex and annex.type:
        return _("For {annex}, {cards} in the Exit").format(annex=the_annex(annex), cards=type_plural(annex.type))
    return scoring_line_title(score_pad.question or "track", score_pad.rules)


def scoring_line_title(line: str, rules: Rules) -> str:
    if line == "buried" and not rules.peasants_count:
        return _("Travelers buried, not peasants")
    return _(_QUESTIONS[line])


def end_annexes_advice() -> str:
    """Tell the player to name the annexes that they have built among those that pay at the end."""
    return _("Name any of these annexes that you have built: {annexes}.").format(
        annexes=or_list(map(annex_name, END_ANNEXES))
    )


def scoring_lines(money: MoneyCount) -> list[tuple[str, int]]:
    """Return each line of the player's scoring as a label and its francs, with the total last."""
    lines = [(_("Track"), money.track), (checks_text(money.checks), money.checks * CHECK)]
    lines += [(annex_name(annex), francs) for annex, francs in money.bonuses]
    lines += [(_("Lost to the 40F stop"), -money.wasted)] if money.wasted else []
    return [*lines, (_("Your total"), money.total)]


def result_text(result: Result, money: MoneyCount | None, maurice: int, buried: int, goal: int) -> str:
    """Say who won, and why."""
    sentence = _(_LOSSES[result.reason])
    if result.outcome is Outcome.WIN:
        sentence = _("You win, with {money}F to Maurice's {maurice}F and {buried} buried for a goal of {goal}!")
    elif result.outcome is Outcome.DRAW:
        sentence = _("A draw: you and Maurice both have {money}F, and you have buried enough.")
    return sentence.format(money=money and money.total, maurice=maurice, buried=buried, goal=goal)


def summarise_result(view: AnyView) -> ResultSummary:
    """Return the scoring and the result of a finished game."""
    result, score, goal = view.result, view.maurice.score, view.level.burials
    maurice_text = _("Maurice scores {score}F: {cards}.") if view.maurice.tunnel[1:] else _("Maurice has {score}F.")
    if result is None:
        text = _("No scoring, so no result. A win takes more than {score}F, at least {goal} buried and none unburied.")
        outcome = Line(text.format(score=score, goal=goal), LineStyle.STRONG)
    else:
        text = result_text(result, view.final_money, score, view.buried, goal)
        outcome = Line(text, LineStyle.ALARM if result.outcome is Outcome.LOSS else LineStyle.GOOD)
    if not view.rules.peasants_count and (result is None or result.reason is ResultReason.BURIALS):
        outcome = outcome._replace(text=f"{outcome.text} {buried_peasants(view.rules)}")
    sold = " + ".join(str(card.value) for card in view.maurice.tunnel)
    lines = (Line(maurice_text.format(score=score, cards=sold)), outcome)
    return ResultSummary(_("The result"), scoring_lines(view.final_money) if view.final_money else [], lines)


def unfinished_text() -> str:
    """Say that a replayed game stops before its end."""
    return _("The game stops here, unfinished.")


def unlikely_total_warning(level: Level, total: int) -> str:
    """Return a warning if Maurice's total looks mistyped, or else an empty string. Every card's value is even."""
    travelers = sum(value * count for value, count in zip(VALUES, level.values, strict=True))
    if total % 2 == 0 and travelers // 6 <= total <= travelers + VALUES[-1] * level.police:
        return ""
    return _("{total}F is not a likely total for Maurice at this level. Check it.").format(total=total)
