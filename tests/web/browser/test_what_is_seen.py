"""What a player sees first on a screen, and what nothing may hide."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.browser.test_every_screen import resized
from tests.web.hosts import PHONE

pytestmark = pytest.mark.slow
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def box(tab, selector):
    return tab.page.locator(selector).first.bounding_box()


def contrast(tab, selector):
    """Return the ratio between the lightest and the darkest pixel that an element has on the screen."""
    picture = Image.open(BytesIO(tab.page.locator(selector).first.screenshot())).convert("L")
    darkest, lightest = ((grey / 255) ** 2.2 for grey in picture.getextrema())
    return (lightest + 0.05) / (darkest + 0.05)


def test_the_sizes_of_text_are_given_as_they_are(visit, server):
    tab = visit(server, "?page=home").tap(".settings summary")
    assert tab.page.locator("label:has([name=text-size])").all_inner_texts() == ["100%", "125%", "150%", "200%"]


def test_each_lesson_is_in_sight_on_a_small_phone(visit, server):
    tab = visit(server, "?mode=tutorial", SMALL_PHONE).onward()
    while tab.state[1]:
        if tab.page.locator(".lesson").count():
            assert tab.page.locator(".story p").first.get_attribute("class") == "lesson"
            assert box(tab, ".lesson")["y"] + 20 < box(tab, ".dock")["y"]
        tab.onward()


@pytest.mark.parametrize("device", [SMALL_PHONE, PHONE])
def test_the_rank_is_at_the_top_left_of_every_card_in_a_room_and_clear_of_its_number(visit, server, device):
    tab = visit(server, "?seed=42&mode=full", device).onward(2)
    for room in tab.page.locator(".room:has(.card)").all():
        card, rank, number = (room.locator(part).bounding_box() for part in (".card", ".rank", ".number"))
        assert max(rank["x"] - card["x"], rank["y"] - card["y"]) < 4
        assert number["x"] > rank["x"] + rank["width"] - 1


def test_pass_is_not_red_and_not_where_the_red_button_was(visit, server):
    tab = visit(server, "?seed=42&mode=full").onward()
    red = box(tab, ".main")
    assert box(tab.onward(), ".dock [data-choice=pass]")["x"] > red["x"] + red["width"] / 2
    assert tab.page.locator(".main, .strong").count() == 0


@pytest.mark.parametrize("settings", [{"color_scheme": "dark"}, {"color_scheme": "dark", "forced_colors": "active"}])
def test_icons_can_be_seen_in_the_dark(visit, server, settings):
    tab = visit(server, "?seed=42", **settings).onward(3).look("menu").look("lose").choose("lose wages")
    for icon in ("a.plain .icon", ".menu .bars", "button.undo .icon"):
        assert contrast(tab, icon) > 3, icon


def test_a_dark_page_is_printed_light(visit, server):
    tab = visit(server, "?page=about", color_scheme="dark")
    tab.page.emulate_media(media="print")
    assert tab.page.evaluate("getComputedStyle(document.documentElement).colorScheme") == "light"
    assert contrast(tab, ".page p") > 4.5


def test_the_result_and_the_list_of_fixes_open_at_their_top(visit, server):
    tab = visit(server, "?seed=42&brief=1", SMALL_PHONE).onward().until("actions", 9).look("menu").choose("fix ...")
    assert box(tab, ".bar")["y"] == 0
    assert box(tab, ".panel button")["y"] < 200
    resized(tab.choose("no"), 320, 568, 200).page.evaluate("scrollTo(0, 9999)")
    assert tab.look("menu").look("lose").choose("lose wages").page.evaluate("scrollY") == 0


def test_a_figure_of_the_stacking_table_stays_whole(visit, server):
    tab = resized(visit(server, "?seed=42&mode=stacked", locale="fr").onward().choose("stack"), 390, 844, 100)
    heights = {round(figure.bounding_box()["height"]) for figure in tab.page.locator(".kind b").all()}
    assert len(heights) == 1


def test_a_deal_is_shared_by_one_button_even_with_no_clipboard(visit, server):
    tab = visit(server, "?seed=42", before="delete Navigator.prototype.clipboard").onward(3)
    tab.look("menu").look("lose").choose("lose wages")
    assert tab.page.locator("textarea:visible, input:visible").count() == 0
    tab.page.evaluate("addEventListener('copy', () => (window.copied = document.activeElement.value))")
    assert "copied" in tab.tap("[data-share]").notice
    assert "?begin=1&seed=42" in tab.page.evaluate("copied")


def test_long_work_shows_that_it_is_under_way_and_a_move_takes_its_place(visit, site):
    tab = visit(site, "?seed=1&police=14&values=10,10,8,8&house-rule=free-stab").onward().engine_ready()
    tab.until("welcome").look("menu").look("lose").choose("lose wages").touch("a[href*=review]")
    expect(tab.page.locator("main.review")).to_contain_text("The bot is playing")
    expect(tab.page.locator("#busy")).not_to_be_empty()
    assert tab.tap(".bar a", "button.undo").state == (1, "welcome")
    assert "bot on this seed" in tab.tap("button.redo", "a[href*=review]").text
