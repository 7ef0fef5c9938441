"""The page's long waits on the built site, beside the same requests in CPython. It needs Node and Chromium.

python -m benchmarks.waits
"""

import os
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.history import STORE_SAVES
from benchmarks.page import hosted
from referee.history import short_hash, start_game
from referee.lab.bots.quick import QuickBot
from referee.lab.bots.strong import StrongBot
from referee.rules.house_rules import HouseRule
from referee.rules.levels import EASY, EXPERT, NORMAL
from referee.rules.setup import Mode, Setup
from referee.rules.view import View
from referee.storage import save_format
from referee.storage.save_format import Save
from referee.table.journal import Journal
from referee.table.table import Table
from webapp.app import App
from webapp.exchange import PythonRuntime, Request
from webapp.printing import BOX, CHECKBOX_PIECES, DEALS
from webapp.site import build

GAMES = (  # Their seeds are dates, so that each has a par.
    Setup(Mode.FULL, NORMAL, "2031-05-17"),
    Setup(Mode.FULL, EASY, "2032-11-02"),
    Setup(Mode.FULL, EXPERT, "2033-02-23", frozenset({HouseRule.FREE_STAB})),
)
PRINTS = {piece: f"piece={piece}" for piece in (*CHECKBOX_PIECES, BOX, DEALS)} | {
    "deals, 100": f"piece={DEALS}&count=100"
}
_PRINT_OPTIONS = "page=print&make=1&paper=letter&theme=low-ink&language=fr&difficulty=cook&seed=bramble"
# It sends a request as the page does, and returns the seconds that each of its slices took.
_SEND = """async (ask) => {
  const { transport } = await import("./scripts/requests.js");
  const slices = [];
  for (let again = true; again; ) {
    const start = performance.now();
    const reply = await transport.ask({ ...ask, languages: ["en"], address: "", region: "" });
    slices.push((performance.now() - start) / 1000);
    again = reply.again;
    if (!(again || reply.screen || reply.popup || reply.part)) throw new Error(reply.notice);
  }
  return slices;
}"""


def played(setup: Setup) -> Journal:
    """Play a game with the strong bot, but leave every fifth move to the quick one, for the review to find fault."""
    journal, strong, quick = Journal.new(setup), StrongBot(), QuickBot()
    while isinstance(view := journal.view, View) and not view.finished:
        journal = journal.play((strong if len(journal.moves) % 5 or view.inn.corpses else quick).decide(view))
    return journal


def requests(journals: list[Journal]) -> tuple[list[Save], list[tuple[str, str]]]:
    """Return the saves to import, and each request to time with the name of its kind."""
    saves, timed = [], []
    for journal in journals:
        saves.append(over := Save.new(Table(journal)))
        for position in _positions_to_hint(journal):
            saves.append(save := Save.new(Table(position)))
            turn = f"{save.played.isoformat()} {save.table.moves_played}"
            timed.append(("hint", urlencode({"game": short_hash(save.id), "turn": turn, "look": "hint"})))
        key = short_hash(over.id)
        timed += [("result", f"game={key}"), ("par", f"game={key}&fill=par")]
    # The reviews come last, so that the bot's game on their seed is no longer kept from the par.
    timed += [("review", f"page=review&game={short_hash(save.id)}") for save in saves if save.table.view.finished]
    return saves, timed + [(f"print {name}", f"{_PRINT_OPTIONS}&{query}") for name, query in PRINTS.items()]


def _positions_to_hint(journal: Journal) -> Iterator[Journal]:
    """Yield the game at the first action of every fourth round."""
    for length, game in enumerate(journal.games):
        if isinstance(view := game.view, View) and not view.arrival and view.actions == 2 and view.round % 4 == 0:
            yield journal.back_to(length)


def in_cpython(app: App, query: str) -> float:
    """Return the seconds that CPython takes to answer a request of the page."""
    start = time.perf_counter()
    while app.answer(Request(query)).again:
        pass
    return time.perf_counter() - start


def main() -> None:
    saves, timed = requests(list(map(played, GAMES)))
    times: dict[str, list[tuple[float, float, float]]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as name, hosted(Path(name)) as address, sync_playwright() as playwright:
        os.environ["MAURICE_HOME"] = str(Path(name, "home"))
        build.build(Path(name, "site"))
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{address}site/?page=history")
        page.wait_for_selector("main.history")
        page.evaluate(STORE_SAVES, [(f"{save.id}.json", save_format.encode(save).decode()) for save in saves])
        page.reload()
        page.wait_for_selector(".games li")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")  # All of the engine has now been fetched.
        app = App(PythonRuntime(in_browser=False))
        for save in saves:
            start_game(save)
        for kind, query in timed:
            slices = page.evaluate(_SEND, {"query": query, "acts": False})
            times[kind].append((sum(slices), max(slices), in_cpython(app, query)))
    print(f"{'':22}{'site':>7}{'worst':>7}{'slice':>7}{'CPython':>9}")
    for kind, runs in times.items():
        site, longest_slices, cpython = zip(*runs, strict=True)
        ours, theirs = statistics.median(site), statistics.median(cpython)
        print(f"{kind:22}{ours:7.2f}{max(site):7.2f}{max(longest_slices):7.2f}{theirs:9.2f} s  {ours / theirs:4.1f}x")


if __name__ == "__main__":
    main()
