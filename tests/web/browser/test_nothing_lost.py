"""Closed tabs, second tabs, no network, updates, and storage or an engine that fails."""

import json
import re
from io import BytesIO
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from tests.release.pins import SECOND, THIRD, pinned
from tests.web.hosts import held_back, serving
from tests.web.test_transfer import RELEASED

pytestmark = pytest.mark.slow

STORED = """() => new Promise((resolve) => {
  indexedDB.open("maurice").onsuccess = ({ target }) => {
    target.result.transaction("saves").objectStore("saves").getAll().onsuccess = ({ target }) => resolve(target.result);
  };
})"""

FILL = """({ version, stores }) => new Promise((resolve) => {
  const opening = indexedDB.open("maurice", version);
  opening.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, value] of Object.entries(values)) store.put(value, key);
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def stored_saves(tab):
    documents = [json.loads(text) for text in tab.page.evaluate(STORED) if text.startswith("{")]
    return [document for document in documents if "journal" in document]  # The other one names the owner.


def in_the_store(site, code):
    site.meddle = lambda path, data: code.encode() + data if path == "engine/store.js" else data


def test_what_was_shown_is_there_after_the_tab_is_closed_at_once(visit, way_in):
    tab = visit(way_in, "?seed=42").onward(3)
    for expected in ((1, "end"), (2, "welcome")):
        assert tab.onward().state == expected
        closed, tab = tab, tab.another()
        closed.page.evaluate("localStorage.clear()")
        closed.page.close()
        tab.go().page.wait_for_selector("main.game")
        assert tab.state == expected


def test_two_tabs_on_one_game_lose_no_tap_and_play_none_twice(visit, way_in):
    one = visit(way_in, "?seed=42").onward(3)
    other = one.another().go().choose("bury")
    one.choose("bury")
    assert "moved on in another window" in one.notice
    one.onward()
    for tab in (one, other):
        tab.page.evaluate("document.querySelector('[data-choice=bury]').click()")
    other.settled()
    assert one.settled().exported()["journal"][2:] == ["bury", "act", "investigate", "bury"]


def test_two_tabs_on_two_games_keep_both(visit, site):
    one = visit(site, "?seed=1")
    other = one.another().go("?seed=2")
    for tab in (one, other, one, other):
        tab.onward().engine_ready()
    saves = stored_saves(one)
    assert [(save["setup"]["seed"], save["journal"]) for save in saves] == [("1", ["ready"]), ("2", ["ready"])]


def test_after_one_visit_it_plays_and_prints_offline(visit, site, maurice):
    tab = visit(site, locale="fr").offline_ready()
    site.meddle = lambda _path, _data: None
    tab.context.set_offline(True)
    tab.go("?seed=42&mode=full").onward().choose("place all").look("room 1")
    tab.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    assert tab.page.evaluate("[...document.images].filter((image) => !image.naturalWidth).map(({ src }) => src)") == []
    name, data = tab.go("?page=print&paper=letter&piece=setup&difficulty=easy&seed=42&make=1").download(
        "[data-default]"
    )
    (path,) = maurice("print", "setup", "-d", "easy", "-s", "42", "--paper", "letter", "--lang", "fr").stdout.split()
    with open(path, "rb") as file:
        assert (name, data) == ("setup-easy-42.pdf", file.read())


def test_an_update_in_mid_game_waits_to_be_taken_and_keeps_the_game(visit, site):
    tab = visit(site, "?seed=42").onward(4).offline_ready()
    old = tab.page.get_attribute("html", "data-version")
    site.meddle = lambda path, data: (
        data.replace(old.encode(), b"newer") if path in ("index.html", "offline.js") else data
    )
    tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
    assert "new version" in tab.notice
    assert tab.onward().page.get_attribute("html", "data-version") == old
    assert "new version" in tab.go().notice
    tab.touch("#reload")
    tab.page.wait_for_selector("html[data-version=newer]")
    assert tab.settled().onward().state == (2, "end")
    assert [name.split()[-1] for name in tab.page.evaluate("caches.keys()")] == ["newer"]


@pytest.mark.parametrize(("picked", "level"), [([], "easy"), (["[value=expert]"], "expert")])
def test_the_last_games_choices_come_with_the_engine_unless_the_player_has_made_others(visit, site, picked, level):
    tab = visit(site, "?difficulty=easy", service_workers="block").onward(2).engine_ready()
    release = held_back(site, "engine/game.zip")
    tab.go("?page=home").tap("a[href='?page=new']", *picked)
    assert tab.page.input_value("[name=difficulty]:checked") == ("expert" if picked else "stablehand")
    release.set()
    if not picked:
        tab.page.wait_for_selector("[value=easy]:checked")
    assert tab.onward().exported()["setup"]["difficulty"]["name"] == level


def test_the_menus_and_the_setup_do_not_wait_for_the_engine(visit, site):
    release = held_back(site, "engine/game.zip")
    tab = visit(site).tap("a[href='?page=print']")
    assert tab.tap(".kits summary >> nth=2").download("a[href='kits/maurice-fr-a4.zip']")[1][:2] == b"PK"
    tab.tap(".bar a").onward().tap("[value=expert]").touch("[data-default]")
    tab.page.wait_for_selector("text=6 worth 26F")
    release.set()
    assert tab.engine_ready().state == (0, "setup")
    assert tab.exported()["setup"]["difficulty"]["name"] == "expert"


@pytest.mark.parametrize("late", ["engine/game.zip", "scripts/page.js"])
def test_the_last_position_shows_at_once_and_a_tap_on_it_is_kept(visit, site, late):
    site.caching = "no-store"
    tab = visit(site, "?seed=42", service_workers="block").onward(3)
    release = held_back(site, late)
    tab.page.goto(site.address, wait_until="commit")
    assert tab.settled().state == (1, "welcome")
    tab.touch("[data-default]")
    assert tab.page.get_attribute("main", "aria-busy") == "true"
    release.set()
    assert tab.settled().state == (1, "end")


@pytest.mark.parametrize(
    "lost", ["engine.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "game.zip", "page.js"]
)
def test_an_engine_that_fails_to_load_says_so(visit, site, lost):
    site.meddle = lambda path, data: None if path.endswith(f"/{lost}") else data
    tab = visit(site, "?seed=42")
    assert "could not be loaded" in tab.notice
    assert tab.settled().text != ""
    tab.faults[:] = [fault for fault in tab.faults if lost not in fault]


def test_an_engine_that_came_whole_and_does_not_start_is_not_blamed_on_the_connection(visit, site):
    ZipFile(empty := BytesIO(), "w").close()
    site.meddle = lambda path, data: empty.getvalue() if path == "engine/game.zip" else data
    assert "a fault of his own (ModuleNotFoundError)" in visit(site, "?seed=42").notice


def test_a_host_that_does_not_know_webassembly_will_do(visit, site):
    site.types[".wasm"] = "application/octet-stream"
    assert visit(site, "?seed=42").onward(3).state == (1, "welcome")


def test_with_storage_refused_the_player_is_warned_and_can_play_and_export(visit, site):
    in_the_store(site, "indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); };")
    refusing = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } });"
    tab = visit(site, "?seed=42", before=refusing).engine_ready().onward(2)
    assert "store nothing" in tab.notice
    assert tab.tap("#dismiss").exported()["journal"] == ["ready"]


def test_with_storage_full_a_tap_is_refused_and_can_be_made_again(visit, site):
    tab = visit(site, "?seed=42", service_workers="block").onward(3)
    (worker,) = tab.page.workers
    worker.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError"); };
    }""")
    assert tab.onward().state == (1, "welcome")
    assert "could not be saved" in tab.notice
    assert tab.tap("#dismiss").exported()["journal"] == ["ready", "ready"]
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    assert tab.onward().state == (1, "end")
    assert json.loads(tab.page.evaluate(STORED)[0])["journal"][-1] == "investigate"


FAIL = """(times) => {
  const transaction = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...how) {
    if (times-- > 0) throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    return transaction.apply(this, how);
  };
}"""
ERASE = "() => new Promise((done) => { indexedDB.deleteDatabase('maurice').onsuccess = () => done(); })"


def journals(tab):
    return [save["journal"] for save in stored_saves(tab)]


def test_a_dropped_connection_is_opened_again_and_a_dead_store_is_not_called_full(visit, site):
    tab = visit(site, "?seed=42", service_workers="block").onward(3)
    (worker,) = tab.page.workers
    worker.evaluate(FAIL, 1)
    assert tab.onward().state == (1, "end")
    assert not (tab.page.is_visible("#notice"))
    worker.evaluate(FAIL, 1000)
    assert tab.onward().state == (1, "end")
    assert "storage did not answer" in tab.notice
    assert [tab.tap("#dismiss").exported()["journal"]] == journals(tab) == [["ready", "ready", "act", "investigate"]]


def test_what_the_browser_erased_is_stored_again_from_memory(visit, site):
    tab = visit(site, "?seed=1", service_workers="block").onward(3).tap(".bar a", "a[href='?page=new']").onward(3)
    tab.page.evaluate(ERASE)
    assert tab.onward().state == (1, "end")
    assert not (tab.page.is_visible("#notice"))
    assert sorted(journals(tab)) == [["ready", "ready"], ["ready", "ready", "act", "investigate"]]


def test_a_store_that_opens_late_takes_the_game_and_keeps_those_that_it_had(visit, site):
    site.caching = "no-store"
    tab = visit(site, "?seed=42", service_workers="block").onward(4)
    in_the_store(site, "self.open = indexedDB.open; indexedDB.open = () => { throw new DOMException('no'); };")
    assert "store nothing" in tab.go("?seed=42").onward(3).notice
    tab.page.workers[-1].evaluate("() => { indexedDB.open = self.open; }")
    assert tab.onward(2).state == (2, "welcome")
    assert not (tab.page.is_visible("#notice"))
    assert sorted(map(len, journals(tab))) == [4, 5]


def test_a_cache_that_another_site_deleted_is_filled_again(visit, site):
    tab = visit(site).offline_ready()
    files = "caches.keys().then(async ([name]) => name ? (await (await caches.open(name)).keys()).length : 0)"
    kept = tab.page.evaluate(files)
    tab.page.evaluate("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
    tab.go()
    for _wait in range(600):
        if tab.page.evaluate(files) == kept:
            break
        tab.page.wait_for_timeout(100)
    site.meddle = lambda _path, _data: None
    tab.context.set_offline(True)
    assert tab.go("?seed=42").onward(3).state == (1, "welcome")


def test_a_stopped_server_is_told_and_the_game_goes_on_once_it_is_back(visit, server):
    tab = visit(server, "?seed=42").onward(3)
    server.process.kill()
    server.process.wait()
    assert tab.onward().state == (1, "welcome")
    assert "does not answer" in tab.notice
    with serving(options=["--port", str(urlsplit(server.address).port)]):
        assert tab.onward().state == (1, "end")


def test_a_bookmark_opens_its_game_after_a_restart_even_when_its_cookie_is_gone(visit, server):
    tab = visit(server, "?seed=42").onward(3)
    bookmark = tab.page.url
    server.process.kill()
    server.process.wait()
    tab.context.clear_cookies()
    with serving(options=["--port", str(urlsplit(server.address).port)]):
        stranger, tab = tab.another(), tab.another()
        assert stranger.page.goto(bookmark.replace("#key=", "#key=x")).status == 403
        stranger.page.wait_for_url("**/?key=x*")
        assert "needs Maurice's key" in stranger.page.inner_text("body")
        assert tab.go(bookmark.removeprefix(server.address)).onward().state == (1, "end")
        assert tab.page.url == bookmark


def test_games_are_imported_and_a_huge_file_is_refused(visit, way_in, tmp_path):
    (huge := tmp_path / "film.mp4").write_bytes(bytes(31_000_000))
    tab = visit(way_in, "?page=history")
    tab.page.set_input_files("[type=file]", [*RELEASED[:2], huge])
    for _file in RELEASED[:2]:
        tab.tap("[value='name:']", "[name=answer]")
    report = tab.page.inner_text(".found")
    assert re.search(r"(?s)2 games imported\..*film.mp4 is too large", report)
    assert tab.go("?page=history").page.locator(".games li").count() == 2


def test_a_name_and_a_forgotten_game_outlast_the_tab_and_a_booklet_is_printed(visit, way_in):
    tab = visit(way_in, "?seed=42&mode=stacked")
    tab.page.wait_for_selector("[name=player]")
    tab.page.fill("[name=player]", "Zoé")
    tab.onward().until("welcome", 1).go("?page=entry&game=42").tap("[name=forget]")
    again = tab.another().go("?page=history")
    assert "Left out of the records" in again.text
    assert again.page.input_value("[name=player]") == "Zoé"
    again.go("?page=challenge").tap("summary:has-text('Print a booklet')").page.fill("[name=site]", "inn.example")
    name, data = again.tap("[name=make]").download("[data-default]")
    assert name.startswith("deals-normal-")
    assert data.count(b"https://inn.example/?begin=1&seed=") == 8


@pytest.mark.parametrize(("release", "others"), [(SECOND, []), (THIRD, ["Bob", "Zoé (2)"])], ids=["second", "third"])
def test_what_a_release_stored_in_the_browser_opens_whole(visit, site, release, others):
    tab = visit(site)
    tab.page.goto(site.address + "licences.txt")
    tab.page.evaluate(ERASE)
    tab.page.evaluate(FILL, pinned(release, "browser"))
    tab.go().page.wait_for_selector("[data-round]")
    assert tab.settled().state == (3, "end")
    tab.go("?page=history").page.wait_for_selector("[name=player]")
    assert (tab.page.input_value("[name=player]"), tab.page.locator(".games li").count()) == ("Zoé", 2)
    assert "oops" in tab.page.text_content("details .games")
    assert sorted(tab.page.locator(".players a").all_inner_texts()[1:]) == others
    for name in others:
        assert tab.tap(f".players a:text-is('{name}')").page.locator(".games li").count() == 1
