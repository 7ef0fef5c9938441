"""Recording a game that was played without the referee, and correcting its record."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import NamedTuple

from referee.errors import BadAnswerError, BadArgumentError
from referee.history.changes import write_changes
from referee.history.entries import HistoryEntry
from referee.history.games import History
from referee.locale import _
from referee.rules.real_moves import RealMove, ReportLoss
from referee.rules.real_view import RealCardsView
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import SUDDEN_LOSSES, ResultReason
from referee.rules.setup import Setup
from referee.storage import save_format
from referee.storage.save_format import Save
from referee.table.journal import Journal
from referee.table.table import Table
from referee.words.history import day_in_words

FIRST_DAY = date(2015, 1, 1)  # The Bloody Inn came out that year.


class RecordedFigures(NamedTuple):
    """All that can be corrected in a recorded game."""

    day: date
    setup: Setup  # with its level, its house rules, its seed and Maurice's total
    lost: ResultReason | None  # why it ended early, with no scoring
    score_pad: ScorePad

    @staticmethod
    def of(game: HistoryEntry) -> "RecordedFigures":
        """Read the figures of a recorded game from its save."""
        view = game.open().view
        assert isinstance(view, RealCardsView)
        lost = game.result.reason if game.result and game.result.reason in SUDDEN_LOSSES else None
        return RecordedFigures(game.started.date(), game.setup, lost, view.score_pad or ScorePad(view.rules))


def checked_day(day: date) -> date:
    """Return the day, or raise BadAnswerError if it is in the future or before the game was published."""
    if not FIRST_DAY <= day <= date.today():
        message = _("A game cannot have been played on {day}. Give a day from {year} up to today, like 2026-03-07.")
        raise BadAnswerError(message.format(day=day_in_words(day), year=FIRST_DAY.year))
    return day


def _timestamp_for(day: date | None) -> datetime:
    """Return now, or the end of a past day, so that a record comes after the games that the referee saw that day."""
    now = datetime.now().astimezone()
    return now if day in (None, now.date()) else datetime.combine(day or now, time(23, 59)).astimezone()


def new_record(setup: Setup, day: date | None, moves: Sequence[RealMove] = ()) -> Save:
    """Return the save of a recorded game, which is not yet written. With no moves, its scoring is still to come."""
    return Save.new(Table(Journal.new(setup).play(*moves)) if moves else Table.new(setup), _timestamp_for(day))


def correct_record(history: History, game: HistoryEntry, figures: RecordedFigures) -> bool:
    """Rewrite a recorded game with new figures, and return whether anything differed.

    If it raises UserFacingError or RuleError, nothing has changed.
    """
    figures = figures._replace(setup=figures.setup._replace(player=game.player))
    if figures == RecordedFigures.of(game):
        return False
    if not figures.lost and figures.score_pad.question:
        raise BadArgumentError(_("The scoring is not complete, so nothing was changed. Give each of its lines."))
    journal = Journal.new(figures.setup).play(
        *([ReportLoss(figures.lost)] if figures.lost else figures.score_pad.moves)
    )
    save = game.open().save._replace(labels=game.labels).with_table(Table(journal))
    if figures.day != save.started.date():
        save = save._replace(started=_timestamp_for(figures.day))
    data = save_format.encode(save)
    corrected = HistoryEntry.of(save, game.file, data)._replace(data=data, digest=game.digest, copies=game.copies)
    write_changes(history, [corrected])
    return True
