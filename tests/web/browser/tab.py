"""Drives the page in a real browser, as a player's finger would."""

import json
from itertools import cycle
from pathlib import Path

MISFITS = (
    Path(__file__).with_name("misfits.js").read_text(encoding="utf-8").replace("export default ", "").rstrip(";\n")
)
MOST_TAPS = 150  # more than any game takes by its main button


class Tab:
    def __init__(self, context, address, faults=None):
        self.context, self.address, self.faults = context, address, [] if faults is None else faults
        self.page = context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda message: "Security Policy" in message.text and self.faults.append(message.text))
        self.page.on("request", self._check_host)
        self._spots = cycle((0.12, 0.5, 0.88))

    def _check_host(self, request):
        if not request.url.removeprefix("blob:").startswith(self.address[: self.address.index("/", 8)]):
            self.faults.append(request.url)

    def another(self):
        """Open a second tab of the same browser."""
        return Tab(self.context, self.address, self.faults)

    def go(self, query=""):
        self.page.goto(self.address + query)
        self.page.wait_for_selector("html[data-started], #notice:visible", state="attached")
        return self.settled()

    def settled(self):
        """Wait until the page shows a screen and is not busy."""
        self.page.wait_for_function("() => document.querySelector('main:not([aria-busy]) h1')", polling=5)
        return self

    def touch(self, selector):
        """Tap an element, at another spot than last time if it can, since the page waits after a double tap."""
        target = self.page.locator(selector).first
        width, height = target.evaluate("element => [element.offsetWidth, element.offsetHeight]")
        self.page.wait_for_function("() => !document.querySelector('dialog')?.getAnimations().length", polling=5)
        target.click(position={"x": width * next(self._spots) if width > 100 else width / 2, "y": height / 2})

    def tap(self, *selectors):
        for selector in selectors:
            self.touch(selector)
            self.settled()
        return self

    def choose(self, *choices):
        for choice in choices:
            popup = "dialog " if self.page.locator("dialog[open]").count() else ""
            self.tap(f'{popup}[data-choice="{choice}"]:visible')
        return self

    def onward(self, times=1):
        """Press the main button."""
        return self.tap(*["[data-default]"] * times)

    def until(self, waiting, round=None):
        """Press the main button until the game waits for that, in that round if one is given."""
        for _tap in range(MOST_TAPS):
            if self.state[1] == waiting and round in (None, self.state[0]):
                return self
            assert self.state[1], "the game ended first"
            self.onward()
        raise AssertionError(f"the game is stuck at {self.state}")

    def look(self, what):
        """Open a popup."""
        popup = "dialog " if self.page.locator("dialog[open]").count() else ""
        return self.tap(f'{popup}[name=look][value="{what}"]:visible')

    @property
    def state(self):
        facts = self.page.evaluate("({ ...document.querySelector('main').dataset })")
        return int(facts["round"]), facts["waiting"]

    @property
    def text(self):
        return self.page.inner_text("main")

    @property
    def notice(self):
        return self.page.locator("#notice:visible p").inner_text()

    def download(self, selector):
        with self.page.expect_download() as download:
            self.touch(selector)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def exported(self):
        _name, data = self.look("menu").download("dialog [name=export]")
        self.tap("dialog .close")
        return json.loads(data)

    def misfits(self):
        """Return the faults of layout that misfits.js finds on the screen."""
        self.page.evaluate("document.fonts.ready")
        return self.page.evaluate(MISFITS)

    def scrolls(self):
        return self.page.evaluate("document.documentElement.scrollHeight > document.documentElement.clientHeight + 1")

    def engine_ready(self):
        self.page.wait_for_selector("#progress", state="hidden")
        self.page.wait_for_selector("main:not([data-turn=''])")
        return self.settled()

    def offline_ready(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller", polling=50)
        return self
