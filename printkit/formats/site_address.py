"""Reads the web address at which Maurice's page is published, for the QR codes on paper."""

import re
import unicodedata
from urllib.parse import quote

from referee.errors import BadArgumentError
from referee.locale import _
from referee.words.text import printable


def site_address(text: str) -> str:
    """Return a site's address in full and without its query, or raise `BadArgumentError` if it is no web address.

    It is read as people paste it: with or without https://, and perhaps with a game's query.
    """
    if not (parts := origin_and_rest(re.split("[?#]", text.strip().strip("<>"))[0])):
        message = _("“{text}” is not a web address. Give that of Maurice's site, like https://example.org/maurice/.")
        raise BadArgumentError(message.format(text=printable(text[:80])))
    origin, path = parts
    path += "" if path.endswith(("/", ".html")) else "/"
    return origin + quote(path, "/%~", errors="replace")


def origin_and_rest(address: str) -> tuple[str, str] | None:
    """Split a web address into its origin and the rest, or return None if it is not one.

    The origin gets https:// if it has no scheme.
    """
    address = unicodedata.normalize("NFC", address)
    found = re.fullmatch(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)+|localhost)(:[0-9]{1,5})?([/?].*)?", address)
    if not found:
        return None
    scheme, host, port, rest = found.groups("")
    try:
        in_ascii = host.encode("idna")
    except UnicodeError:
        return None
    if not host.isascii() and in_ascii.lower().decode("idna") != host.lower():
        # Python has the older standard, by which straße.de is strasse.de. For a browser, that is another site.
        message = _("Browsers do not all read “{host}” alike. Give the form of that address that begins with xn--.")
        raise BadArgumentError(message.format(host=printable(host[:80])))
    return f"{scheme.lower() or 'https://'}{in_ascii.decode()}{port}", rest
