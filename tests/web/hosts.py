"""Starts the server or a static host of the site on loopback, and finds a browser to open them with."""

import gzip
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from types import SimpleNamespace
from urllib.parse import urlsplit

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PREFIX = "/some/where/"


def chromium_path():
    """Find Chromium. Its headless shell comes first, since it opens a profile without building a window's interface."""
    first = os.environ.get("MAURICE_CHROMIUM", "chromium-headless-shell")
    names = (first, "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def serving(command=(sys.executable, "-m", "referee"), options=("--port", "0"), **how):
    """Run `maurice web` in a process, and yield its address and key."""
    with subprocess.Popen(
        [*command, "web", "--no-browser", *options], stdout=subprocess.PIPE, text=True, **how
    ) as process:
        try:
            printed = process.stdout.readline().strip()
            address, _mark, key = printed.partition("?")
            yield SimpleNamespace(printed=printed, address=address, key=key.partition("&")[0], process=process)
        finally:
            process.kill()


def get(address, method="GET", body=None, **headers):
    """Send an HTTP request, and return its response. Underscores in the headers' names stand for hyphens."""
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc, timeout=30)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, parts.path + "?" * bool(parts.query) + parts.query, body, named)
    with connection.getresponse() as response:
        data = response.read()
    connection.close()
    return SimpleNamespace(
        status=response.status, headers=response.headers, data=data, text=data.decode(errors="replace")
    )


class _StaticHost(SimpleHTTPRequestHandler):
    """Any static host, with the site under a path. `server.meddle(path, data)` may delay, change or lose a file."""

    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(PREFIX) or "index.html"
        file = Path(self.directory, name)
        data = host.meddle(name, file.read_bytes()) if path.startswith(PREFIX) and file.is_file() else None
        if data is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", host.types.get(file.suffix) or self.guess_type(name))
        self.send_header("Cache-Control", host.caching)
        if host.packed is not None:
            data = host.packed.get(name) or host.packed.setdefault(name, gzip.compress(data, 6))
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        host.sent.append((name, len(data)))
        return self.wfile.write(data)

    def log_message(self, *_ignored):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_ignored):
        """Ignore the error, since a tab that is closed cuts its downloads."""


@contextmanager
def hosting(folder, compressed=False):
    """Serve a folder as a static host would, and yield the server."""
    with _Server(("127.0.0.1", 0), partial(_StaticHost, directory=folder)) as host:
        host.address = f"http://127.0.0.1:{host.server_port}{PREFIX}"
        host.key = ""
        host.meddle, host.sent, host.packed = lambda _name, data: data, [], {} if compressed else None
        host.types = {".mjs": "text/javascript", ".js": "text/javascript", ".wasm": "application/wasm"}
        host.caching = "max-age=600"
        Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def held_back(host, name):
    """Make the host hold a file back, and return the event that releases it."""
    release = Event()
    host.meddle = lambda path, data: data if path != name or release.wait(120) else None
    return release
