"""What other browsers are known to do, played out in Chromium."""

import pytest

from tests.web.hosts import LAPTOP

pytestmark = pytest.mark.slow

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Mobile Safari/604.1"
INSTALLED = """navigator.standalone = true;
navigator.canShare = () => true;
window.shared = [];
navigator.share = async ({ files: [file] }) => { shared.push([file.name, await file.slice(0, 4).text()]); };"""


@pytest.mark.parametrize(("agent", "refused"), [(IPHONE, ["JsvError_Check", "trampoline_call"]), (None, [])])
def test_an_iphone_plays_without_wasm_gc(visit, site, agent, refused):
    tab, told = visit(site, user_agent=agent, service_workers="block").engine_ready(), []
    tab.page.on("console", lambda message: told.append(message.text))
    assert tab.go("?seed=42&mode=full").onward(2).look("hint").tap("dialog button.strong").state[0] == 1
    assert sorted(line.split()[-1].rstrip(".") for line in told if line.startswith("Doing without")) == refused


def test_an_installed_iphone_app_gives_every_pdf_to_the_share_sheet(visit, site):
    tab = visit(site, "?page=print", before=INSTALLED)
    tab.tap(".kits summary", "a[href$='box-easy.pdf'][download]").page.wait_for_function("() => shared.length")
    tab.tap("form.box button").page.wait_for_function("() => shared.length > 1")
    assert tab.page.evaluate("shared") == [["box-easy.pdf", "%PDF"], ["box-normal.pdf", "%PDF"]]


def test_a_pdf_that_comes_too_late_for_the_share_sheet_gets_a_button(visit, server):
    too_late = """const share = navigator.share;
    navigator.share = async () => { navigator.share = share; throw new DOMException("", "NotAllowedError"); };"""
    tab = visit(server, "?page=print", before=INSTALLED + too_late).tap("form.box button")
    assert tab.notice == "Your file is ready."
    tab.tap("#reload").page.wait_for_function("() => shared.length")
    assert tab.page.evaluate("shared") == [["box-normal.pdf", "%PDF"]]


@pytest.mark.parametrize(
    ("locale", "zone", "paper"),
    [("en-US", "Europe/Paris", "a4"), ("es-419", "America/Mexico_City", "letter"), ("fr", "America/Toronto", "letter")],
)
def test_the_paper_is_that_of_the_time_zone_s_country(visit, server, locale, zone, paper):
    tab = visit(server, "?page=print", locale=locale, timezone_id=zone)
    assert [field.input_value() for field in tab.page.locator("[name=paper]:checked").all()] == [paper] * 2


def test_the_printer_s_settings_are_remembered_and_their_folds_are_open(visit, way_in):
    tab = visit(way_in, "?page=print").tap("summary:has-text('backs')", "[value=short-edge]", "[value=lines]")
    tab.tap("summary:has-text('Your printer')").page.fill("[name=margin]:visible", "12")
    tab.page.fill("[name=right]", "1,5")
    tab.page.press("[name=right]", "Tab")
    page = tab.another().go("?page=print").page
    fields = ["[name=sides]:checked", "[name=marks]:checked", "[name=margin]:visible", "[name=right]:visible"]
    assert [page.input_value(field) for field in fields] == ["short-edge", "lines", "12", "1,5"]
    assert page.is_visible("[name=sides]:checked")
    assert page.input_value("form.box [name=margin]") == "12"


def test_the_browser_inside_an_app_is_told_that_it_cannot_save_and_no_export_is_noted(visit, server):
    tab = visit(server, "?seed=42", user_agent=f"{IPHONE} [FBAN/FBIOS;FBAV/500.0]").onward(3).go("?page=history")
    before = tab.text
    assert "open the page in your usual browser" in tab.tap("[name=export]").notice
    assert tab.go("?page=history").text == before


def test_a_translator_does_not_leave_the_page_busy(visit, server):
    tab = visit(server, "?seed=42").onward(3)
    tab.page.evaluate("document.documentElement.lang = 'de'")
    server.process.kill()
    server.process.wait()
    assert "does not answer" in tab.onward().notice


def test_a_fault_of_the_page_or_of_the_engine_is_called_so_and_leaves_it_free(visit, site):
    tab = visit(site, "?seed=42", service_workers="block").onward(3)
    once = "() => { const real = JSON.parse; JSON.parse = () => { JSON.parse = real; throw new RangeError(); }; }"
    for place in (tab.page.workers[0], tab.page):
        place.evaluate(once)
        assert tab.onward().state == (1, "welcome")
        assert "a fault of his own (RangeError)" in tab.notice
        tab.tap("#dismiss")
    assert "moved on" in tab.onward().notice  # The second tap was played, though it could not be shown.
    assert tab.tap("#dismiss").exported()["journal"] == ["ready", "ready", "act", "investigate"]


@pytest.mark.parametrize("lack", ["delete Navigator.prototype.userActivation", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_which_will_do(visit, way_in, lack):
    tab = visit(way_in, locale="fr")
    tab.context.add_init_script(lack)
    tab.page.reload()
    assert "au moins iOS 16.4, Chrome 112 ou Firefox 121" in tab.page.inner_text("#notice")


def test_held_sideways_nothing_lies_under_the_notch(visit, server):
    tab = visit(server, "?seed=42&mode=full", LAPTOP | {"viewport": {"width": 844, "height": 390}}).onward(2)
    insets = {"insets": {"left": 47, "right": 47, "bottom": 21}}
    tab.context.new_cdp_session(tab.page).send("Emulation.setSafeAreaInsetsOverride", insets)
    boxes = [target.bounding_box() for target in tab.look("menu").page.locator("button:visible, a:visible").all()]
    assert min(box["x"] for box in boxes) >= 47
    assert max(box["x"] + box["width"] for box in boxes) <= 797
