"""`maurice rules`: look up a rule, a ruling or a card."""

import click

from referee.cli.command import subcommand
from referee.errors import Misread, WrongCall
from referee.locale import N_
from referee.terminal.screen import Screen
from referee.typed.reading import check_length
from referee.words.search import look_up


@subcommand("rules", N_("Look up a rule, a ruling or a card."), "rules", "rules stab", "rules chapel", "rules R4")
@click.argument("topic", nargs=-1)
def command(topic: tuple[str, ...]) -> None:
    try:
        check_length(" ".join(topic))
        Screen().show(look_up(" ".join(topic)))
    except Misread as misread:
        raise WrongCall(str(misread)) from None
