"""A tap as one of the table's choices."""

import re
from dataclasses import replace

from referee.errors import Misread
from referee.locale import _
from referee.rules.real_moves import Onward
from referee.rules.real_view import RealView, Stage
from referee.table.scene import MORE, Cause
from referee.table.table import Table
from referee.words.text import printable
from webapp.exchange import Fields

BRIEF, REMINDERS = "style brief", "style reminders"


def tapped(table: Table, fields: Fields) -> Table:
    """Raises RuleError or Misread."""
    if fields["choice"] in (BRIEF, REMINDERS):
        return retold(table.resumed(fields["choice"] == BRIEF))
    # A step is not saved, so the screen that shows one sends it back.
    table = table.choose(fields["step"]) if fields["step"].endswith(MORE) else replace(table, step="")
    choice = _composed(fields) if "compose" in fields else fields["choice"]
    after = table.choose(choice)
    if choice in ("undo", "redo") and not table.step and _looks_the_same(after):
        return table.choose(f"{choice} 2")
    return after


def retold(table: Table) -> Table:
    """With the news of its last tap, for a screen that is opened again."""
    table = replace(table, step="", cause=Cause.NEW, since=0)
    asked = Table(table.journal.asking(None), table.brief)
    if all(choice.id != "undo" for choice in asked.scene.question.choices):
        return table
    return replace(table, cause=Cause.PLAYED, since=len(tapped(asked, Fields({"choice": ["undo"]})).journal.moves))


def _looks_the_same(table: Table) -> bool:
    """The page shows the actions with the welcome, and asks for the next card with the end of the round."""
    view, moves = table.journal.view, table.journal.moves
    if not isinstance(view, RealView) or table.brief or not table.journal.undone:
        return False
    return moves[-1:] == (Onward.ACT,) or (view.stage is Stage.CARD and moves[-1:] == (Onward.CLOSE,))


def _composed(fields: Fields) -> str:
    """A choice made of a stem and of what was ticked or typed, or else the one for a blank."""
    parts = [part.strip() for part in fields.all("part") if part.strip()]
    if number := fields["number"].strip():
        if not (digits := re.fullmatch(r"(\d{1,9})\s*[fF]?", number)):
            raise Misread(_("“{text}” is not a whole number. Give digits alone.").format(text=printable(number[:40])))
        parts = [str(int(digits[1]))]
    return " ".join([fields["stem"], *parts]) if parts else fields["blank"]
