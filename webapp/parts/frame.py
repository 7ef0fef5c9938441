"""The frame around every screen and every popup."""

from htpy import Node, a, button, dialog, div, form, h1, h2, header, main, span

from referee.links.writing import Pairs
from referee.locale import LANGUAGES, _, language, language_data
from webapp import links
from webapp.exchange import HtmlScreen
from webapp.parts.controls import hidden
from webapp.parts.pictures import icon, screen_reader_text


def window_title(title: str) -> str:
    return f"{title} – Maurice"


def bar(title: Node, way_back: str = "", tool: Node = None) -> Node:
    """Render the bar at the top of a screen, with a link back, or else to the home screen."""
    if way_back:
        leave = a(".round", href=way_back)[icon("return"), screen_reader_text(_("Back"))]
    else:
        leave = a(".round", href=links.page("home"))[icon("annex"), screen_reader_text(_("Home"))]
    return header(".bar")[leave, h1(tabindex=-1)[title], tool or span]


def long_screen(
    name: str, title: str, body: Node, address: str = "", way_back: str = "", announcement: str = ""
) -> HtmlScreen:
    """Render a screen that is read from the top, and may scroll."""
    html = main(class_=f"scrolls {name}")[bar(title, way_back), div(".page")[body]]
    return HtmlScreen(str(html), window_title(title), address or links.page(name), announcement)


def popup(title: str, body: Node, fields: Pairs) -> str:
    """Render a dialog whose form sends `fields` with any of its buttons."""
    close = button(".round.close", formmethod="dialog")[span(aria_hidden="true")["×"], screen_reader_text(_("Close"))]
    inside = form(method="post")[hidden(fields), close, h2("#popup-title")[title], div(".inside")[body]]
    return str(dialog(aria_labelledby="popup-title")[inside])


def language_name(code: str) -> str:
    return str(language_data(code).get("language", {}).get("name", code))


def other_languages(address: str, classes: str = "") -> Node:
    """Render a link to the same address in each of the other languages."""
    others = (code for code in LANGUAGES if code != language())
    return [a(class_=classes, href=f"{address}&lang={code}", lang=code)[language_name(code)] for code in others]
