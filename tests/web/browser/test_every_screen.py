"""Every screen at every size, judged by what is drawn."""

import pytest

from referee.history import load_history
from tests.release.pins import THIRD
from tests.web.hosts import LAPTOP, PHONE

pytestmark = pytest.mark.slow

# Width, height, and the size of the text in percent.
SMALL = [(240, 427, 100), (320, 454, 100), (480, 270, 100), (568, 320, 100), (375, 553, 125), (390, 844, 100)]
LARGE = [(240, 270, 200), (360, 640, 200), (568, 320, 200), (844, 390, 150), (768, 1024, 100), (1920, 1080, 200)]
RESIZE = """async (size) => {
  document.documentElement.dataset.textSize = size;
  dispatchEvent(new Event("resize"));
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def every_screen(tab):
    """Go to each screen in turn, and yield the tab."""
    for query in ("", "?page=new&police=1&seed=x", "?seed=l’x", "?mode=?", "?page=rules&q=levels", "?page=about"):
        yield tab.go(query)
    yield tab.go("?page=home").tap("summary")
    yield tab.go("?page=print").tap("summary")
    yield tab.go("?page=print&paper=a4&piece=score&make=1")
    yield tab.go("?police=0&values=2,2,1,1&seed=1&house-rule=travelers-only").onward()
    yield tab.onward(2).look("guest 1")
    yield tab.choose("stab 1").onward()
    yield tab.look("menu").look("lose")
    yield tab.tap("dialog .close").look("menu").look("reminders")
    yield tab.tap("dialog .close").look("menu")
    yield tab.look("story")
    yield tab.tap("dialog .close").until("track")
    yield tab.tap('[data-press="3"]').onward().tap('[data-press="9"]', '[data-press="0"]').onward()
    yield tab.choose("yes")
    yield tab.until("")
    yield tab.tap("a[href*=review]")
    yield tab.go("?page=new")
    yield tab.tap(".levels summary")
    yield tab.tap("[value=custom]")
    tab.page.fill("[name=level-name]", "Un hiver particulièrement rigoureux")
    yield tab.tap("[name=keep-level]")
    yield tab.tap("#dismiss", "[name=own-level]")
    yield tab.go("?daily=1")
    yield tab.onward(3).look("menu").look("lose").choose("lose wages")
    yield tab.tap("a[href*=seed]")
    yield tab.go("?page=rules&q=police card money room")
    yield tab.go("?mode=tutorial")
    yield tab.tap("[name=then]").choose("launder ...", "launder 1")
    yield tab.go("?page=rules&q=annexes")
    yield tab.go("?page=guide")
    yield (
        tab.go("?mode=follow&house-rule=open-backs").onward().until("card").choose("card 8", "card 8").look("forecast")
    )
    yield tab.go("?mode=follow").onward(2)
    yield tab.until("card").choose("card P8")
    yield tab.choose("card 8", "card 8").look("menu").choose("fix ...")
    yield tab.go("?mode=follow&brief=1").onward().look("join")
    yield tab.tap(*(f'[data-adds="{card}"]' for card in (18, 8, 26, 12, 26, 12, 8, 18)), "[name=join]")
    yield tab.look("guest 4").choose("stab 4")
    yield tab.look("menu").choose("fix ...", "fix round 5 ...")
    yield tab.choose("fix 5 ...", "fix 5 P12")
    yield tab.onward()
    yield tab.go("?seed=42&mode=full").onward()
    yield tab.choose("place 1", "place 2", "place 3").look("room 1")
    yield tab.choose("bribe 1")
    yield tab.look("forecast")
    yield tab.tap("dialog .close").look("hint")
    yield tab.tap("dialog .close").look("purse")
    tab.tap("dialog .close")
    yield tab.look("room 2").tap("dialog summary")
    yield tab.choose("bribe 2 with ...")
    yield tab.choose("no").look("menu").choose("list")
    yield tab.onward().look("annexes")
    yield tab.go("?mode=tutorial").onward(14)
    yield tab.until("").tap("a[href*=review]")
    yield tab.go("?seed=42&mode=stacked").onward()
    yield tab.choose("stack")
    yield tab.onward()
    yield tab.onward(15)
    yield tab.until("end", 5)
    for player in ("Ann", "Bob"):
        yield tab.go("?page=record").tap("[value=other]")
        for name, text in (("maurice", "200"), ("seed", "club-1"), ("player", player)):
            tab.page.fill(f"[name={name}]", text)
        yield tab.onward().tap('[data-press="3"]').until("")
    yield tab.go("?page=challenge").tap("summary")
    yield tab.go("?page=entry&game=1")
    yield tab.go("?page=history")
    yield tab.go("?page=history&player=Ann")
    tab.go("?page=history").page.fill("[name=player]", "Ann")
    yield tab.tap("[name=me]", "[value=other]")
    tab.go("?page=history").page.set_input_files("[type=file]", THIRD / "export.zip")
    tab.page.wait_for_selector("[name=answer]")
    yield tab.settled()


def resized(tab, width, height, text):
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.page.evaluate(RESIZE, str(text))
    return tab


@pytest.mark.parametrize(
    ("language", "sizes"), [("fr", LARGE + SMALL), ("en", SMALL[:3] + LARGE[:2])], ids=["fr", "en"]
)
def test_everything_can_be_read_and_reached(visit, server, language, sizes):
    tab, faults = visit(server, device=LAPTOP, locale=language), []
    for number, _screen in enumerate(every_screen(tab)):
        faults += [f"screen {number} at {size}: {fault}" for size in sizes for fault in resized(tab, *size).misfits()]
        resized(tab, *sizes[-1])
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("form { height: 100dvh; min-height: 0 !important; overflow: clip }", "out of reach"),
        (".dock .plain { min-width: 0 !important; white-space: nowrap; letter-spacing: 2em }", "spills"),
        (".question { min-width: 120vw !important; text-align: right }", "off the side"),
        (".score { z-index: -1 !important }", "covered"),
        (".lodging .number { z-index: 0 !important }", "covered"),
        ("#more { display: none }", "no cue"),
        (".held { min-width: 0 !important; width: 30px }", "small"),
    ],
)
def test_the_sweep_sees_what_is_wrong(visit, server, style, fault):
    tab = visit(server, "?seed=42&mode=full", LAPTOP, bypass_csp=True).onward(2)
    assert resized(tab, 240, 427, 100).misfits() == []
    tab.page.add_style_tag(content=style)
    assert fault in " ".join(resized(tab, 240, 427, 100).misfits())


def test_a_larger_phone_has_larger_cards_and_text_and_neither_scrolls(visit, server):
    tab = visit(server, device=LAPTOP, locale="fr")
    assert not resized(tab, 360, 640, 100).scrolls()
    for query, taps in (("?seed=42", 12), ("?seed=42&mode=full", 2)):
        tab.go(query).onward(taps)
        drawn = []
        for size in ((360, 640), (390, 844), (430, 932)):
            assert not resized(tab, *size, 100).scrolls()
            text = tab.page.evaluate("parseFloat(getComputedStyle(document.querySelector('.story')).fontSize)")
            drawn.append((tab.page.locator(".room .card").last.bounding_box()["height"], text))
        assert all(small < usual < large for small, usual, large in zip(*drawn, strict=True)), drawn


def test_the_browser_s_own_font_size_counts_as_the_setting_does(visit, server):
    tab = visit(server, "?seed=1&police=0&values=2,0,0,0", locale="fr").onward().until("track")
    tab.context.new_cdp_session(tab.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert tab.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "34px"
    assert resized(tab, 360, 640, 100).misfits() == []
    assert tab.scrolls()
    assert tab.tap('[data-press="3"]').until("").misfits() == []


def test_the_figures_that_are_drawn_are_the_engine_s(visit, server):
    tab = visit(server, "?mode=tutorial").onward()
    while tab.state[1]:
        view = load_history().games[0].open().view
        drawn = {part: tab.page.locator(part).all_inner_texts() for part in (".score", ".purse", ".wages")}
        checks = f" + {view.inn.checks} check{'s' * (view.inn.checks > 1)}" if view.inn.checks else ""
        assert drawn == {
            ".score": [f"{view.maurice.score}F"],
            ".purse": [f"{view.inn.track}F{checks}"],
            ".wages": [f"Wages: {view.inn.wages}F"],
        }
        for row, guests in ((".rooms", view.maurice.rooms), (".lodging", view.inn.rooms)):
            rooms = tab.page.locator(f"{row} .room").all()
            assert [room.locator(".number").inner_text() for room in rooms] == ["1", "2", "3", "4"]
            coins = [room.locator(":scope:not(.free) .coin").all_inner_texts() for room in rooms]
            assert coins == [[str(guest.value)] if guest else [] for guest in guests]
        counts = [tab.page.locator(f".estate {part}:visible").count() for part in (".corpse", ".annex")]
        assert counts == [len(view.inn.corpses), len(view.inn.annexes)]
        tab.onward()


@pytest.mark.parametrize(
    ("device", "language", "scheme"), [(PHONE, "fr", "dark"), (PHONE, "en", "light"), (LAPTOP, "fr", "light")]
)
def test_axe_finds_nothing_and_every_target_is_large_enough(visit, server, axe, device, language, scheme):
    tab = visit(server, device=device, locale=language, color_scheme=scheme, before=axe)
    violations = "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))"
    faults = [fault for _screen in every_screen(tab) for fault in tab.page.evaluate(violations) + tab.misfits()]
    assert faults == []
