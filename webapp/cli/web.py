"""`maurice web`: serve the page."""

import sys
import threading
import webbrowser
from io import StringIO

import click
import segno

from referee import locale
from referee.cli.command import subcommand
from referee.cli.options import WholeNumber
from referee.errors import cause_of
from referee.locale import N_, _
from referee.storage.folders import data_folder
from referee.words.text import printable
from webapp.server import keys, listening
from webapp.server.guard import LOOPBACK


@subcommand(
    "web",
    N_("Play and print in a browser. The page and the terminal share their games."),
    "web",
    "web --lan",
    "web --port 8000 --no-browser",
)
@click.option("--lan", is_flag=True, help=N_("Also serve a phone on the same Wi-Fi, and show its QR code."))
@click.option("--port", type=WholeNumber(0, 65535), metavar="N", help=N_("The port to listen on; 0 takes any."))
@click.option("--no-browser", is_flag=True, help=N_("Do not open a browser."))
def command(lan: bool, port: int | None, no_browser: bool) -> None:
    key, warning = _key()
    guard, run = listening.listen(port, listening.lan_address() if lan else None, key, keys.new_key() if lan else None)
    is_asked = any(argument.startswith("--lang") for argument in sys.argv)  # If not, the browser has its own say.
    language = f"&lang={locale.language()}" if is_asked else ""
    click.echo(guard.address(LOOPBACK) + language)
    sys.stdout.flush()
    if warning:
        click.echo(warning, err=True)
    if guard.lan:
        _show_qr_code(guard.address(guard.lan))
    elif lan:
        click.echo(
            _("This computer is on no network, so no phone can reach it. Connect it, and start again."), err=True
        )
    click.echo(_("Maurice is at that address for as long as this window stays open. Ctrl-C stops him."), err=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[guard.address_for_the_browser() + language], daemon=True).start()
    run()
    raise KeyboardInterrupt  # waitress only returns on Ctrl-C


def _key() -> tuple[str, str]:
    """Return the page's key, and a warning if it could not be saved and so will not last."""
    try:
        return keys.persistent_key(), ""
    except OSError as error:
        message = _("The page's key cannot be kept in {path}: {cause}. A bookmark will only work until Maurice stops.")
        return keys.new_key(), printable(message.format(path=data_folder(), cause=cause_of(error)))


def _show_qr_code(address: str) -> None:
    click.echo(_("On a phone on the same Wi-Fi, scan this code or open this address:"), err=True)
    click.echo(address, err=True)
    code = StringIO()
    segno.make_qr(address).terminal(code, compact=True)
    for line in code.getvalue().splitlines():
        click.secho(line, fg="bright_white", bg="black", err=True)  # whatever the terminal's own colours
    click.echo(_("Whoever has it can see and play your games. If the firewall asks, allow private networks."), err=True)
