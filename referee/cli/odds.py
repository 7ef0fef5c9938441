"""`maurice odds`: the exact odds of Maurice's final score."""

from collections import defaultdict
from fractions import Fraction
from typing import Any

import click

from referee import limits
from referee.cli.command import subcommand
from referee.cli.options import WholeNumber, echo_json, house_rule_option, json_option, level_options
from referee.documents import level_json
from referee.lab.odds import Odds
from referee.lab.stabbing import FIRST_STAB_ROUND, ROUNDS_BETWEEN_STABS, highest_traveler_value, stabbed_odds
from referee.locale import N_, _
from referee.rules.levels import Level
from referee.terminal.screen import TerminalScreen
from referee.words.aims import stab_assumptions_text, stab_count_text
from referee.words.names import level_name
from referee.words.numbers import format_decimal, format_percent

_PERCENTILES = (10, 25, 50, 75, 90, 99)

_EIGHTHS = " ▏▎▍▌▋▊▉"
_MOST_BARS = 16


@subcommand(
    "odds",
    N_("Give the exact odds of Maurice's final score, with stabs or without."),
    "odds --difficulty easy",
    "odds --stabs 2 --beat 160",
    "odds --police 3 --values 4,5,6,4",
)
@level_options
@click.option(
    "--beat",
    type=WholeNumber(0, limits.FRANCS, francs=True),
    metavar="FRANCS",
    help=N_("Give the chance that this sum beats him."),
)
@click.option(
    "--stabs",
    type=WholeNumber(),
    default=0,
    metavar="N",
    help=N_("You stab his richest travelers, this many times at most."),
)
@house_rule_option
@json_option
def command(level: Level, beat: int | None, stabs: int, as_json: bool, **_unused: Any) -> None:
    """Print the odds of Maurice's final score at a level, as a chart or as JSON."""
    odds = stabbed_odds(level, min(stabs, level.rounds))
    if as_json:
        echo_json(_odds_json(level, odds, beat))
        return
    screen = TerminalScreen()
    title = (
        _("Maurice's score, level {level}, with up to {stabs}")
        if stabs
        else _("Maurice's score, level {level}, with no stab")
    )
    screen.say(title.format(level=level_name(level), stabs=stab_count_text(stabs)), "strong")
    if stabs:
        exact = _("Of two, you take the rightmost. These odds are exact.")
        screen.say(
            f"{stab_assumptions_text(highest_traveler_value(level), FIRST_STAB_ROUND, ROUNDS_BETWEEN_STABS)} {exact}"
        )
    low, high = min(odds.scores), max(odds.scores)
    spread = (
        _("He averages {mean}F, and ends with {low} to {high}F.") if low < high else _("He always ends with {low}F.")
    )
    screen.say(spread.format(mean=format_decimal(odds.mean), low=low, high=high))
    if low < high:
        for line in ["", *score_chart(odds, screen.width, ascii_only=not screen.unicode)]:
            screen.line(line)
    screen.line("")
    for money in sorted({odds.percentile(p) + 1 for p in _PERCENTILES}):
        screen.say(_chance_to_beat_text(odds, money), bullet="  ")
    if beat is not None:
        screen.line("")
        screen.say(_chance_to_beat_text(odds, beat), "strong")
    if not stabs:
        screen.line("")
        screen.say(_("Most games are won by stabbing. Add --stabs 2 to see what it changes."))


def _chance_to_beat_text(odds: Odds, money: int) -> str:
    """Return the sentence that says how often a sum beats Maurice."""
    return _("{money}F beats him in {chance} of games.").format(
        money=money, chance=format_percent(odds.chance_to_beat(money))
    )


def _odds_json(level: Level, odds: Odds, beat: int | None) -> dict[str, Any]:
    return {
        "difficulty": level_json(level),
        "mean": str(odds.mean),
        "lowest": min(odds.scores),
        "highest": max(odds.scores),
        "percentiles": {str(p): odds.percentile(p) for p in _PERCENTILES},
        **({} if beat is None else {"beat": {"money": beat, "chance": str(odds.chance_to_beat(beat))}}),
        "scores": {str(score): str(chance) for score, chance in odds.scores.items()},
    }


def score_chart(odds: Odds, width: int, *, ascii_only: bool) -> list[str]:
    """Return a bar chart of Maurice's scores, with one line for each band of scores and its chance."""
    low, high = min(odds.scores), max(odds.scores)
    step = next(step for step in (10, 20, 50, 100) if high // step - low // step < _MOST_BARS)
    bands: dict[int, Fraction] = defaultdict(Fraction)
    for score, chance in odds.scores.items():
        bands[score // step * step] += chance
    starts = range(min(bands), max(bands) + 1, step)
    names, figures = (
        [f"{start}-{start + step - 1}F" for start in starts],
        [format_percent(bands[start]) for start in starts],
    )
    left, middle = max(map(len, names)), max(map(len, figures))
    scale = max(1, width - left - middle - 5) / max(bands.values())
    return [
        f"  {name:>{left}} {figure:>{middle}} {_bar(bands[start] * scale, ascii_only)}".rstrip()
        for start, name, figure in zip(starts, names, figures, strict=True)
    ]


def _bar(length: Fraction, ascii_only: bool) -> str:
    """Return a bar that is `length` characters long, to the nearest eighth where Unicode is allowed."""
    whole, eighths = divmod(round(8 * length), 8)
    return "#" * round(length) if ascii_only else "█" * whole + _EIGHTHS[eighths]
