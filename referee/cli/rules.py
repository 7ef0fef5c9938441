"""`maurice rules`: look up a rule, a ruling or a card."""

import click

from referee.cli.command import subcommand
from referee.errors import BadAnswerError, BadArgumentError
from referee.locale import N_
from referee.parsing.answer_words import check_length
from referee.table.search import look_up
from referee.terminal.screen import TerminalScreen


@subcommand(
    "rules",
    N_("Look up a rule, a ruling or a card, by its name or in your own words."),
    "rules",
    "rules stab",
    "rules empty deck",
    "rules annexes",
    "rules strategy",
)
@click.argument("topic", nargs=-1)
def command(topic: tuple[str, ...]) -> None:
    try:
        check_length(" ".join(topic))
        TerminalScreen().show(look_up(" ".join(topic)))
    except BadAnswerError as misread:
        raise BadArgumentError(str(misread)) from None
