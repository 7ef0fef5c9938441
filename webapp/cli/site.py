"""`maurice site`: build the static site."""

from pathlib import Path

import click

from referee.cli.command import subcommand
from referee.locale import N_, _
from referee.words.text import printable
from webapp.site.build import build


@subcommand(
    "site",
    N_("Build the page as a site for any static host, where it also works offline. It needs a checkout, and Node."),
    "site",
    "site --out public",
)
@click.option(
    "--out",
    "-o",
    type=click.Path(readable=False, path_type=Path),
    default="output/site",
    metavar="DIR",
    help=N_("The folder to write to. The default is output/site."),
)
def command(out: Path) -> None:
    click.echo(_("Building the site, which takes up to a minute…"), err=True)
    build(out.expanduser())
    click.echo(printable(str(out)))
    click.echo(_("Publish that folder over HTTPS. It does not work when opened as a file."), err=True)
