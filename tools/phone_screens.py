"""Screenshots of the page at a phone's size, each reached by tapping."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

_PLAY_DEFAULT, _PLAY_HINT = ["[data-default]"], ["[value=hint]", "dialog button.strong"]


def phone_screens(home: Path, language: str) -> dict[str, Image.Image]:
    """Serve the page, tap through it in Chromium, and return a screenshot of each screen by its name."""
    command = [sys.executable, "-m", "referee", "web", "--port", "0", "--no-browser"]
    environment = os.environ | {"MAURICE_HOME": str(home)}
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2, locale=language)
            return {name: _screenshot(page) for name in _tour(page, server.stdout.readline().strip())}
        finally:
            server.kill()


def _tour(page: Page, address: str) -> Iterator[str]:
    """Go to each screen in turn, and yield its name."""
    page.goto(address, wait_until="networkidle")
    yield "home"
    _tap(page, [*_PLAY_DEFAULT])
    yield "ladder"
    page.goto(f"{address}&seed=42", wait_until="networkidle")
    _tap(page, _PLAY_DEFAULT)
    yield "setup"
    _tap(page, _PLAY_DEFAULT * 22)
    yield "round"
    _tap(page, ["[value=forecast]"])
    page.fill("[name=money]", "85")
    _tap(page, ["dialog button.strong"])
    yield "standing"
    _tap(page, ["dialog .close", '[value="guest 3"]'])
    yield "stab"
    page.goto(f"{address}&seed=worked+11&mode=full&difficulty=easy&brief=1", wait_until="networkidle")
    _tap(page, _PLAY_DEFAULT + _PLAY_HINT * 17)
    yield "full"
    while not page.locator("a[href*=review]").count():
        _tap(page, ["[data-choice=yes]"] if page.locator("[data-choice=yes]").count() else _PLAY_HINT)
    _tap(page, ["a[href*=review]"])
    yield "review"


def _tap(page: Page, buttons: list[str]) -> None:
    for button in buttons:
        page.click(button)
        page.wait_for_selector("main:not([aria-busy])")


def _screenshot(page: Page) -> Image.Image:
    page.wait_for_timeout(1000)  # for the cards to come to rest
    return Image.open(BytesIO(page.screenshot())).convert("RGB")
