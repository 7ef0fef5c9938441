"""The page over HTTP: the document, the asks, and the files."""

import gzip
from functools import cache, partial
from io import BytesIO
from threading import Lock
from zlib import crc32

import segno
from flask import Flask, Response, abort, jsonify, request
from markupsafe import Markup

from printkit.drawing import fonts
from referee import limits
from referee.locale import using_language
from webapp.app import App
from webapp.assets.document import document, inline
from webapp.assets.files import page_files
from webapp.exchange import Ask, Host, Reply
from webapp.server.guard import Guard, rest_of_query

LARGEST_ASK = 64_000  # bytes
LARGEST_REQUEST = limits.IMPORT * 3 // 2  # an import, in base64
# Python's own table asks the Windows registry, where .js is often plain text.
_TYPES = {"js": "text/javascript", "svg": "image/svg+xml", "ttf": "font/ttf", "webp": "image/webp", "png": "image/png"}
_TYPES |= {"pdf": "application/pdf", "zip": "application/zip"}
_COMPRESSED = ("html", "js", "svg", "ttf")


def served(guard: Guard) -> Flask:
    flask, one_at_a_time = Flask(__name__, static_folder=None), Lock()
    app, code = App(Host(False, guard.address(guard.lan) if guard.lan else "")), inline("ttf")
    files = page_files() | {f"fonts/{name}.ttf": path.read_bytes for name, path in fonts.FILES.items()}
    if app.host.phone_address:
        files["phone.svg"] = partial(_qr_code, app.host.phone_address)

    @cache
    def content(path: str) -> bytes:
        with one_at_a_time:
            return files[path]()

    def reply_to(ask: Ask) -> Reply:
        with one_at_a_time:
            return app.answer(ask)

    @flask.before_request
    def check() -> Response | None:
        with one_at_a_time, using_language(_ask().language):
            return guard.refusal(request)

    @flask.after_request
    def harden(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", f"{code.policy}; frame-ancestors 'none'")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @flask.get("/")
    def page() -> Response:
        ask = _ask()
        while (reply := reply_to(ask)).again:
            pass
        screen = reply.screen or reply_to(ask._replace(query="page=home")).screen
        assert screen
        facts = {"lang": ask.language, "data-host": "server", "data-address": screen.address}
        response = _sent(document(code, facts, screen.title, None, Markup(screen.html), reply.notice).encode(), "html")
        guard.renew_cookie(request, response)
        return response

    @flask.post("/ask")
    @flask.post("/import")
    def answer() -> Response:
        request.max_content_length = LARGEST_REQUEST if request.path == "/import" else LARGEST_ASK
        try:
            ask = Ask.from_json(request.get_json())
        except (ValueError, RecursionError):
            abort(400)
        return jsonify(reply_to(ask).json(ask.language))

    @flask.get("/<path:path>")
    def file(path: str) -> Response:
        if path not in files:
            abort(404)
        response = _sent(content(path), path.rsplit(".", 1)[1])
        response.set_etag(f"{crc32(content(path)):x}", weak=True)
        response.headers["Cache-Control"] = (
            "private, max-age=3600" if path.startswith(("art/", "fonts/")) else "no-cache"
        )
        response.make_conditional(request)
        return response

    return flask


def _ask() -> Ask:
    query, wishes = "&".join(rest_of_query(request)), request.accept_languages
    return Ask(query, False, tuple(wishes.values()), request.host_url, region=wishes.best or "")


def _sent(data: bytes, ending: str) -> Response:
    response = Response(data, mimetype=_TYPES.get(ending, "text/html"), headers={"Vary": "Accept-Encoding"})
    if ending in _COMPRESSED and request.accept_encodings["gzip"]:
        response.data, response.content_encoding = gzip.compress(data, 4), "gzip"
    return response


def _qr_code(address: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(address).save(picture, kind="svg", scale=4, light="white")
    return picture.getvalue()
