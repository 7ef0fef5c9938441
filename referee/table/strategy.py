"""Strategy lessons from the strong bot's games at normal. tests/lab/test_ladder.py checks each against them."""

from typing import NamedTuple

from referee.lab.ladder import results_at_normal
from referee.lab.odds import score_odds
from referee.lab.stabbing import stabbed_odds
from referee.lab.targets import STABS, targets
from referee.locale import _
from referee.rules.annexes import ANNEXES
from referee.rules.cards import VALUES
from referee.rules.constants import TRACK_LIMIT
from referee.rules.levels import LEVELS, Level
from referee.words.ladder import level_summary_text
from referee.words.lines import Block, Line, LineStyle, TextTable
from referee.words.names import level_name, the_annex
from referee.words.text import and_list

ADVISED_STABS = 3  # a game


class StrategyLesson(NamedTuple):
    """One piece of strategy advice, with the name of its icon."""

    title: str
    text: str
    picture: str


def strategy() -> list[Block]:
    """Return the article on strategy: the lessons, then the score to aim for at each published level."""
    rows = [[level_name(level), *(f"{target.even}F" for target in targets(level))] for level in LEVELS.values()]
    return [
        Line(lessons_source()),
        *(Line(f"{lesson.title} {lesson.text}", LineStyle.STEP) for lesson in lessons()),
        Line(_("The sum that beats him half the time, by the number of your stabs:")),
        TextTable([_("level"), *map(str, STABS)], rows),
    ]


def length_and_mean(level: Level) -> str:
    """Describe a level by its number of rounds and Maurice's mean score."""
    return level_summary_text(level.rounds, round(stabbed_odds(level, 0).mean))


def lessons_source() -> str:
    """Return the sentence that says where the lessons come from."""
    return _("These lessons come from the games of our best bot, at normal.")


def lessons() -> list[StrategyLesson]:
    """Return the strategy lessons, with their figures filled in."""
    results = results_at_normal()
    stab = _(
        "Left alone, Maurice averages {his}F, far more than the bot earns. Aim for {n} stabs a game, or more."
    ).format(his=round(score_odds(results.level).mean), n=ADVISED_STABS)
    richest = _("Choose travelers worth {high} or {highest}F. Spare officers: they free captives.").format(
        high=VALUES[-2], highest=VALUES[-1]
    )
    prepare = _(
        "Gather accomplices first, and leave most burials for the second half. The bot favours {annexes}."
    ).format(annexes=and_list(the_annex(ANNEXES[id]) for id, _games in results.counts_by("built").most_common(3)))
    bury = _("Bury hardly more corpses than the level asks for, and look for those worth {value}F.").format(
        value=VALUES[-1]
    )
    launder = _(
        "Launder before a burial would pass the {limit}F stop. Leave room on the track for the annexes that pay at "
        "the end."
    ).format(limit=TRACK_LIMIT)
    return [
        StrategyLesson(_("You win by stabbing."), stab, "icons/stab"),
        StrategyLesson(_("Stab Maurice's richest travelers."), richest, "icons/coin"),
        StrategyLesson(_("Prepare, then strike."), prepare, "icons/build"),
        StrategyLesson(_("Bury few, but rich."), bury, "icons/bury"),
        StrategyLesson(_("Launder in time."), launder, "icons/check"),
    ]
