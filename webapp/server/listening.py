"""Opens the server's sockets: on loopback always, and on the local network only when asked."""

import errno
import logging
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from waitress.server import create_server

from referee.errors import UserFacingError, cause_of
from referee.locale import _
from webapp.server.guard import LOOPBACK, RequestGuard
from webapp.server.routes import LARGEST_REQUEST, create_flask_app

USUAL_PORT = 8131  # the same each time, so that an open tab finds a server that was started again
_TAKEN = (errno.EADDRINUSE, 10048, 10013)  # the last two are Windows' own


class BoundServer(NamedTuple):
    """A server whose sockets are open, and which is ready to run."""

    guard: RequestGuard
    run: Callable[[], None]  # until Ctrl-C


def lan_address() -> str | None:
    """Return this computer's address on its default route. Connecting a UDP socket looks that up, and sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for examples
        return str(probe.getsockname()[0])
    return None


def listen(port: int | None, lan: str | None, key: str, lan_key: str | None) -> BoundServer:
    """Open the server's sockets. With no port, use the usual one, or any if that is taken."""
    try:
        sockets = _bind_sockets(USUAL_PORT if port is None else port, lan)
    except OSError as error:
        if port is None:
            return listen(0, lan, key, lan_key)
        cause = _("another program uses it") if error.errno in _TAKEN else cause_of(error)
        message = _("Cannot listen on port {port}: {cause}. Choose another with --port, or --port 0 for any.")
        raise UserFacingError(message.format(port=port, cause=cause)) from None
    guard = RequestGuard(sockets[0].getsockname()[1], key, lan, lan_key)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a browser's burst of requests is no news
    server = create_server(
        create_flask_app(guard), sockets=sockets, max_request_body_size=LARGEST_REQUEST, ident="Maurice"
    )
    return BoundServer(guard, server.run)


def _bind_sockets(port: int, lan: str | None) -> list[socket.socket]:
    first = socket.create_server((LOOPBACK, port))
    try:
        return [first, *([socket.create_server((lan, first.getsockname()[1]))] if lan else [])]
    except OSError:
        first.close()
        raise
