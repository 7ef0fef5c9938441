"""The current language and its translations, for screen and paper. Each folder is a language; English is the source."""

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
    """Load a language's translations for all three packages. What it leaves untranslated stays in English."""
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
    """Load the tables of a language's `language.toml`. The English file explains them."""
    with open(os.path.join(FOLDER, code, LANGUAGE_FILE), "rb") as file:
        return tomllib.load(file)


def language() -> str:
    """Return the code of the current language, such as `fr`."""
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def using_language(code: str) -> Iterator[None]:
    """Switch to a language for the length of a `with` block."""
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def system_language() -> str:
    """Return the first language in the user's system settings that Maurice has, or else English."""
    chosen = _system_setting("LC_MESSAGES", "GetUserDefaultUILanguage")
    if chosen in ("C", "POSIX"):  # As in gettext, this asks for no translation, whatever LANGUAGE says.
        return "en"
    preferences = [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]
    return next((code for preference in preferences if (code := preference[:2].lower()) in LANGUAGES), "en")


def system_region() -> str:
    """Return the locale that decides the user's paper size, such as fr_CA.UTF-8. It may be empty."""
    return _system_setting("LC_PAPER", "GetUserDefaultLCID") or ""


def _system_setting(category: str, windows_call: str) -> str | None:
    """Return the locale that the environment sets for a category, or else the one that a Windows call gives."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", category, "LANG"))), None)
    if chosen is None and sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(getattr(ctypes.windll.kernel32, windows_call)())
    return chosen


def _(message: str) -> str:
    """Translate a message into the current language."""
    return _catalogue(_language).gettext(message) if message else ""


def ngettext(singular: str, plural: str, n: int) -> str:
    """Translate a message into the current language, in the plural form that `n` takes."""
    return _catalogue(_language).ngettext(singular, plural, n)


def pgettext(context: str, message: str) -> str:
    """Translate a message into the current language, with a context that tells its meanings apart."""
    return _catalogue(_language).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message for translation and return it unchanged. `_` translates it where it is shown."""
    return message
