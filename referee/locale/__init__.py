"""The language in use, for the screen and for paper. Each folder here is a language; English is the source."""

import gettext
import os
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

DOMAINS = ("referee", "printkit", "webapp")
FOLDER = os.path.dirname(os.path.abspath(__file__))
LANGUAGE_FILE = "language.toml"
_FOUND = sorted(code for code in os.listdir(FOLDER) if os.path.isfile(os.path.join(FOLDER, code, LANGUAGE_FILE)))
LANGUAGES = tuple(dict.fromkeys(["en", *_FOUND]))

_language = "en"


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """What a language leaves untranslated is said in English."""
    chain = gettext.NullTranslations()
    for domain in DOMAINS:
        with (
            suppress(FileNotFoundError),
            open(os.path.join(FOLDER, language, "LC_MESSAGES", f"{domain}.mo"), "rb") as file,
        ):
            chain.add_fallback(gettext.GNUTranslations(file))
    return chain


@cache
def language_data(code: str) -> dict[str, dict[str, Any]]:
    """The tables of a language's file. en/language.toml explains them."""
    with open(os.path.join(FOLDER, code, LANGUAGE_FILE), "rb") as file:
        return tomllib.load(file)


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
    chosen = _system_setting("LC_MESSAGES", "GetUserDefaultUILanguage")
    if chosen in ("C", "POSIX"):  # As in gettext, this asks for no translation, whatever LANGUAGE says.
        return "en"
    wishes = [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]
    return next((code for wish in wishes if (code := wish[:2].lower()) in LANGUAGES), "en")


def system_region() -> str:
    """The locale that decides the user's paper, such as fr_CA.UTF-8. It may be empty."""
    return _system_setting("LC_PAPER", "GetUserDefaultLCID") or ""


def _system_setting(category: str, windows_call: str) -> str | None:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), None)
    if chosen is None and sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(getattr(ctypes.windll.kernel32, windows_call)())
    return chosen


def _(message: str) -> str:
    return _catalogue(_language).gettext(message) if message else ""


def ngettext(singular: str, plural: str, n: int) -> str:
    return _catalogue(_language).ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message for the catalogue where it is written; `_` translates it where it is shown."""
    return message
