"""The server's HTTP routes: the document, the page's requests, and the static files."""

import gzip
from functools import cache, partial
from io import BytesIO
from threading import Lock
from zlib import crc32

import segno
from flask import Flask, abort, jsonify
from flask import Response as HttpResponse
from flask import request as http_request
from markupsafe import Markup

from printkit.drawing import fonts
from referee import limits
from referee.locale import using_language
from webapp.app import App
from webapp.assets.document import document, inline_code
from webapp.assets.files import page_files
from webapp.exchange import PythonRuntime, Request, Response
from webapp.server.guard import RequestGuard, query_without_key

LARGEST_USUAL_REQUEST = 64_000  # bytes
LARGEST_REQUEST = limits.IMPORT * 3 // 2  # an import, in base64
# Python's own table asks the Windows registry, where .js is often plain text.
_TYPES = {"js": "text/javascript", "svg": "image/svg+xml", "ttf": "font/ttf", "webp": "image/webp", "png": "image/png"}
_TYPES |= {"pdf": "application/pdf", "zip": "application/zip"}
_COMPRESSED = ("html", "js", "svg", "ttf")


def create_flask_app(guard: RequestGuard) -> Flask:
    flask, one_at_a_time = Flask(__name__, static_folder=None), Lock()
    app, code = App(PythonRuntime(False, guard.address(guard.lan) if guard.lan else "")), inline_code("ttf")
    files = page_files() | {f"fonts/{name}.ttf": path.read_bytes for name, path in fonts.FILES.items()}
    if app.host.phone_address:
        files["phone.svg"] = partial(_qr_code, app.host.phone_address)

    @cache
    def content(path: str) -> bytes:
        """Return the bytes of a static file, making it the first time."""
        with one_at_a_time:
            return files[path]()

    def respond_to(request: Request) -> Response:
        with one_at_a_time:
            return app.answer(request)

    @flask.before_request
    def check() -> HttpResponse | None:
        """Refuse a request that the guard does not let through."""
        with one_at_a_time, using_language(_page_request().language):
            return guard.refusal(http_request)

    @flask.after_request
    def harden(response: HttpResponse) -> HttpResponse:
        """Add the security headers to a response."""
        response.headers.setdefault("Content-Security-Policy", f"{code.policy}; frame-ancestors 'none'")
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @flask.get("/")
    def page() -> HttpResponse:
        """Serve the whole document, with the screen that the address asks for."""
        request = _page_request()
        while (app_response := respond_to(request)).again:
            pass
        screen = app_response.screen or respond_to(request._replace(query="page=home")).screen
        assert screen
        attributes = {"lang": request.language, "data-host": "server", "data-address": screen.address}
        response = _http_response(
            document(code, attributes, screen.title, None, Markup(screen.html), app_response.notice).encode(), "html"
        )
        guard.renew_cookie(http_request, response)
        return response

    @flask.post("/ask")
    @flask.post("/import")
    def answer() -> HttpResponse:
        """Answer a JSON request from the page's scripts."""
        http_request.max_content_length = LARGEST_REQUEST if http_request.path == "/import" else LARGEST_USUAL_REQUEST
        try:
            request = Request.from_json(http_request.get_json())
        except (ValueError, RecursionError):
            abort(400)
        return jsonify(respond_to(request).json(request.language))

    @flask.get("/<path:path>")
    def file(path: str) -> HttpResponse:
        """Serve a static file."""
        if path not in files:
            abort(404)
        response = _http_response(content(path), path.rsplit(".", 1)[1])
        response.set_etag(f"{crc32(content(path)):x}", weak=True)
        response.headers["Cache-Control"] = (
            "private, max-age=3600" if path.startswith(("art/", "fonts/")) else "no-cache"
        )
        response.make_conditional(http_request)
        return response

    return flask


def _page_request() -> Request:
    """Return the application's request for the address that the browser is fetching."""
    query, languages = "&".join(query_without_key(http_request)), http_request.accept_languages
    return Request(query, False, tuple(languages.values()), http_request.host_url, region=languages.best or "")


def _http_response(data: bytes, extension: str) -> HttpResponse:
    """Return an HTTP response with the type of that file extension, compressed if that is worthwhile and accepted."""
    response = HttpResponse(data, mimetype=_TYPES.get(extension, "text/html"), headers={"Vary": "Accept-Encoding"})
    if extension in _COMPRESSED and http_request.accept_encodings["gzip"]:
        response.data, response.content_encoding = gzip.compress(data, 4), "gzip"
    return response


def _qr_code(address: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(address).save(picture, kind="svg", scale=4, light="white")
    return picture.getvalue()
