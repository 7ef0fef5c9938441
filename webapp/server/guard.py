"""Who may use the server. Any other site open in the same browser can send it requests, so each is checked."""

from hmac import compare_digest
from typing import NamedTuple

from flask import Request, Response

from referee.locale import _
from webapp.assets.document import locked_out

LOOPBACK = "127.0.0.1"
SECRET_FIELD = "key"


class Guard(NamedTuple):
    """With a `secret`, every request needs it, even from this computer."""

    port: int
    lan: str | None = None
    secret: str | None = None

    def address(self, host: str) -> str:
        return f"http://{host}:{self.port}/" + (f"?{SECRET_FIELD}={self.secret}" if self.secret else "")

    def refusal(self, request: Request) -> Response | None:
        """Or the redirect that moves the secret from the address into a cookie, so that no shared link holds it."""
        host = request.headers.get("Host", "").lower()
        names = [name for name in (LOOPBACK, "localhost", self.lan) if name]
        if host not in [f"{name}:{self.port}" for name in names] + names * (self.port == 80):
            return _refused(_("Maurice does not answer to that name. Use the address that he printed."))
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            return _refused(_("Maurice does not answer other sites. Use the address that he printed."))
        if self.secret is None:
            return None
        cookie = f"maurice-{self.port}"
        if request.path == "/" and self._is_secret(request.args.get(SECRET_FIELD)):
            query = request.query_string.decode("latin-1").split("&")
            others = "&".join(part for part in query if not part.startswith(f"{SECRET_FIELD}="))
            response = Response(status=303, headers={"Location": f"/?{others}".removesuffix("?")})
            response.set_cookie(cookie, self.secret, max_age=30 * 24 * 3600, httponly=True, samesite="Lax")
            return response
        return None if self._is_secret(request.cookies.get(cookie)) else _refused(locked_out())

    def _is_secret(self, given: str | None) -> bool:
        return compare_digest(ascii(given), ascii(self.secret))


def _refused(why: str) -> Response:
    return Response(why, 403, mimetype="text/plain")
