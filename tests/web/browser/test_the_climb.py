"""What the ladder, a level of one's own and the deal of the day need of a browser."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def own_levels(tab):
    """After a reload. The history has no ready-made screen, so the form that follows it is the engine's."""
    return tab.go("?page=history").tap(".bar a", "a[href='?page=new']").page.locator(".own .title").all_inner_texts()


def test_a_level_is_judged_as_it_is_typed_and_outlives_a_reload_until_it_is_removed(visit, site):
    tab = visit(site, "?page=new").engine_ready().tap("[value=custom]")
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
    tab.tap("[value=custom]").page.fill("[name=level-name]", "Frost")
    assert own_levels(tab.tap("[name=keep-level]")) == ["Frost"]


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_deal_of_the_day_is_that_of_the_player_s_own_date_and_ends_with_its_par(visit, site, zone):
    before = datetime.now(ZoneInfo(zone)).date().isoformat()
    tab = visit(site, timezone_id=zone).engine_ready().tap("a.daily")
    assert tab.page.inner_text("[data-seed]") in (before, datetime.now(ZoneInfo(zone)).date().isoformat())
    tab.onward(3).look("menu").look("lose").choose("lose wages")
    expect(tab.page.locator("output")).to_contain_text("the bot's game on this deal", timeout=60_000)
    assert not any("://" in text for text in tab.page.locator("textarea").all_text_contents())
    tab.page.evaluate("() => { navigator.share = async (what) => { window.shared = what } }")
    tab.tap("[data-share] >> nth=0")
    assert tab.page.evaluate("shared")["text"].endswith("(normal, real cards): lost: wages unpaid.")
