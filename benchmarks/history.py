"""A thousand finished full games against ten: time and memory. Not for Windows. The page needs Node and Chromium.

python -m benchmarks.history
"""

import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.page import hosted
from benchmarks.startup import MAURICE, seconds_to_prompt
from benchmarks.timing import peak_megabytes, side_by_side
from referee.lab.bots.quick import QuickBot
from referee.rules.levels import LEVELS
from referee.rules.real_moves import ReportLoss
from referee.rules.scoring import ResultReason
from referee.rules.setup import Mode, Setup
from referee.rules.view import View
from referee.storage.save_format import HistoryLabels, Save, encode
from referee.table.journal import Journal
from referee.table.table import Table
from webapp.site import build

SIZES = (10, 1000)
IMPORTS = (2000, 20_000)
RUNS = 9
STORE_SAVES = """async (files) => {
  const opened = indexedDB.open("maurice");
  await new Promise((resolve) => (opened.onsuccess = resolve));
  const transaction = opened.result.transaction("saves", "readwrite");
  for (const [name, text] of files) transaction.objectStore("saves").put(text, name);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""
_SHOWN = "() => document.querySelector('main.history a[href*=\"game=\"]') && performance.now()"


def _saves(count: int) -> Iterator[tuple[str, str]]:
    """Yield the name and the text of `count` finished games of the quick bot, and then of one to resume."""
    for number in range(count + 1):
        journal = Journal.new(Setup(Mode.FULL, list(LEVELS.values())[number % 3], str(number)))
        bot = QuickBot()
        while number < count and isinstance(view := journal.view, View) and not view.finished:
            journal = journal.play(bot.decide(view))
        moment = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(hours=number)
        yield (
            f"{number}.json",
            encode(Save(Table(journal), str(number), moment, moment, HistoryLabels(moment))).decode(),
        )


def _report(name: str, figures: list[float], unit: str) -> None:
    """Print a measure for the small history and the large one, and their ratio."""
    print(f"{name:<34}{figures[0]:7.0f} {unit} {figures[1]:7.0f} {unit}  {figures[1] / figures[0]:.2f}x", flush=True)


def _measure_terminal(homes: list[Path]) -> None:
    """Measure the time and memory of the commands that read the history."""
    for arguments in ([], ["resume"], ["history"]):
        commands = {str(home): ["env", f"MAURICE_HOME={home}", MAURICE, *arguments] for home in homes}
        name = " ".join(["maurice", *arguments])
        _report(name, [1000 * time for time in side_by_side(commands, 21, seconds_to_prompt).values()], "ms")
        _report(name, [peak_megabytes(command) for command in commands.values()], "MB")


def _measure_imports(folder: Path) -> None:
    """Time the import of games of one day, level and seed, which all want the same file name."""
    journal = Journal.new(Setup(Mode.RECORDED, LEVELS["normal"], "1", maurice=0)).play(ReportLoss(ResultReason.POLICE))
    moment, seconds = datetime(2026, 1, 1, tzinfo=UTC), []
    for size in IMPORTS:
        with ZipFile(file := folder / f"{size}.zip", "w") as archive:
            for number in range(size):
                archive.writestr(
                    f"{number}.json", encode(Save(Table(journal), str(number), moment, moment, HistoryLabels(moment)))
                )
        start, environment = time.perf_counter(), os.environ | {"MAURICE_HOME": str(folder / f"import-{size}")}
        subprocess.run([MAURICE, "history", "--import", file], env=environment, check=True, capture_output=True)
        seconds.append(time.perf_counter() - start)
    _report(f"import of {IMPORTS[0]} and {IMPORTS[1]} games", [1000 * each for each in seconds], "ms")


@contextmanager
def _server(home: Path) -> Iterator[tuple[str, int]]:
    """Run `maurice web`, and yield its address and its process id."""
    command, environment = [MAURICE, "web", "--no-browser", "--port", "0"], os.environ | {"MAURICE_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().strip(), server.pid
        finally:
            server.kill()


def _open_history(profile: BrowserContext, address: str) -> float:
    """Open the history page, and return the milliseconds until it shows a game."""
    with profile.new_page() as page:
        page.wait_for_timeout(500)
        page.goto(f"{address}{'&' if '?' in address else '?'}page=history")
        shown = float(page.wait_for_function(_SHOWN, timeout=300_000).json_value())
        page.wait_for_timeout(500)  # for the index to be stored
        return shown


def _median_times(tabs: list[tuple[BrowserContext, str]]) -> list[float]:
    """Open the history in each tab by turns, and return each tab's median time."""
    runs = [[_open_history(*tab) for tab in tabs] for _nth in range(RUNS + 1)][1:]
    return [statistics.median(times) for times in zip(*runs, strict=True)]


def _peak_megabytes_of(process: int) -> float:
    """Return a process's peak memory."""
    return int(Path(f"/proc/{process}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _measure_server(browser: Browser, homes: list[Path]) -> None:
    """Measure the history page as `maurice web` serves it."""
    with ExitStack() as stack:
        servers = [stack.enter_context(_server(home)) for home in homes]
        tabs = [(stack.enter_context(browser.new_context()), address) for address, _process in servers]
        _report("history, from maurice web", _median_times(tabs), "ms")
        _report("history, from maurice web", [_peak_megabytes_of(process) for _address, process in servers], "MB")


def _measure_site(browser: Browser, address: str, histories: list[list[tuple[str, str]]]) -> None:
    """Measure the history page on the static site."""
    with ExitStack() as stack:
        tabs = [(stack.enter_context(browser.new_context()), address) for _history in histories]
        for (profile, _address), saves in zip(tabs, histories, strict=True):
            with profile.new_page() as page:
                page.goto(f"{address}?page=history")
                page.wait_for_selector("main.history")
                page.evaluate(STORE_SAVES, saves)
        _report("history, on the site", _median_times(tabs), "ms")
        _report("history, on the site", [_tab_megabytes(browser, *tab) for tab in tabs], "MB")


def _tab_megabytes(browser: Browser, profile: BrowserContext, address: str) -> float:
    """Open the history page, and return the peak memory of the browser's largest renderer."""
    with profile.new_page() as page:
        page.goto(f"{address}?page=history")
        page.wait_for_function(_SHOWN)
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        return max(_peak_megabytes_of(process["id"]) for process in processes if process["type"] == "renderer")


def main() -> None:
    saves = list(_saves(SIZES[-1]))
    histories = [saves[-size - 1 :] for size in SIZES]
    print(f"{statistics.mean(len(json.loads(text)['journal']) for _name, text in saves):.0f} moves a game")
    with tempfile.TemporaryDirectory() as name:
        homes = [Path(name, str(size)) for size in SIZES]
        for home, history in zip(homes, histories, strict=True):
            (home / "games").mkdir(parents=True)
            for file, text in history:
                (home / "games" / file).write_text(text)
        time.sleep(4)  # files that were just written are read at each look
        _measure_terminal(homes)
        _measure_imports(Path(name))
        build.build(Path(name, "site"))
        with hosted(Path(name, "site")) as address, sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            _measure_server(browser, homes)
            _measure_site(browser, address, histories)


if __name__ == "__main__":
    main()
