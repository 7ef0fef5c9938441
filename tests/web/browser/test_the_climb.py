"""What the ladder, a level of one's own and the deal of the day need of a browser."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.hosts import held_back

pytestmark = pytest.mark.slow
VALUES = "fields => fields.map((field) => field.value)"


def own_levels(tab):
    """Reload, and return the names of the player's own levels.

    The history has no ready-made screen, so the form that follows it is the engine's.
    """
    return tab.go("?page=history").tap(".bar a", "a[href='?page=new']").page.locator(".own .title").all_inner_texts()


def test_a_level_is_judged_as_it_is_typed_and_outlives_a_reload_until_it_is_removed(visit, site):
    tab = visit(site, "?page=new").engine_ready().tap(".levels summary", "[value=custom]")
    tab.page.fill("[name=police]", "15")
    expect(tab.page.locator("output")).to_contain_text("14")
    tab.page.fill("[name=police]", "1")
    expect(tab.page.locator("output")).to_contain_text("19 rounds; Maurice averages")
    tab.page.fill("[name=level-name]", "Été rude")
    assert own_levels(tab.tap("[name=keep-level]")) == ["Été rude"]
    tab.tap("[name=own-level]").page.fill("[name=new-name]", "Frost")
    tab.page.keyboard.press("Enter")
    expect(tab.page.locator(".own .title")).to_have_text("Frost")
    assert own_levels(tab) == ["Frost"]
    assert own_levels(tab.tap("[name=own-level]", "[name=remove-level]")) == []
    tab.go("?page=new").engine_ready().tap(".levels summary", "[value=custom]").page.fill("[name=level-name]", "Frost")
    assert own_levels(tab.tap("[name=keep-level]")) == ["Frost"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_deal_of_the_day_is_that_of_the_player_s_own_date_and_ends_with_its_par(visit, site, zone):
    before = datetime.now(ZoneInfo(zone)).date().isoformat()
    tab = visit(site, timezone_id=zone).engine_ready().tap("a.daily")
    tab.onward(3).engine_ready().look("menu")
    seed = tab.page.inner_text("dialog .aside >> nth=0").rpartition(" ")[2]
    assert seed in (before, datetime.now(ZoneInfo(zone)).date().isoformat())
    tab.look("lose").choose("lose wages")
    expect(tab.page.locator("output")).to_contain_text("the bot's game on this deal", timeout=60_000)
    assert not any("://" in text for text in tab.page.locator("textarea").all_text_contents())
    tab.page.evaluate("() => { navigator.share = async (what) => { window.shared = what } }")
    tab.tap("[data-share] >> nth=0")
    assert tab.page.evaluate("shared")["text"].endswith("(normal, real cards): lost to unpaid wages.")


def shown_levels(tab):
    return sorted(tab.page.locator(".levels >> nth=0").locator("[name=difficulty]:visible").evaluate_all(VALUES))


@pytest.mark.parametrize("page", ["new", "record", "print", "challenge"])
def test_a_form_leads_with_the_published_levels_and_the_proposed_one(visit, server, page):
    tab = visit(server, f"?page={page}")
    assert shown_levels(tab) == ["easy", "expert", "normal", "stablehand"]
    assert len(shown_levels(tab.tap(".levels summary"))) == 11
    assert "cook" in shown_levels(tab.tap("[value=cook]", ".levels summary"))


@pytest.mark.parametrize("page", ["new", "print"])
def test_a_form_that_was_used_before_the_engine_came_gains_what_is_mine_and_keeps_what_was_tapped(visit, site, page):
    site.caching = "no-store"
    tab = visit(site, "?page=new", service_workers="block").engine_ready().tap(".levels summary", "[value=custom]")
    tab.page.fill("[name=level-name]", "Frost")
    tab.page.fill("[name=police]", "1")
    tab.tap("[name=keep-level]")
    tab.page.wait_for_selector(".own")
    engine_may_come = held_back(site, "engine/game.zip")
    tab.go(f"?page={page}").tap("[value=expert]", "summary:has-text('house rules')", "[value=free-stab]")
    tab.page.fill("[name=seed]", "hal")
    assert tab.page.locator(".own").count() == 0
    engine_may_come.set()
    expect(tab.page.locator(".own .title").first).to_have_text("Frost", timeout=60_000)
    tab.page.keyboard.type("f")
    expect(tab.page.locator("[name=seed]")).to_have_value("half")
    expect(tab.page.locator("[value=expert]").first).to_be_checked()
    expect(tab.page.locator("[value=free-stab]")).to_be_checked()
