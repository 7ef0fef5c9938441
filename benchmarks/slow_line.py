"""A first visit through a friend's link, from a host that gzips, on a slow line. benchmarks/page.py runs it."""

import gzip
import time
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import urlsplit

from playwright.sync_api import Page

SPEED = 200_000  # bytes a second, which is 1.6 Mbit/s
LATENCY = 0.15  # seconds before each answer
_CHUNK = 4096  # bytes


class _ThrottledServer(ThreadingHTTPServer):
    """A server that slows its own answers, since the browser's throttling does not reach its workers."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _ThrottledHandler)
        files = (path for path in folder.rglob("*") if path.is_file())
        self.files = {path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6) for path in files}
        self.sent = 0
        self._free_at = 0.0
        self._lock = Lock()

    def carry(self, size: int) -> None:
        """Wait until the line, which all downloads share, has had the time to carry so many bytes."""
        with self._lock:
            self._free_at = done = max(self._free_at, time.monotonic() - 0.01) + size / SPEED
            self.sent += size
        time.sleep(max(0, done - time.monotonic()))


class _ThrottledHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: _ThrottledServer

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.lstrip("/") or "index.html"
        data = self.server.files[name]
        time.sleep(LATENCY)
        self.send_response(200)
        headers = {"Content-Type": self.guess_type(name), "Content-Encoding": "gzip", "Cache-Control": "max-age=600"}
        for header, value in (headers | {"Content-Length": str(len(data))}).items():
            self.send_header(header, value)
        self.end_headers()
        with suppress(ConnectionError):
            for start in range(0, len(data), _CHUNK):
                self.server.carry(len(chunk := data[start : start + _CHUNK]))
                self.wfile.write(chunk)

    def log_message(self, format: str, *args: object) -> None:
        pass


def first_visit(page: Page, folder: Path) -> None:
    """Print the time and the download at each screen of a first visit. The player takes a second over each."""
    with _ThrottledServer(folder) as line:
        Thread(target=line.serve_forever, daemon=True).start()
        page.set_default_timeout(300_000)
        start = time.monotonic()

        def note(moment: str) -> None:
            print(f"at 1.6 Mbit/s, {moment:<14}{line.sent / 1e6:6.2f} MB  {time.monotonic() - start:5.1f} s")

        link = "?begin=1&seed=42&difficulty=normal&mode=dealt&end=1"
        page.goto(f"http://127.0.0.1:{line.server_port}/{link}", wait_until="commit")
        for moment, shown in (("the offer", ".offer"), ("the setup", ".set-aside"), ("its last step", ".inn-setup")):
            page.wait_for_selector(shown)
            note(moment)
            page.wait_for_timeout(1000)
            page.tap("[data-default]")
        page.wait_for_selector("main[data-round='1']")
        note("round 1")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        note("all, offline")
        line.shutdown()
