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
from webapp.screens.home import internal_error_message, loading_message


class InlineCode(NamedTuple):
    """The style sheet and the two scripts that are written inside the document."""

    style: str
    before_paint: str
    first_screen: str

    @property
    def policy(self) -> str:
        """The Content-Security-Policy. Forms are sent by the script, never by the browser."""
        style, *scripts = (f"'{hash_of(code.encode())}'" for code in self)
        from_self = "; ".join(f"{kind}-src 'self'" for kind in ("img", "font", "connect", "worker", "manifest"))
        return (
            f"default-src 'none'; script-src 'self' {' '.join(scripts)}; style-src {style}; {from_self}; "
            "base-uri 'none'; form-action 'none'"
        )


@cache
def inline_code(font_ending: str) -> InlineCode:
    """Return the document's inline style and scripts, for fonts with that file extension."""
    scripts = (STATIC / "inline" / f"{name}.js" for name in ("before-paint", "first-screen"))
    return InlineCode(styles(font_ending), *(path.read_text(encoding="utf-8") for path in scripts))


def _script_words() -> dict[str, str]:
    """Return the messages that the scripts show when Python cannot be asked, by their id."""
    return {
        "busy": _("One moment…"),
        "waking": loading_message(),
        "stalled": _("Maurice is still loading, and little is coming through. Check your connection."),
        "outdated": _(
            "This browser is too old for Maurice. Update it: he needs iOS 16.4, Chrome 112 or Firefox 121, or later."
        ),
        "fault": internal_error_message("{fault}"),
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
        "forbidden": locked_out_message(),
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


def locked_out_message() -> str:
    return _(
        "This page needs Maurice's key. On the computer, open the whole address that his window shows. "
        "On a phone, scan his QR code again: it changes at each start."
    )


@cache
def _script_words_json() -> Markup:
    """Return the scripts' messages in every language, as JSON that is safe inside a <script>."""
    words = {}
    for code in LANGUAGES:
        with using_language(code):
            words[code] = _script_words()
    return Markup(json.dumps(words, ensure_ascii=False).replace("<", "\\u003c"))


def document(
    code: InlineCode, attributes: dict[str, str], name: str, heading: Node, first: Node, notice: str = ""
) -> str:
    """Render the document. `attributes` are the root's, `heading` goes in the head, and `first` is the first screen."""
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
    scripts = [script("#words", type="application/json")[_script_words_json()], script[Markup(code.first_screen)]]
    return str(
        html(attributes, data_language=attributes["lang"], data_letter=" ".join(LETTER_REGIONS))[
            top, body[first, notes, scripts]
        ]
    )
