"""A first visit, on which the engine comes late and its second part later still."""

import gzip

import pytest

from referee.rules import LEVELS, deal
from referee.rules.deck_codes import encode_deck
from tests.web.hosts import held_back

pytestmark = pytest.mark.slow

CODE = encode_deck(LEVELS["normal"], [card.guest for card in deal(LEVELS["normal"], "42").order])
ENGINE = "engine/pyodide.asm.wasm"
# The figures of a custom level are hidden, and only count once that is picked.
PICKED = "[...new FormData(document.forms[0])].map(String).filter((field) => !/^(police|values|burials),/.test(field))"


@pytest.mark.parametrize(
    "link",
    [
        "?begin=1&amp;seed=%3Cb%3El'auberge&amp;difficulty=expert&amp;mode=stacked&amp;house-rule=open-backs&amp;end=1",
        "?mode=follow&difficulty=easy&brief=1&lang=fr&fbclid=x",
        "?mode=tutorial",
        "?daily=1",
        "?seed=7&difficulty=4",
        "?seed=7&difficulty=Chambri%C3%A8re&mode=stacked",
        "?seed=7&police=3&values=5,5,5,4&burials=7",
        f"?deck={CODE}",
        "?page=new&seed=club&mode=full&difficulty=easy&house-rule=open-backs",
    ],
)
def test_what_a_link_shows_before_the_engine_is_what_the_engine_shows(visit, site, link):
    site.caching = "no-store"
    release = held_back(site, ENGINE)
    tab = visit(site, link, service_workers="block")
    early = tab.page.inner_text("main"), tab.page.evaluate(PICKED)
    assert tab.page.is_visible("#progress")
    release.set()
    tab.engine_ready().tap(".bar a").page.go_back()  # This time, the engine draws it.
    tab.page.wait_for_selector("main:not(.home)")
    assert early[1] == tab.page.evaluate(PICKED)
    assert "page=new" in link or early[0] == tab.page.inner_text("main")


@pytest.mark.parametrize("link", ["?begin=1&seed=cut", "?seed=1&police=1", "?seed=1&house-rule=none", "?mode=odd"])
def test_a_link_that_only_python_can_judge_offers_nothing_meanwhile(visit, site, link):
    release = held_back(site, ENGINE)
    tab = visit(site)
    tab.page.goto(site.address + link)
    tab.page.wait_for_selector("#busy:not(:empty)")
    assert tab.page.locator("form").count() == 0
    release.set()


def test_the_setup_is_played_meanwhile_and_round_1_comes_with_the_engine(visit, site):
    release = held_back(site, ENGINE)
    tab = visit(site, "?seed=42&mode=follow").onward(3).choose("undo").onward()
    assert "Setup 3 of 3" in tab.text
    tab.touch("[name=look][value=menu]")
    tab.touch("[data-choice=undo]")  # A tap that must wait holds no other back.
    tab.settled().onward(2).touch("[data-choice='card 8']")
    tab.page.wait_for_selector("#busy:not(:empty)[data-progress$='%']")
    assert 0 < tab.page.evaluate("document.getElementById('progress').value") < 1
    release.set()
    assert tab.settled().state[1] == "card"
    assert not (tab.page.is_visible("#progress"))
    assert tab.exported()["journal"] == ["ready", "ready", "ready", "card 8"]


def test_a_new_player_s_rung_starts_before_the_engine_too(visit, site):
    release = held_back(site, ENGINE)
    tab = visit(site).tap("a[href='?page=new']").onward()
    assert tab.state == (0, "setup")
    assert "8 worth 8F" in tab.page.get_attribute(".cloth", "aria-label")
    release.set()
    assert tab.onward(2).exported()["setup"]["difficulty"]["values"]["8"] == 8


def test_only_the_numbers_of_a_stacked_deal_wait(visit, site):
    release = held_back(site, ENGINE)
    tab = visit(site, "?seed=42&mode=stacked").onward().choose("stack")
    assert tab.page.is_visible(".order")
    tab.touch("[data-default]")
    assert tab.page.get_attribute("main", "aria-busy") == "true"
    release.set()
    assert "".join(tab.settled().page.locator(".group b").all_inner_texts()) == "2244599839"


def test_a_start_that_is_refused_brings_the_form_back_as_it_was(visit, site):
    release = held_back(site, ENGINE)
    tab = visit(site, "?page=new").tap("[value=easy]", "summary:has-text('Seed')")
    tab.page.fill("[name=seed]", seed := "x" * 3000)
    assert tab.onward().state == (0, "setup")
    release.set()
    assert "seed" in tab.notice
    assert (tab.page.input_value("[name=seed]"), tab.page.input_value("[name=difficulty]:checked")) == (seed, "easy")


def test_round_1_needs_under_6_and_a_half_mb_and_a_game_needs_no_more(visit, site, site_folder):
    site.meddle = lambda path, data: None if path in ("engine/rest.zip", "offline.js") else data
    tab = visit(site, "?begin=1&seed=42&difficulty=normal&mode=dealt&end=1").onward(3)
    assert sum(len(gzip.compress((site_folder / path).read_bytes(), 6)) for path, _size in site.sent) < 6_500_000
    assert tab.look("guest 1").choose("stab 1", "bury stabbed 1").until("track").state == (20, "track")
    assert tab.tap('[data-press="3"]').until("").page.inner_text(".ending") == "Defeat"
    assert tab.go("?seed=42&mode=full").onward(2).look("room 1").choose("kill 1").look("menu").state[0] == 1
    assert not tab.page.is_visible("#notice")


def test_a_hint_whose_part_cannot_be_fetched_says_so_and_works_once_it_can(visit, site):
    site.meddle = lambda path, data: None if path == "engine/rest.zip" else data
    tab = visit(site, "?seed=42&mode=full", service_workers="block").onward(2).look("hint")
    assert "could not be loaded" in tab.notice
    assert tab.tap("#dismiss").onward().state == (1, "actions")
    site.meddle = lambda _path, data: data
    assert "Play it" in tab.look("hint").text
