"""Turns a tap on a game's screen into one of the table's choices."""

from dataclasses import replace

from referee.errors import BadAnswerError
from referee.links.fields import QueryFields
from referee.locale import _
from referee.parsing.phrases import sum_in
from referee.table.questions import MORE, UNSURE
from referee.table.table import Table
from referee.words.text import printable


def with_page_stops(table: Table) -> Table:
    """Return the table set to stop twice in a round, as it does on the page."""
    return replace(table, two_stops=True)


def apply_tap(table: Table, fields: QueryFields) -> Table:
    """Return the table after the choice that a game's form sends. Raises RuleError or BadAnswerError."""
    table = with_page_stops(table).as_saved()
    if fields["step"].endswith(MORE):  # A step is not saved, so the screen that shows one sends it back.
        table = table.choose(fields["step"])
    return table.choose(_compose_choice(fields) if "compose" in fields else fields["choice"])


def _compose_choice(fields: QueryFields) -> str:
    """Return the id of a choice from its stem and what was ticked or typed, or else the id for a blank answer."""
    if typed := fields["number"].strip():
        if (number := sum_in(typed)) is None:
            raise BadAnswerError(
                _("“{text}” is not a whole number. Give digits alone.").format(text=printable(typed[:40]))
            )
        return f"{fields['stem']} {number}{UNSURE}"
    parts = [part.strip() for part in fields.all("part") if part.strip()]
    return " ".join([fields["stem"], *parts]) if parts else fields["blank"]
