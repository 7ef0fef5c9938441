"""A tap as one of the table's choices."""

from dataclasses import replace

from referee.errors import BadAnswerError
from referee.links.fields import QueryFields
from referee.locale import _
from referee.parsing.phrases import sum_in
from referee.table.questions import MORE, UNSURE
from referee.table.table import Table
from referee.words.text import printable


def on_a_page(table: Table) -> Table:
    return replace(table, two_stops=True)


def tapped(table: Table, fields: QueryFields) -> Table:
    """Raises RuleError or BadAnswerError."""
    table = on_a_page(table).as_saved()
    if fields["step"].endswith(MORE):  # A step is not saved, so the screen that shows one sends it back.
        table = table.choose(fields["step"])
    return table.choose(_composed(fields) if "compose" in fields else fields["choice"])


def _composed(fields: QueryFields) -> str:
    """A choice made of a stem and of what was ticked or typed, or else the one for a blank."""
    if typed := fields["number"].strip():
        if (number := sum_in(typed)) is None:
            raise BadAnswerError(
                _("“{text}” is not a whole number. Give digits alone.").format(text=printable(typed[:40]))
            )
        return f"{fields['stem']} {number}{UNSURE}"
    parts = [part.strip() for part in fields.all("part") if part.strip()]
    return " ".join([fields["stem"], *parts]) if parts else fields["blank"]
