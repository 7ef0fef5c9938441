"""Where the page is published, for the QR codes on paper."""

import re
from urllib.parse import quote

from referee.errors import WrongCall
from referee.locale import _
from referee.words.text import printable


def site_address(text: str) -> str:
    """As people paste it: with or without https://, and perhaps with a game's query. Raises WrongCall."""
    address = re.split("[?#]", text.strip().strip("<>"))[0]
    found = re.fullmatch(r"(?i)(https?://)?([\w-]+(?:\.[\w-]+)+|localhost)(:[0-9]{1,5})?(/.*)?", address)
    if not found:
        message = _("“{text}” is not a web address. Give that of Maurice's site, like https://example.org/maurice/.")
        raise WrongCall(message.format(text=printable(text[:80])))
    scheme, host, port, path = found.groups("")
    path += "" if path.endswith(("/", ".html")) else "/"
    return f"{scheme.lower() or 'https://'}{host}{port}{quote(path, '/%~', errors='replace')}"
