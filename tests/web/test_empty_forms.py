"""No form gives an internal error when it is sent empty. `Visitor.ask` fails on one."""

import pytest

from tests.web.visitor import Visitor

PAGES = ["home", "new", "record", "history", "challenge", "rules", "print", "entry&game=1", "history&player=Bob"]
POPUPS = ["menu", "join", "forecast", "bury", "lose", "names", "story", "guest 1"]


def send_empty(visitor, html):
    """Press each button with every field that can be typed in or ticked left blank. Return how many were pressed."""
    buttons = [tag for tag in html.tags if tag["tag"] == "button" and "name" in tag and tag["name"] != "choice"]
    blanks = [(tag["name"], "") for tag in html.tags if tag["tag"] == "input" and tag.get("type", "text") == "text"]
    for button in buttons:
        for changes_state in (False, True):
            response = visitor.ask(
                [*html.hidden, *blanks, (button["name"], button.get("value") or "")], changes_state=changes_state
            )
            assert "fault of his own" not in response.popup + response.part
    return len(buttons)


@pytest.mark.parametrize("page", PAGES)
def test_a_page(page):
    visitor = Visitor().start("mode=recorded&maurice=200&lost=wages&player=Bob").at(f"page={page}")
    assert send_empty(visitor, visitor.page) or page in ("home", "rules")


@pytest.mark.parametrize("popup", POPUPS)
def test_a_popup_of_a_game(popup):
    visitor = Visitor().start("mode=follow&house-rule=open-backs").tap("cards 18 8 26")
    html = visitor.look(popup)
    assert html.tags
    send_empty(visitor, html)


def test_each_line_of_the_scoring():
    visitor = Visitor().start("seed=42&brief=1").until("track")
    visitor.compose(number="3")
    while visitor.state[1]:
        visitor.compose(number="")
    assert "You lose" in visitor.page.text
