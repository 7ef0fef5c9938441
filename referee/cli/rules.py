"""`maurice rules`: look up a rule, a ruling or a card."""

import click

from referee.cli.command import subcommand
from referee.errors import WrongCall
from referee.locale import N_
from referee.table.reading import Misread
from referee.terminal.lookup import look_up
from referee.terminal.screen import Screen


@subcommand("rules", N_("Look up a rule, a ruling or a card."), "rules", "rules stab", "rules chapel", "rules R4")
@click.argument("topic", nargs=-1)
def command(topic: tuple[str, ...]) -> None:
    try:
        look_up(Screen(), " ".join(topic))
    except Misread as misread:
        raise WrongCall(str(misread)) from None
