"""The home screen, the About screen, and those that stand in while there is nothing else to show."""

from htpy import Node, a, div, footer, h1, header, img, main, nav, p, small, span

from referee.history import HistoryEntry
from referee.links.fields import DAILY
from referee.links.writing import query
from referee.locale import _
from referee.words.daily import daily_title
from referee.words.setup import game_intro_text, unfinished_game_text
from webapp import links
from webapp.exchange import HtmlScreen, PythonRuntime
from webapp.games.store import key_of
from webapp.parts.frame import long_screen, other_languages
from webapp.parts.pictures import art
from webapp.parts.settings import settings
from webapp.screens.history import erasure_warning


def _with_cover(body: Node) -> str:
    """Render a screen's body beside the cover picture."""
    plate = div(".plate")[h1(tabindex=-1)["Maurice"], p[_("A solo variant of The Bloody Inn")]]
    cover = header(".cover")[plate, img(src="art/scenes/cover.svg", alt="", width=400, height=176)]
    return str(main(".scrolls.home")[div(".spread")[cover, div(".page")[body]]])


def home_screen(host: PythonRuntime, unfinished: HistoryEntry | None) -> HtmlScreen:
    """Render the home screen, with a button to resume the `unfinished` game if there is one."""
    play = a(".strong", href=links.page("new"), data_default=not unfinished)[_("New game")]
    if unfinished:
        resume = a(".strong", href=query([("game", key_of(unfinished))]), data_default=True)[
            span(".words")[_("Resume"), small[unfinished_game_text(unfinished.setup, unfinished.round)]]
        ]
    doors = (
        (query([("mode", "tutorial")]), "annexes/room", _("Tutorial")),
        (links.page("guide"), "annexes/kiosk", _("Help")),
        (links.page("print"), "annexes/workshop", _("Print")),
        (links.page("rules"), "annexes/police", _("Rules")),
        (links.page("challenge"), "annexes/parlor", _("Challenge")),
        (links.page("history"), "scenes/count", _("History")),
    )
    body = [
        p(".intro")[game_intro_text()],
        div(".choices")[resume if unfinished else None, div(".choices.pairs")[play, deal_of_the_day()]],
        nav(".doors")[[a(href=address)[art(picture), name] for address, picture, name in doors]],
        host.phone_address and _phone_qr_code(),
        host.in_browser and unfinished is not None and erasure_warning(),
        settings(),
        footer[other_languages(links.page("home")), a(href=links.page("about"))[_("About")]],
    ]
    return HtmlScreen(_with_cover(body), "Maurice", links.page("home"))


def deal_of_the_day() -> Node:
    """Render the link to the deal of the day. It has no date, since the site's first screen is made in advance."""
    return a(".strong.daily", href=query([(DAILY, "1")]))[daily_title()]


def _phone_qr_code() -> Node:
    return div(".about")[
        img(src="phone.svg", alt=_("QR code"), width=160, height=160),
        p[_("To play on a phone that is on the same Wi-Fi, scan this code.")],
    ]


def loading_message() -> str:
    return _("Maurice is waking up…")


def loading_screen() -> HtmlScreen:
    """Render the screen shown while the engine starts, for a link that only the engine can read."""
    return HtmlScreen(_with_cover(p(".intro")[game_intro_text()]), "Maurice", "")


def internal_error_message(name: str) -> str:
    message = _("Maurice has a fault of his own ({fault}). Your saved games are untouched: reload the page.")
    return message.format(fault=name)


def error_screen(message: str) -> HtmlScreen:
    """Render an error as a screen. It has no address of its own, so that a reload tries the same link again."""
    ways = [a(".strong", href=links.page("new"))[_("New game")], a(".plain", href=links.page("history"))[_("History")]]
    body = [div(".about")[art("scenes/exit"), p(".alarm")[message]], div(".choices")[ways]]
    return long_screen("trouble", _("This cannot be shown"), body, announcement=message)._replace(address="")


def about_screen(host: PythonRuntime) -> HtmlScreen:
    texts = [
        _(
            "This is an unofficial aid for owners of The Bloody Inn, a game by Nicolas Robert, published by Pearl "
            "Games. None of their art or text is used here. Our own work is under the MIT licence."
        ),
        _("This page loads nothing from anywhere else, and tracks nobody. Your games stay on your own device."),
    ]
    if host.in_browser:
        texts.append(
            _(
                "After one visit, it works offline. To install it, choose “Add to Home Screen” in your browser's "
                "menu; on an iPhone, that is under Share. Do so before your first game: on an iPhone, the installed "
                "page starts with no games, and you would have to export yours here and import them there."
            )
        )
    licences = host.in_browser and a(".plain", href="licences.txt")[_("The licences of what this site ships")]
    return long_screen(
        "credits",
        _("About"),
        [art("scenes/medallion", "medal"), [p[text] for text in texts], licences],
        links.page("about"),
    )
