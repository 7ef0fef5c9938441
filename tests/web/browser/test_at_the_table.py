"""How the page feels in the hand: taps, keys, motion, and what a screen reader gets."""

import time

import pytest

from tests.web.hosts import LAPTOP

pytestmark = pytest.mark.slow

SLIDING = """() => document.getAnimations().map(({ effect }) =>
  [effect.target.dataset.ticket, effect.target.closest(".room, .below > div").className]).sort()"""
# Held, so that they can be counted however slow the machine is.
HOLD_SLIDES = """const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) { animate.apply(this, how).pause(); };"""
COUNT_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => { locks++; return { release: async () => locks-- }; };"""


def test_a_double_tap_does_not_skip_a_phase(visit, server):
    tab = visit(server, "?seed=42").onward(3)
    tab.page.wait_for_selector("#shield", state="hidden")  # its timer is on the real clock
    tab.page.clock.install()
    tab.page.clock.pause_at(4_000_000_000)
    box = tab.page.locator(".main").bounding_box()
    x, y = box["x"] + 30, box["y"] + 20
    tab.page.touchscreen.tap(x, y)
    tab.page.wait_for_selector("main[data-waiting=end]:not([aria-busy])")
    tab.page.clock.run_for(250)
    tab.page.touchscreen.tap(x + 9, y - 6)
    assert tab.page.get_attribute("main", "aria-busy") is None
    assert tab.state == (1, "end")
    tab.page.clock.run_for(150)
    tab.page.touchscreen.tap(x, y)
    tab.page.wait_for_selector("main[data-round='2']")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_guests_slide_unless_motion_is_reduced(visit, server, motion):
    tab = visit(server, "?seed=42&brief=1", before=HOLD_SLIDES).onward().until("actions", 6)
    tab.page.emulate_media(reduced_motion=motion)
    slides = tab.onward().page.evaluate(SLIDING)
    places = [place for _ticket, place in slides]
    assert places == (["tunnel", "cellar", *["room"] * 4] if motion == "no-preference" else [])
    assert tab.misfits() == []


def test_the_keyboard_plays_on_a_laptop(visit, server):
    tab = visit(server, "?seed=42", LAPTOP)

    def press(*keys):
        for key in keys:
            tab.page.keyboard.press(key)
            tab.settled()
        return tab.state

    assert press("Enter", "Enter", "Enter") == (1, "welcome")
    assert press("2", "Escape", "1", "Enter", "b", "Enter", "Enter") == (1, "end")
    assert press("u", "u", "r") == (1, "actions")
    assert tab.exported()["journal"][2:] == ["act", "stab 1", "bury stabbed 1"]
    tab.until("track")
    assert press("2", "9", "Backspace", "5", "Enter") == (20, "checks")
    assert tab.exported()["journal"][-1] == "track 25"


def test_a_screen_reader_is_told_what_happened(visit, server):
    tab = visit(server, "?seed=42").onward().until("end", 6)
    assert "sells the 26F traveler: it goes from the cellar to the tunnel" in tab.page.text_content(
        "#said[role=status]"
    )
    assert tab.page.evaluate("document.activeElement.dataset.choice") == "close"


def test_the_screen_stays_awake_for_as_long_as_the_game_lasts(visit, server):
    tab = visit(server, "?seed=42", before=COUNT_LOCKS)
    assert tab.page.evaluate("locks") == 0
    assert tab.onward(4).page.evaluate("locks") == 1
    assert tab.look("lose").choose("lose police").page.evaluate("locks") == 0


def test_back_leaves_a_game_whole_and_forward_returns_to_it(visit, way_in):
    tab = visit(way_in).onward(2).until("end", 2)
    tab.look("menu").page.go_back()
    tab.page.wait_for_selector("dialog", state="detached")
    tab.look("menu").tap("dialog a[href*=rules]")
    for step, selector in (("go_back", ".game"), ("go_back", ".home"), ("go_forward", ".game")):
        getattr(tab.page, step)()
        tab.page.wait_for_selector(f"main{selector}:not([aria-busy])")
    assert tab.state == (2, "end")


def test_the_language_can_be_changed_and_is_remembered(visit, way_in):
    tab = visit(way_in, locale="fr-FR")
    assert "Nouvelle partie" in tab.text
    tab.tap("a[lang=en]").go("?page=new")
    tab.page.wait_for_selector("html[lang=en] main.new")
    assert "Start the game" in tab.text


def test_a_hint_leaves_the_page_free(visit, site):
    tab = visit(site, "?seed=42&mode=full").onward().choose("place all")
    is_free = """() => { document.querySelector("[value=hint]").click(); return !document.querySelector("dialog"); }"""
    assert tab.page.evaluate(is_free)
    tab.settled().tap("dialog button.strong")
    assert len(tab.exported()["journal"]) == 4


def test_money_typed_in_the_forecast_is_answered_there(visit, way_in):
    tab = visit(way_in, "?seed=42").onward().until("welcome").look("forecast")
    tab.page.fill("dialog [name=money]", "12")
    tab.page.keyboard.press("Enter")
    assert "good stabs would put you ahead" in tab.page.inner_text("dialog [role=status]")


def test_a_question_and_a_look_back_work_in_the_browser_alone(visit, site):
    tab = visit(site, "?page=rules&q=what+if+two+cops")
    assert "Ruling R3" in tab.page.inner_text(".found")
    tab.go("?seed=42").onward().until("end").look("lose").choose("lose police").tap("a[href*=review]")
    assert "with 150F to Maurice's 168F" in tab.text


def test_a_script_slipped_into_the_page_is_not_run(visit, way_in):
    tab = visit(way_in)
    tab.page.evaluate("document.querySelector('main').innerHTML += '<img src=x onerror=\"window.ran = true\">'")
    while not tab.faults:
        assert tab.page.evaluate("window.ran") is None
    assert "Content Security Policy" in tab.faults.pop()


def test_a_digit_after_a_refusal_starts_a_new_number(visit, server):
    tab = visit(server, "?seed=1&police=0&values=2,0,0,0").onward().until("track")
    tab.tap('[data-press="5"]', '[data-press="6"]').onward()
    assert "stops at 40F" in tab.notice
    assert tab.tap('[data-press="3"]').page.input_value("[name=number]") == "3"


def test_one_sheet_is_printed_in_three_taps_and_back_keeps_the_form(visit, way_in):
    tab = visit(way_in, "?page=print").tap("[data-ticks]", "[value=score]").onward()
    assert tab.download("[data-default]")[0] == "score.pdf"
    tab.page.go_back()
    tab.page.wait_for_selector("main.print")
    assert [box.input_value() for box in tab.page.locator("[name=piece]:checked").all()] == ["score"]


def test_a_double_tap_that_a_busy_processor_hears_late_still_plays_one_step(visit, server):
    tab = visit(server, "?seed=42", LAPTOP).onward(3)
    tab.page.wait_for_selector("#shield", state="hidden")
    box, input = tab.page.locator(".main").bounding_box(), tab.context.new_cdp_session(tab.page)
    start, states = time.time(), []
    for after in (0, 0.3, 0.7):
        for type in ("mousePressed", "mouseReleased"):
            spot = {"x": box["x"] + 30, "y": box["y"] + 20, "button": "left", "clickCount": 1}
            input.send("Input.dispatchMouseEvent", {"type": type, "timestamp": start + after, **spot})
        tab.page.wait_for_selector("#shield", state="hidden")
        states.append(tab.settled().state)
    assert states == [(1, "end"), (1, "end"), (2, "welcome")]


KEYS = {"Enter": "Enter ", "u": "U undoes", "r": "R redoes", "b": "B buries", "p": "P passes", "h": "H gives"}
KEYS |= {"f": "F gives", "m": "M opens", "1": "1 to 4"}


@pytest.mark.parametrize(
    ("query", "taps", "named"),
    [
        ("?seed=42", 2, "Enter u r m"),
        ("?seed=42", 5, "Enter u r b f m 1"),
        ("?seed=42&mode=full", 1, "Enter u r h f m 1"),
        ("?seed=42&mode=full", 2, "Enter u r b p h f m 1"),
    ],
)
def test_the_menu_names_the_keys_that_work_and_no_other(visit, server, query, taps, named):
    tab, working = visit(server, device=LAPTOP), []
    for key in KEYS:
        told = tab.go(query).onward(taps + 1).choose("undo").look("menu").page.inner_text(".keyboard")
        if key in ("Enter", "m"):  # The others are pressed while the menu is open.
            tab.page.keyboard.press("Escape")
            tab.page.wait_for_selector("dialog", state="detached")
            tab.page.evaluate("document.activeElement.blur()")
        before = tab.page.inner_html("main")
        tab.page.keyboard.press(key)
        working += [key] * (tab.settled().page.inner_html("main") != before)
    assert [key for key, words in KEYS.items() if words in told] == working == named.split()


def test_the_size_of_the_text_and_the_colours_are_remembered(visit, way_in):
    looks = "[getComputedStyle(document.documentElement).fontSize, getComputedStyle(document.body).color]"
    tab = visit(way_in, color_scheme="dark")
    size, on_dark = tab.page.evaluate(looks)
    tab.tap(".settings summary", "[name=text-size][value='150']", "[name=scheme][value=light]")
    larger, on_light = tab.page.evaluate(looks)
    assert size == "17px"
    assert larger == "25.5px"
    assert on_light != on_dark
    tab = tab.another().go("?seed=42").onward(3).look("menu").tap("dialog .settings summary")
    assert tab.page.evaluate(looks) == [larger, on_light]
    assert [box.input_value() for box in tab.page.locator(".settings :checked").all()] == ["150", "light"]
    assert tab.tap("[name=scheme][value=device]").page.evaluate(looks) == [larger, on_dark]


def test_the_print_form_remembers_the_paper_and_the_ink_unless_a_link_gives_them(visit, way_in):
    def picked():
        return [box.input_value() for box in tab.page.locator(":is([name=paper], [name=theme]):checked").all()]

    tab = visit(way_in, "?page=print", locale="fr-FR")
    tab.tap("[value=low-ink]", "[data-comes-back] [value=letter]").go("?page=print")
    assert picked() == ["letter", "low-ink", "letter"]
    tab.go("?page=print&paper=a4&theme=colour&piece=score")
    assert picked()[1:] == ["colour", "a4"]


def test_the_pad_for_joining_shows_the_round_and_erases(visit, way_in):
    tab = visit(way_in, "?mode=follow&difficulty=easy").onward().engine_ready().until("card").choose("card 18")
    tab.look("menu").look("join").tap(*(f'[data-adds="{card}"]' for card in (8, 26, "P8")), "[data-erases]")
    tab.page.wait_for_selector("dialog output:text('These cards lead to round 2.')")
    assert tab.page.input_value("[name=cards]") == "18 8 26"
    tab.page.press("[name=cards]", "Enter")
    tab.page.wait_for_selector("main[data-round='2']")


UNDER_THE_FINGER = (
    """([x, y]) => document.elementsFromPoint(x, y).map((element) => element.dataset.choice).find(Boolean)"""
)


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (430, 932), (1280, 720)])
@pytest.mark.parametrize("link", ["?mode=follow", "?mode=follow&brief=1", "?seed=1", "?seed=1&brief=1"])
def test_no_button_that_ends_the_game_appears_under_the_finger(visit, server, size, link):
    tab = visit(
        server, f"{link}&police=0&values=3,0,0,0", {"viewport": dict(zip(("width", "height"), size, strict=True))}
    )

    def tap(selector):
        tab.page.locator(selector).last.scroll_into_view_if_needed()
        box = tab.page.locator(selector).last.bounding_box()
        tab.tap(f"{selector} >> nth=-1")
        spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
        assert tab.page.evaluate(UNDER_THE_FINGER, spot) not in ("yes", "lose police", "lose wages")

    tab.onward()
    while tab.state[1] != "confirm":
        if tab.state[1] == "card":
            tap("[data-choice='card 8']")
        elif tab.state in ((1, "welcome"), (1, "actions")) and not tab.page.locator(".corpse").count():
            tab.look("guest 1")
            tap("dialog [data-choice='stab 1']")
        else:
            tap("[data-default]")
    assert tab.onward().state == (2, "track")
