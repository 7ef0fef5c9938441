"""Who may use the server. Other accounts on this computer, and other sites in the same browser, can all reach it."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path

from flask import Request, Response
from htpy import body, head, html, meta, p, script, title
from markupsafe import Markup

from referee.locale import _, language
from webapp.assets.document import locked_out
from webapp.assets.files import STATIC, hash_of
from webapp.server.keys import new_key

LOOPBACK = "127.0.0.1"
KEY_FIELD = "key"
_DAY = 24 * 3600
_LASTING = 400 * _DAY  # No browser keeps a cookie for longer.


class Guard:
    """Every request needs a key, in its address or in a cookie.

    `key` lasts, and is never asked to cross a network. With --lan, there is also `lan_key`, for this start alone.
    """

    def __init__(self, port: int, key: str, lan: str | None, lan_key: str | None) -> None:
        self.port, self.key, self.lan, self.lan_key = port, key, lan, lan_key
        self._ticket: str | None = new_key()
        # A browser shares its cookies between ports, and so between two data folders' servers.
        self._cookie, self._lan_cookie = f"maurice-{sha256(key.encode()).hexdigest()[:8]}", f"maurice-{port}"

    def address(self, host: str) -> str:
        return f"http://{host}:{self.port}/?{KEY_FIELD}={self.lan_key or self.key}"

    def address_for_the_browser(self) -> str:
        """Every account can read the command line that starts a browser, so this one opens the page only once."""
        return f"http://{LOOPBACK}:{self.port}/?{KEY_FIELD}={self._ticket}"

    def refusal(self, request: Request) -> Response | None:
        """It may also be a redirect, which takes a passing key out of the address."""
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts(LOOPBACK, "localhost", self.lan):
            return _refused(_("Maurice does not answer to that name. Use the address that he printed."))
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _refused(_("Maurice does not answer other sites. Use the address that he printed."))
        given = request.args.get(KEY_FIELD)
        if request.path == "/" and _fits(given, self._ticket) and not _is_another_accounts(request, self.port):
            self._ticket = None
            return _sent_on([f"{KEY_FIELD}={self.key}", *rest_of_query(request)])
        if request.path == "/" and _fits(given, self.lan_key):
            response = _sent_on(rest_of_query(request))
            response.set_cookie(self._lan_cookie, given or "", max_age=30 * _DAY, httponly=True, samesite="Lax")
            return response
        if not (self._is_the_owners(request) or _fits(request.cookies.get(self._lan_cookie), self.lan_key)):
            return _locked_out()
        is_outdated = request.path == "/" and given is not None and not _fits(given, self.key)
        return _sent_on(rest_of_query(request)) if is_outdated else None

    def renew_cookie(self, request: Request, response: Response) -> None:
        if self._is_the_owners(request):
            response.set_cookie(self._cookie, self.key, max_age=_LASTING, httponly=True, samesite="Lax")

    def _is_the_owners(self, request: Request) -> bool:
        has_key = _fits(request.args.get(KEY_FIELD), self.key) or _fits(request.cookies.get(self._cookie), self.key)
        return has_key and request.headers.get("Host", "").lower() in self._hosts(LOOPBACK, "localhost")

    def _hosts(self, *names: str | None) -> list[str]:
        ports = (f":{self.port}", "") if self.port == 80 else (f":{self.port}",)
        return [name + port for name in names if name for port in ports]


def rest_of_query(request: Request) -> list[str]:
    parts = request.query_string.decode(errors="replace").split("&")
    return [part for part in parts if part and not part.startswith(f"{KEY_FIELD}=")]


def _fits(given: str | None, key: str | None) -> bool:
    return key is not None and compare_digest(ascii(given), ascii(key))


def _is_another_accounts(request: Request, port: int) -> bool:
    """Another account could use the browser's address before the browser does. Linux says who owns a connection."""
    if sys.platform != "linux":
        return False
    ends = f":{int(request.environ['REMOTE_PORT']):04X}", f":{port:04X}"
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in map(str.split, Path("/proc/net", table).read_text().splitlines()[1:]):
                if (row[1][-5:], row[2][-5:]) == ends and int(row[7]) not in (os.getuid(), 0):
                    return True
    return False


def _sent_on(query: list[str]) -> Response:
    return Response(status=303, headers={"Location": f"/?{'&'.join(query)}".removesuffix("?")})


def _refused(why: str) -> Response:
    return Response(why, 403, mimetype="text/plain")


def _locked_out() -> Response:
    """A bookmark has the key after a #, which only a script can read."""
    code = (STATIC / "inline" / "bookmark.js").read_text(encoding="utf-8")
    top = head[meta(charset="utf-8"), meta(name="viewport", content="width=device-width"), title["Maurice"]]
    page = html(lang=language())[top, body[p[locked_out()], script[Markup(code)]]]
    policy = f"default-src 'none'; script-src '{hash_of(code.encode())}'"
    return Response(str(page), 403, {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'"})
