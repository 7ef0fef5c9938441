"""Backups, forms that keep what was typed, and an update from each release."""

import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.web.hosts import hosting

pytestmark = pytest.mark.slow

SHARE_SHEET = """
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => {
    window.shared = files[0].name;
    if (!window.isSent) throw new DOMException("closed", "AbortError");
  };
"""


def record_a_loss(tab, player=""):
    tab.go("?page=record")
    if player:
        tab.page.fill("[name=player]", player)
    return tab.tap("[value=police]").onward()


def test_a_backup_from_the_verdict_restores_the_history_in_another_browser(visit, site, tmp_path):
    tab = record_a_loss(visit(site), "Zoé")
    for _game in range(2):
        assert tab.page.locator("[value=backup]").count() == 0
        record_a_loss(tab)
    name, data = tab.download("[value=backup]")
    tab.page.wait_for_selector("[value=backup]", state="detached")
    assert "The last export was made on" in tab.go("?page=history").text
    (tmp_path / name).write_bytes(data)
    other = visit(site, "?page=history")
    other.page.set_input_files("[type=file]", tmp_path / name)
    other.tap("[name=answer]").go("?page=history")
    assert other.text.split("Keeping")[0] == tab.text.split("Keeping")[0]
    assert "Records: Zoé" in other.text
    assert other.misfits() == []


def test_back_from_a_records_scoring_gives_its_form_as_it_was_and_stores_nothing(visit, way_in):
    tab = visit(way_in, "?page=record")
    tab.page.fill("[name=maurice]", "150")
    tab.tap("[value=easy]").onward().tap("[data-press='7']").onward()
    assert tab.state[1] == "checks"
    tab.page.go_back()
    tab.page.wait_for_selector("[name=maurice]")
    assert tab.page.input_value("[name=maurice]") == "150"
    assert tab.page.input_value("[name=difficulty]:checked") == "easy"
    assert "No game has been played" in tab.go("?page=history").text


def test_a_share_sheet_that_is_closed_makes_no_backup(visit, site):
    tab = visit(site, before=SHARE_SHEET)
    for _game in range(3):
        record_a_loss(tab)
    tab.tap("[value=backup]").page.wait_for_function("() => window.shared?.endsWith('.zip')")
    assert "No export has been made" in tab.another().go("?page=history").text
    tab.page.evaluate("window.isSent = true")
    tab.tap("[value=backup]").page.wait_for_selector("[value=backup]", state="detached")
    assert "holds 3 games" in tab.notice


def test_a_name_typed_on_a_link_is_kept_to_change_something_and_enter_still_starts(visit, server):
    tab = visit(server, "?seed=42&difficulty=easy")
    tab.page.fill("[name=player]", "Zoé")
    page = tab.tap("[name=brief]", "[data-sends]").page
    kept = [page.input_value(field) for field in ("[name=player]", "[name=seed]", "[name=difficulty]:checked")]
    assert kept == ["Zoé", "42", "easy"]
    assert page.is_checked("[name=brief]")
    assert page.is_visible("[name=player]")
    tab.go("?seed=42").page.press("[name=player]", "Enter")
    tab.page.wait_for_selector("[data-round]")


def test_the_booklets_form_is_kept_after_its_print_and_after_an_import(visit, server, tmp_path):
    tab = visit(server, "?page=challenge&only=club").tap("summary")
    tab.page.fill("[name=seed]", "club")
    tab.page.fill("[name=count]", "2")
    tab.tap("[value=expert]")

    def typed():
        fields = ("[name=seed]", "[name=count]", "[name=difficulty]:checked")
        return [tab.page.input_value(f"[data-draft=booklet] {field}") for field in fields]

    (tmp_path / "notes.json").write_text("{}")
    tab.page.set_input_files("[type=file]", tmp_path / "notes.json")
    tab.page.wait_for_selector(".found")
    assert (typed(), tab.page.input_value(".search [name=only]")) == (["club", "2", "expert"], "club")
    tab.tap("[name=make]").tap(".bar a")
    assert typed() == ["club", "2", "expert"]


def test_an_update_from_a_release_keeps_a_game_under_way_and_the_records(visit, released_site_folder, site_folder):
    with hosting(released_site_folder) as site:
        tab = visit(site, "?seed=oops").onward(2).engine_ready()
        tab.go("?page=history").tap(".games a[href*='page=entry']").tap("[name=forget]")
        tab.go("?page=history").page.wait_for_selector("details .games", state="attached")
        if tab.page.is_visible("[name=me]"):  # The earlier release took the first name on a game for the owner's.
            tab.page.fill("[name=player]", "Zoé")
            tab.tap("[name=me]")
        tab.go("?seed=42").page.fill("[name=player]", "Zoé")
        before = tab.onward().until("end", 3).offline_ready().exported()
        old = tab.page.get_attribute("html", "data-version")
        shutil.copytree(site_folder, released_site_folder, dirs_exist_ok=True)
        tab.page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {})")
        assert before["format"] < 5
        assert "new version" in tab.notice
        tab.touch("#reload")
        tab.page.wait_for_selector(f"html[data-started]:not([data-version='{old}']) [data-round]")
        assert tab.settled().state == (3, "end")
        after = tab.onward().exported()
        assert (after["format"], after["id"], after["journal"][:-1]) == (5, before["id"], before["journal"])
        tab.go("?page=history")
        assert tab.page.input_value("[name=player]") == "Zoé"
        assert "oops" in tab.page.text_content("details .games")
        assert len(ZipFile(BytesIO(tab.download("[value=all]")[1])).namelist()) == 3
