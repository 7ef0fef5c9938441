"""A game played without the referee: its day, its figures, and their correction."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from referee.errors import Misread, WrongCall
from referee.history.amending import overwrite
from referee.history.entries import Entry
from referee.history.owner import start_game, take_up
from referee.locale import _
from referee.rules.real_moves import Lose, RealMove
from referee.rules.real_view import RealView
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import SUDDEN_LOSSES, Reason
from referee.rules.setup import Setup
from referee.storage import save_format
from referee.storage.marks import now_after
from referee.storage.save_file import SaveFile
from referee.table.journal import Journal
from referee.table.table import Table
from referee.words.history import corrected, numbered
from referee.words.verdict import unlikely_total

FIRST_DAY = date(2015, 1, 1)  # The Bloody Inn came out that year.


class Figures(NamedTuple):
    """What can be corrected in a recorded game. One that was `lost` early has no count."""

    day: date
    seed: str | None
    maurice: int
    lost: Reason | None
    score_pad: ScorePad

    @staticmethod
    def of(game: Entry) -> "Figures":
        view = game.open().view
        assert isinstance(view, RealView)
        lost = game.result.reason if game.result and game.result.reason in SUDDEN_LOSSES else None
        return Figures(game.started.date(), game.setup.seed, game.maurice, lost, view.score_pad or ScorePad(view.rules))


def checked_day(day: date) -> date:
    if not FIRST_DAY <= day <= date.today():
        message = _("A game cannot have been played on {day}. Give a day from {year} up to today.")
        raise Misread(message.format(day=day.isoformat(), year=FIRST_DAY.year))
    return day


def _moment(day: date | None) -> datetime:
    """The end of a past day, so that a record never comes before a game that the referee saw on that day."""
    now = datetime.now().astimezone()
    return now if day in (None, now.date()) else datetime.combine(day or now, time(23, 59)).astimezone()


def record_game(setup: Setup, day: date | None, moves: Sequence[RealMove] = ()) -> SaveFile:
    """With no moves, its count is still to come."""
    return start_game(Table(Journal.new(setup).play(*moves)) if moves else Table.new(setup), None, _moment(day))


def correct(game: Entry, figures: Figures) -> bool:
    """Whether anything was different. Raises Problem or RuleError, and then nothing has changed."""
    if figures == Figures.of(game):
        return False
    if not figures.lost and figures.score_pad.question:
        raise WrongCall(_("The count is not complete, so nothing was changed. Give each of its lines."))
    save = take_up(game.open()).save
    setup = game.setup._replace(seed=figures.seed, maurice=figures.maurice)
    journal = Journal.new(setup).play(*([Lose(figures.lost)] if figures.lost else figures.score_pad.moves))
    started = save.started if figures.day == save.started.date() else _moment(figures.day)
    marks = game.marks._replace(hand=save.marks.hand, edits=(*game.marks.edits, now_after(*game.marks.edits)))
    overwrite(game, save_format.encode(save.with_table(Table(journal))._replace(started=started, marks=marks)))
    return True


def told_of(game: Entry, figures: Figures) -> tuple[str, str]:
    """That the game is corrected; and a doubt about Maurice's total, which may be empty."""
    title = numbered(game.number, game.setup._replace(seed=figures.seed))
    return corrected(title), "" if figures.lost else unlikely_total(game.setup.level, figures.maurice)
