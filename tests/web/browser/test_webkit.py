"""A short run in WebKitGTK, the nearest thing to an iPhone that Linux has."""

import os
import shutil
import subprocess
from base64 import b64decode
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.browser.conftest import need
from tests.web.browser.tab import MISFITS
from tests.web.hosts import hosting

pytestmark = pytest.mark.slow

# The driver cannot follow a download, so the file is read as it leaves the page.
CATCH_FILE = """HTMLAnchorElement.prototype.click = () => {};
URL.createObjectURL = (file) => {
  const reader = new FileReader();
  reader.onload = () => { window.caught = reader.result.split(",")[1]; };
  reader.readAsDataURL(file);
};"""


@pytest.fixture
def display():
    need(shutil.which("Xvfb"), "it needs a virtual screen. Install it: apt install xvfb")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@pytest.fixture
def webkit(display, tmp_path):
    driver = shutil.which("WebKitWebDriver")
    need(driver, "it needs WebKit. Install it: apt install webkit2gtk-driver")
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    service = WebKitGTKService(driver, env=os.environ | folders | {"DISPLAY": display})
    with WebKitGTK(WebKitGTKOptions(), service) as browser:
        browser.set_window_size(500, 760)
        yield browser


def wait_for(browser, condition):
    return WebDriverWait(browser, 120, 0.05).until(lambda _browser: browser.execute_script(f"return {condition}"))


def tap(browser, *selectors):
    for selector in selectors:
        wait_for(browser, "document.querySelector('[data-started] main:not([aria-busy])') && shield.hidden")
        wait_for(browser, f"document.querySelector({selector!r})").click()
    wait_for(browser, "document.querySelector('main:not([aria-busy])')")
    return browser.execute_script(
        "const { round, waiting } = document.querySelector('main').dataset; return [round, waiting]"
    )


def misfits(browser):
    return browser.execute_async_script(f"({MISFITS})().then(arguments[0], (error) => arguments[0]([String(error)]))")


def test_a_game_a_reload_a_print_and_a_visit_offline(webkit, site_folder, maurice):
    onward = "[data-default]"
    with hosting(site_folder) as host:
        webkit.get(f"{host.address}?seed=42&police=0&values=2,2,1,1&brief=1&lang=en")
        assert tap(webkit, *[onward] * 4) == ["3", "actions"]
        assert misfits(webkit) == []
        webkit.execute_script("localStorage.clear()")
        webkit.refresh()
        assert tap(webkit, onward) == ["4", "actions"]
        assert tap(webkit, *[onward] * 2, '[data-press="3"]') == ["5", "track"]
        assert misfits(webkit) == []
        while tap(webkit, onward)[1]:
            pass
        assert "Defeat" in webkit.find_element("css selector", ".ending").text

        webkit.get(f"{host.address}?page=print&paper=a4&piece=setup&difficulty=easy&make=1&lang=en")
        webkit.execute_script(CATCH_FILE)
        tap(webkit, onward)
        (path,) = maurice("print", "setup", "-d", "easy", "--paper", "a4").stdout.split()
        assert b64decode(wait_for(webkit, "window.caught")) == Path(path).read_bytes()
        wait_for(webkit, "navigator.serviceWorker.controller !== null")
    webkit.get(f"{host.address}?seed=42&mode=full")
    assert tap(webkit, onward, onward, "[value=hint]", "dialog button.strong") == ["1", "actions"]
    assert misfits(webkit) == []
