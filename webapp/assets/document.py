"""The one HTML document. Its style and first scripts are inside it, so the first screen waits for no other file."""

import json
from functools import cache
from typing import NamedTuple

from htpy import Node, body, button, div, head, html, link, meta, p, progress, script, span, style, title
from markupsafe import Markup

from printkit.layout.papers import LETTER_REGIONS
from printkit.layout.themes import THEMES, theme_layout
from referee.locale import LANGUAGES, _, using_language
from webapp.assets.files import STATIC, hash_of
from webapp.assets.styles import styles
from webapp.screens.home import own_fault, waking


class Inline(NamedTuple):
    style: str
    before_paint: str
    first_screen: str

    @property
    def policy(self) -> str:
        """The Content-Security-Policy. Forms are sent by the script, never by the browser."""
        style, *scripts = (f"'{hash_of(code.encode())}'" for code in self)
        own = "; ".join(f"{kind}-src 'self'" for kind in ("img", "font", "connect", "worker", "manifest"))
        return (
            f"default-src 'none'; script-src 'self' {' '.join(scripts)}; style-src {style}; {own}; "
            "base-uri 'none'; form-action 'none'"
        )


@cache
def inline(font_ending: str) -> Inline:
    scripts = (STATIC / "inline" / f"{name}.js" for name in ("before-paint", "first-screen"))
    return Inline(styles(font_ending), *(path.read_text(encoding="utf-8") for path in scripts))


def _script_words() -> dict[str, str]:
    """What the scripts must say when Python cannot be asked."""
    return {
        "busy": _("One moment…"),
        "waking": waking(),
        "stalled": _("Maurice is still loading, and little is coming through. Check your connection."),
        "outdated": _(
            "This browser is too old for Maurice. Update it: he needs iOS 16.4, Chrome 112 or Firefox 121, or later."
        ),
        "fault": own_fault("{fault}"),
        "engine": _(
            "Maurice could not be loaded. Check your connection and try again, or update your browser. "
            "Your games are safe."
        ),
        "rest": _("This needs a part of Maurice that could not be loaded. Check your connection and try again."),
        "kit": _("That file could not be fetched. Check your connection, or make your own below."),
        "in-app": _(
            "The browser inside this app cannot save what the page makes. "
            "In the app's menu, choose to open the page in your usual browser."
        ),
        "server": _(
            "Maurice's server does not answer. Start it again on the computer, then try again. Your game is saved."
        ),
        "forbidden": locked_out(),
        "oversized": _("That is too much to send at once. Shorten it, or choose fewer files."),
        "refused": _(
            "This browser lets Maurice store nothing, so your games end when the page is closed. "
            "Allow this site to store data, or export your game from its menu."
        ),
        "full": _(
            "That could not be saved, so it was not done. Make room on this device, then try again. "
            "You can still export your games."
        ),
        "unsaved": _(
            "This browser's storage did not answer, so that was not done. Try again, or reload the page. "
            "You can still export your games."
        ),
        "unreadable": _("That file could not be read. Choose it again."),
        "update": _("A new version of Maurice is ready. Your games are kept."),
        "copied": _("It is copied: paste it into a message."),
        "selected": _("It is selected: copy it."),
        "ready": _("Your file is ready."),
        "share": _("Print or save it"),
        "reload": _("Reload"),
        "close": _("Close"),
    }


def locked_out() -> str:
    return _(
        "This page needs Maurice's key. On the computer, open the whole address that his window shows. "
        "On a phone, scan his QR code again: it changes at each start."
    )


@cache
def _words() -> Markup:
    words = {}
    for code in LANGUAGES:
        with using_language(code):
            words[code] = _script_words()
    return Markup(json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"))


def document(code: Inline, facts: dict[str, str], name: str, heading: Node, first: Node, notice: str = "") -> str:
    """`facts` are the root's attributes, `heading` goes in the head, and `first` stands for the first screen."""
    top = head[
        meta(charset="utf-8"),
        meta(name="viewport", content="width=device-width, initial-scale=1, viewport-fit=cover"),
        meta(name="referrer", content="same-origin"),
        meta(name="theme-color", content=theme_layout(THEMES[0]).colours["velvet"]),
        heading,
        title[name],
        link(rel="icon", href="art/cameos/maurice.svg"),
        style[Markup(code.style)],
        script[Markup(code.before_paint)],
    ]
    dismiss = button("#dismiss.round", type="button")[span(aria_hidden="true")["×"], span(".unseen")]
    notes = [
        div("#notice", role="alert", hidden=True)[p[notice], button("#reload.plain", type="button"), dismiss],
        div("#busy", role="status"),
        progress("#progress", hidden=True),
        div("#more", hidden=True),
        div("#said.unseen", role="status"),
        div("#shield", hidden=True),
    ]
    scripts = [script("#words", type="application/json")[_words()], script[Markup(code.first_screen)]]
    return str(
        html(facts, data_language=facts["lang"], data_letter=" ".join(LETTER_REGIONS))[top, body[first, notes, scripts]]
    )
