"""Reads the forms that record a game played without the referee, or correct its record."""

from datetime import date

from referee.errors import BadArgumentError
from referee.history import RecordedFigures, checked_day, new_record
from referee.links.fields import QueryFields
from referee.links.reading import house_rules_in, level_in, seed_in, setup_in
from referee.locale import _
from referee.rules.errors import RuleError
from referee.rules.house_rules import Rules
from referee.rules.question_kinds import QuestionKind
from referee.rules.real_moves import EnterScoringAnnexes, ReportLoss
from referee.rules.score_pad import ScorePad
from referee.rules.scoring import END_ANNEXES, SUDDEN_LOSSES, ResultReason
from referee.rules.setup import Setup
from referee.storage.save_format import Save
from referee.words.result import scoring_question
from referee.words.text import after_a_colon, labelled
from webapp import links

RECORD = "record"  # The field of a request that goes on with a new record.


def maurice_total_title() -> str:
    return _("Maurice's total, in francs")


def day_in(fields: QueryFields) -> date:
    """Return the day that a record's form gives, or today. Raises BadArgumentError."""
    try:
        return checked_day(date.fromisoformat(fields["date"].strip()) if "date" in fields else date.today())
    except ValueError:
        raise BadArgumentError(labelled(_("Day"), _("choose one, like 2026-03-07."))) from None


def lost_in(fields: QueryFields) -> ResultReason | None:
    """Return the reason for which the form says that the game was lost early, if it does."""
    return next((reason for reason in SUDDEN_LOSSES if reason == fields["lost"]), None)


def maurice_total_in(fields: QueryFields) -> int:
    """Return Maurice's total from a record's form. For a game that was lost early, it may be blank, and is then 0."""
    is_needless = lost_in(fields) and not fields["maurice"].strip()
    return 0 if is_needless else links.francs_in(fields, "maurice", maurice_total_title())


def record_in(fields: QueryFields) -> Save:
    """Return the game that the form of a new record gives. Unless it was lost early, its scoring is still to come."""
    setup, lost = setup_in(fields)._replace(maurice=maurice_total_in(fields)), lost_in(fields)
    return new_record(setup, day_in(fields), [ReportLoss(lost)] if lost else [])


def figures_in(fields: QueryFields, before: Setup) -> RecordedFigures:
    """Return the day, setup and scoring that the form for correcting a record gives."""
    seed = (
        before.seed if fields["seed"] == before.seed else seed_in(fields)
    )  # An old seed may not be in plain spelling.
    setup = before._replace(level=level_in(fields), house_rules=house_rules_in(fields))
    setup = setup._replace(seed=seed, maurice=maurice_total_in(fields))
    lost, score_pad = lost_in(fields), ScorePad(Rules.of(setup.house_rules))
    while not lost and (line := score_pad.question):
        if line == QuestionKind.ANNEXES:
            score_pad = score_pad.enter(
                EnterScoringAnnexes(tuple(annex for annex in END_ANNEXES if annex.id in fields.all("annex")))
            )
            continue
        title = scoring_question(score_pad)
        name = f"exit-{score_pad.counted_annex.id}" if line == QuestionKind.EXIT and score_pad.counted_annex else line
        try:
            score_pad = score_pad.with_number(line, links.francs_in(fields, name, title))
        except RuleError as error:
            raise BadArgumentError(labelled(title, after_a_colon(str(error)))) from None
    return RecordedFigures(day_in(fields), setup, lost, score_pad)
