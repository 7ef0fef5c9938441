"""The language in use, for the screen and for paper. English is the source; tools/catalogues.py keeps French."""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

LANGUAGES = ("en", "fr")
DOMAINS = ("referee", "printkit")
FOLDER = os.path.dirname(os.path.abspath(__file__))

_language = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    if language != "en":
        for domain in DOMAINS:
            chain.add_fallback(gettext.translation(domain, FOLDER, [language]))
    return chain


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def system_language() -> str:
    """The first language of the user's settings that we speak, else English."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen is None and sys.platform == "win32":
        import ctypes
        import locale

        chosen = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]
    return next((code for wish in wishes if (code := wish[:2].lower()) in LANGUAGES), "en")


def _(message: str) -> str:
    return _catalogue(_language).gettext(message) if message else ""


def ngettext(singular: str, plural: str, n: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is written; `_` translates it where it is shown."""
    return message
