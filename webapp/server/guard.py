"""Decides who may use the server, which other accounts on this computer and other sites in the browser can reach."""

import os
import sys
from contextlib import suppress
from hashlib import sha256
from hmac import compare_digest
from pathlib import Path

from flask import Request as HttpRequest
from flask import Response as HttpResponse
from htpy import body, head, html, meta, p, script, title
from markupsafe import Markup

from referee.locale import _, language
from webapp.assets.document import locked_out_message
from webapp.assets.files import STATIC, hash_of
from webapp.server.keys import new_key

LOOPBACK = "127.0.0.1"
KEY_FIELD = "key"
_DAY = 24 * 3600
_LONGEST_COOKIE_AGE = 400 * _DAY  # No browser keeps a cookie for longer.


class RequestGuard:
    """The server's access check: every request needs a key, in its address or in a cookie.

    `key` lasts, and is never asked to cross a network. With --lan, there is also `lan_key`, for this start alone.
    """

    def __init__(self, port: int, key: str, lan: str | None, lan_key: str | None) -> None:
        self.port, self.key, self.lan, self.lan_key = port, key, lan, lan_key
        self._ticket: str | None = new_key()
        # A browser shares its cookies between ports, and so between two data folders' servers.
        self._cookie, self._lan_cookie = f"maurice-{sha256(key.encode()).hexdigest()[:8]}", f"maurice-{port}"

    def address(self, host: str) -> str:
        """Return the page's address on a host, with the key that opens it."""
        return f"http://{host}:{self.port}/?{KEY_FIELD}={self.lan_key or self.key}"

    def address_for_the_browser(self) -> str:
        """Return a one-time address, since every account can read the command line that starts a browser."""
        return f"http://{LOOPBACK}:{self.port}/?{KEY_FIELD}={self._ticket}"

    def refusal(self, request: HttpRequest) -> HttpResponse | None:
        """Return the response that refuses a request, or None to let it through.

        It may also be a redirect, which takes a temporary key out of the address.
        """
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts(LOOPBACK, "localhost", self.lan):
            return _forbidden(_("Maurice does not answer to that name. Use the address that he printed."))
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _forbidden(_("Maurice does not answer other sites. Use the address that he printed."))
        given = request.args.get(KEY_FIELD)
        if (
            request.path == "/"
            and _matches_key(given, self._ticket)
            and not _is_from_another_account(request, self.port)
        ):
            self._ticket = None
            return _redirect([f"{KEY_FIELD}={self.key}", *query_without_key(request)])
        if request.path == "/" and _matches_key(given, self.lan_key):
            response = _redirect(query_without_key(request))
            response.set_cookie(self._lan_cookie, given or "", max_age=30 * _DAY, httponly=True, samesite="Lax")
            return response
        if not (self._is_from_owner(request) or _matches_key(request.cookies.get(self._lan_cookie), self.lan_key)):
            return _locked_out_page()
        is_outdated = request.path == "/" and given is not None and not _matches_key(given, self.key)
        return _redirect(query_without_key(request)) if is_outdated else None

    def renew_cookie(self, request: HttpRequest, response: HttpResponse) -> None:
        """Set the lasting key's cookie again, if the request is the owner's."""
        if self._is_from_owner(request):
            response.set_cookie(self._cookie, self.key, max_age=_LONGEST_COOKIE_AGE, httponly=True, samesite="Lax")

    def _is_from_owner(self, request: HttpRequest) -> bool:
        """Return whether a request has the lasting key, and is addressed to loopback."""
        has_key = _matches_key(request.args.get(KEY_FIELD), self.key) or _matches_key(
            request.cookies.get(self._cookie), self.key
        )
        return has_key and request.headers.get("Host", "").lower() in self._hosts(LOOPBACK, "localhost")

    def _hosts(self, *names: str | None) -> list[str]:
        """Return the values of the Host header that name this server by one of these names."""
        ports = (f":{self.port}", "") if self.port == 80 else (f":{self.port}",)
        return [name + port for name in names if name for port in ports]


def query_without_key(request: HttpRequest) -> list[str]:
    parts = request.query_string.decode(errors="replace").split("&")
    return [part for part in parts if part and not part.startswith(f"{KEY_FIELD}=")]


def _matches_key(given: str | None, key: str | None) -> bool:
    return key is not None and compare_digest(ascii(given), ascii(key))


def _is_from_another_account(request: HttpRequest, port: int) -> bool:
    """Return whether another account of this computer made the connection, which only Linux tells.

    Such an account could use the browser's one-time address before the browser does.
    """
    if sys.platform != "linux":
        return False
    ends = f":{int(request.environ['REMOTE_PORT']):04X}", f":{port:04X}"
    for table in ("tcp", "tcp6"):
        with suppress(OSError):
            for row in map(str.split, Path("/proc/net", table).read_text().splitlines()[1:]):
                if (row[1][-5:], row[2][-5:]) == ends and int(row[7]) not in (os.getuid(), 0):
                    return True
    return False


def _redirect(query: list[str]) -> HttpResponse:
    return HttpResponse(status=303, headers={"Location": f"/?{'&'.join(query)}".removesuffix("?")})


def _forbidden(reason: str) -> HttpResponse:
    return HttpResponse(reason, 403, mimetype="text/plain")


def _locked_out_page() -> HttpResponse:
    """Return the page for a request with no key. Its script reads a bookmark's key, which comes after a #."""
    code = (STATIC / "inline" / "bookmark.js").read_text(encoding="utf-8")
    top = head[meta(charset="utf-8"), meta(name="viewport", content="width=device-width"), title["Maurice"]]
    page = html(lang=language())[top, body[p[locked_out_message()], script[Markup(code)]]]
    policy = f"default-src 'none'; script-src '{hash_of(code.encode())}'"
    return HttpResponse(str(page), 403, {"Content-Security-Policy": f"{policy}; frame-ancestors 'none'"})
