"""The lessons of the strong bot's games at normal, with their figures. tests/lab/test_ladder.py holds each to them."""

from typing import NamedTuple

from referee.lab.ladder import normal_rung
from referee.lab.odds import score_odds
from referee.lab.targets import STABS, targets
from referee.locale import _
from referee.rules.annexes import ANNEXES
from referee.rules.cards import VALUES
from referee.rules.figures import TRACK_LIMIT
from referee.rules.levels import LEVELS
from referee.words.lines import Grid, Kind, Line, Told
from referee.words.names import level_name, the_annex
from referee.words.numbers import decimal, percent
from referee.words.text import and_list

OFTEN = 3  # stabs


class Lesson(NamedTuple):
    title: str
    text: str
    picture: str


def strategy() -> list[Told]:
    rows = [[level_name(level), *(f"{target.even}F" for target in targets(level))] for level in LEVELS.values()]
    return [
        Line(source()),
        *(Line(f"{lesson.title} {lesson.text}", Kind.STEP) for lesson in lessons()),
        Line(_("The sum that beats him half the time, by the number of your stabs:")),
        Grid([_("level"), *map(str, STABS)], rows),
    ]


def source() -> str:
    return _("These lessons come from {games} games of our best bot, at normal.").format(games=normal_rung().games)


def share_won(stabbing_often: bool) -> float:
    games, wins = (
        sum(n for stabs, n in normal_rung().by(kind).items() if (int(stabs) >= OFTEN) is stabbing_often)
        for kind in ("games with", "wins with")
    )
    return wins / games


def share_late(what: str) -> float:
    """Of the stabs or the burials, those made in the second half of the game."""
    rung = normal_rung()
    rounds = rung.by(f"{what} in round")
    return sum(n for round, n in rounds.items() if 2 * int(round) > rung.level.rounds) / rounds.total()


def lessons() -> list[Lesson]:
    rung = normal_rung()
    each = {name: count / rung.games for name, count in rung.counts.items()}
    victims, corpses = rung.by("stabbed"), rung.by("buried")
    stab = _(
        "Left alone, Maurice averages {his}F, and the bot earns {mine}F. It wins {often} of the games in which it "
        "stabs {n} times or more, and {seldom} of the others."
    ).format(
        his=round(score_odds(rung.level).mean),
        mine=round(each["francs"]),
        n=OFTEN,
        often=percent(share_won(True), 0),
        seldom=percent(share_won(False), 0),
    )
    dearest = _(
        "{share} of the bot's victims are travelers worth {high} or {highest}F. Spare officers: they free captives."
    ).format(
        share=percent(sum(victims[str(value)] for value in VALUES[-2:]) / victims.total(), 0),
        high=VALUES[-2],
        highest=VALUES[-1],
    )
    prepare = _(
        "The bot gathers accomplices first, and makes {share} of its burials in the second half. It favours {annexes}."
    ).format(
        share=percent(share_late("buried"), 0),
        annexes=and_list(the_annex(ANNEXES[id]) for id, _games in rung.by("built").most_common(3)),
    )
    bury = _("The bot buries {n} corpses a game, for a goal of {goal}, and they are worth {value}F on average.").format(
        n=decimal(corpses.total() / rung.games),
        goal=rung.level.burials,
        value=round(sum(int(value) * n for value, n in corpses.items()) / corpses.total()),
    )
    launder = _(
        "The bot launders {n} times a game, and loses {lost}F to the {limit}F stop. The annexes that pay at the end "
        "bring it {bonus}F: leave room for them on the track."
    ).format(
        n=round(each["launderings"]),
        lost=round(each["francs wasted"]),
        limit=TRACK_LIMIT,
        bonus=round(each["francs from the end"]),
    )
    return [
        Lesson(_("You win by stabbing."), stab, "icons/stab"),
        Lesson(_("Stab Maurice's dearest guests."), dearest, "icons/coin"),
        Lesson(_("Prepare, then strike."), prepare, "icons/build"),
        Lesson(_("Bury few, but rich."), bury, "icons/bury"),
        Lesson(_("Launder in time."), launder, "icons/check"),
    ]
