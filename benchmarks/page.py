"""The site against a bare page and a bare Pyodide, taking turns in one Chromium. It needs Node and Chromium.

python -m benchmarks.page
"""

import gzip
import shutil
import statistics
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path
from threading import Thread

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks import slow_line
from webapp.site import build, engine

RUNS = 9
_MAIN = "[data-default]"
BARE = """<!doctype html><meta name="viewport" content="width=device-width"><title>Bare</title>
<main><h1>0</h1><button data-default onclick="document.querySelector('h1').textContent++">Tap</button></main>"""
BARE_FILES = {
    "index.html": BARE,
    "pyodide.html": f'{BARE}<script>new Worker("start.js", {{ type: "module" }})</script>',
    "start.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage({ loaded: "game" });',
}
# It notes when a worker is ready, and how long each tap takes from the click to the frame that shows its result.
PROBES = """
window.engineReady = new Promise((resolve) => {
  window.Worker = class extends Worker {
    constructor(...how) {
      super(...how);
      this.addEventListener("message", ({ data }) => data.loaded && resolve(performance.now()));
    }
  };
});
window.painted = new Promise((resolve) => {
  const note = (list) => list.getEntriesByName("first-contentful-paint").forEach(({ startTime }) => resolve(startTime));
  new PerformanceObserver(note).observe({ type: "paint", buffered: true });
});
addEventListener("click", ({ timeStamp }) => {
  window.tapped = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watcher.observe(document.querySelector("main"), { childList: true, subtree: true });
  });
}, true);
"""
Times = dict[str, list[float]]


class _QuietHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosted(folder: Path) -> Iterator[str]:
    """Serve a folder on a free local port, and yield its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=str(folder))) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


@contextmanager
def _profile(browser: Browser) -> Iterator[BrowserContext]:
    """Open a phone's browser profile with nothing cached. Motion is reduced, since the target leaves animation out."""
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce") as phone:
        phone.add_init_script(PROBES)
        yield phone


def _open_tab(profile: BrowserContext, address: str) -> Page:
    """Open an address in a new tab, once the browser is idle."""
    page = profile.new_page()
    page.wait_for_timeout(700)  # for the new tab, and the end of the last one, to leave the processor
    page.goto(address)
    return page


def _time_taps(page: Page, count: int, *selectors: str) -> list[float]:
    """Tap the buttons by turns, `count` times in all, and return the milliseconds that each tap took."""
    times = []
    for number, selector in zip(range(count), cycle(selectors or [_MAIN]), strict=False):
        page.wait_for_timeout(400 + 7 * number % 17)  # at any moment of a frame
        page.locator(selector).last.tap()
        times.append(page.evaluate("tapped"))
    return times


def _time_popups(page: Page, count: int, selector: str) -> list[float]:
    """Open and close a popup `count` times, and return the milliseconds that each opening took."""
    times = []
    for _nth in range(count):
        times += _time_taps(page, 1, selector)
        page.keyboard.press("Escape")
    return times


def _measure_once(browser: Browser, address: str, times: Times) -> None:
    """Take every measure once, and add it to `times`."""
    with _profile(browser) as profile:
        bare = _open_tab(profile, f"{address}bare/")
        times["bare page"].append(bare.evaluate("painted"))
        times["bare tap"] += _time_taps(bare, 12)
        bare.close()
        times["bare page, again"].append(_open_tab(profile, f"{address}bare/").evaluate("painted"))
    with _profile(browser) as profile:
        times["bare Pyodide"].append(_open_tab(profile, f"{address}bare/pyodide.html").evaluate("engineReady"))
    with _profile(browser) as profile:
        page = _open_tab(profile, f"{address}site/")
        times["first screen"].append(page.evaluate("painted"))
        times["engine"].append(page.evaluate("engineReady"))
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"{address}site/?mode=tutorial")
        _time_taps(page, 3)
        times["full game, a lesson"] += _time_taps(page, 12)
        page.goto(f"{address}site/?seed=42&mode=full")
        _time_taps(page, 2)
        for _nth in range(4):
            times["full game, a card"] += _time_taps(page, 1, ".lodging .lit")
            times["full game, its action"] += _time_taps(page, 1, "dialog button.strong")
            times["full game, undo"] += _time_taps(page, 1, "button.undo")
        times["full game, main button"] += _time_taps(page, 12)
        page.goto(f"{address}site/?seed=42")
        _time_taps(page, 3)
        times["real cards, main button"] += _time_taps(page, 12)
        times["real cards, bury and undo"] += _time_taps(page, 4, "[data-choice=bury]", "button.undo")
        times["real cards, a guest"] += _time_popups(page, 4, ".rooms button")
        times["the menu"] += _time_popups(page, 4, "[value=menu]")
        page.close()
        again = _open_tab(profile, f"{address}site/")
        times["last position"].append(again.evaluate("painted"))
        assert again.get_attribute("main", "data-round") == "7"


def _print_sizes(browser: Browser, address: str, folder: Path) -> None:
    """Print how much is downloaded before the first tap, and how much is kept for offline use."""
    with _profile(browser) as profile:
        profile.route("**/engine/*", lambda route: route.abort())
        page = _open_tab(profile, f"{address}site/")
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    kept = [
        path
        for path in folder.rglob("*")
        if path.is_file() and build.is_cached_offline(path.relative_to(folder).as_posix())
    ]
    print(f"before the first tap {sum(sizes) / 1e3:6.0f} KB, uncompressed")
    print(
        f"kept for offline use {sum(len(gzip.compress(path.read_bytes(), 6)) for path in kept) / 1e6:6.2f} MB, gzipped"
    )


def main() -> None:
    times: Times = defaultdict(list)
    with tempfile.TemporaryDirectory() as name, hosted(Path(name)) as address, sync_playwright() as playwright:
        build.build(Path(name, "site"))
        shutil.copytree(engine.MODULES / "pyodide", Path(name, "bare"))
        for file, text in BARE_FILES.items():
            Path(name, "bare", file).write_text(text)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _nth in range(RUNS):
            _measure_once(browser, address, times)
        _print_sizes(browser, address, Path(name, "site"))
        with _profile(browser) as profile:
            slow_line.first_visit(profile.new_page(), Path(name, "site"))
    median = {name: statistics.median(runs) for name, runs in times.items()}
    for ours, bare in (
        ("first screen", "bare page"),
        ("last position", "bare page, again"),
        ("engine", "bare Pyodide"),
        *((name, "bare tap") for name in times if name.startswith(("full game", "real cards", "the menu"))),
    ):
        print(f"{ours:<28}{median[ours]:7.0f} ms against {median[bare]:5.0f} ms  {median[ours] / median[bare]:.2f}x")


if __name__ == "__main__":
    main()
