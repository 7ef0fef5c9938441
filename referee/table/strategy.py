"""The lessons of the strong bot's games at normal. tests/lab/test_ladder.py holds each to them."""

from typing import NamedTuple

from referee.lab.ladder import normal_rung
from referee.lab.odds import score_odds
from referee.lab.stabbing import stabbed_odds
from referee.lab.targets import STABS, targets
from referee.locale import _
from referee.rules.annexes import ANNEXES
from referee.rules.cards import VALUES
from referee.rules.constants import TRACK_LIMIT
from referee.rules.levels import LEVELS, Level
from referee.words.ladder import in_figures
from referee.words.lines import Block, Grid, Kind, Line
from referee.words.names import level_name, the_annex
from referee.words.text import and_list

OFTEN = 3  # stabs


class Lesson(NamedTuple):
    title: str
    text: str
    picture: str


def strategy() -> list[Block]:
    rows = [[level_name(level), *(f"{target.even}F" for target in targets(level))] for level in LEVELS.values()]
    return [
        Line(source()),
        *(Line(f"{lesson.title} {lesson.text}", Kind.STEP) for lesson in lessons()),
        Line(_("The sum that beats him half the time, by the number of your stabs:")),
        Grid([_("level"), *map(str, STABS)], rows),
    ]


def length_and_mean(level: Level) -> str:
    return in_figures(level.rounds, round(stabbed_odds(level, 0).mean))


def source() -> str:
    return _("These lessons come from the games of our best bot, at normal.")


def lessons() -> list[Lesson]:
    rung = normal_rung()
    stab = _(
        "Left alone, Maurice averages {his}F, far more than the bot earns. Aim for {n} stabs a game, or more."
    ).format(his=round(score_odds(rung.level).mean), n=OFTEN)
    dearest = _("Choose travelers worth {high} or {highest}F. Spare officers: they free captives.").format(
        high=VALUES[-2], highest=VALUES[-1]
    )
    prepare = _(
        "Gather accomplices first, and leave most burials for the second half. The bot favours {annexes}."
    ).format(annexes=and_list(the_annex(ANNEXES[id]) for id, _games in rung.by("built").most_common(3)))
    bury = _("Bury hardly more corpses than the level asks for, and look for those worth {value}F.").format(
        value=VALUES[-1]
    )
    launder = _(
        "Launder before a burial would pass the {limit}F stop. Leave room on the track for the annexes that pay at "
        "the end."
    ).format(limit=TRACK_LIMIT)
    return [
        Lesson(_("You win by stabbing."), stab, "icons/stab"),
        Lesson(_("Stab Maurice's richest travelers."), dearest, "icons/coin"),
        Lesson(_("Prepare, then strike."), prepare, "icons/build"),
        Lesson(_("Bury few, but rich."), bury, "icons/bury"),
        Lesson(_("Launder in time."), launder, "icons/check"),
    ]
