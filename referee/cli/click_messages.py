"""The translation of click's own messages into the player's language."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager

import click

from referee.locale import FOLDER, N_, language, ngettext

_VARIABLE = "LANGUAGE"


def translate_click(ctx: click.Context) -> None:
    """Make click give its own messages in the player's language.

    click words its errors through gettext's global domain, which takes its language from the environment.
    """
    ctx.meta[__name__] = os.environ.get(_VARIABLE)
    os.environ[_VARIABLE] = language()
    gettext.bindtextdomain("referee", FOLDER)
    gettext.textdomain("referee")


@contextmanager
def original_language_variable(ctx: click.Context) -> Iterator[None]:
    """Put the `LANGUAGE` environment variable back as the user had it, for the length of the block.

    A program that a command starts, such as a browser, must find the user's own environment.
    """
    os.environ.pop(_VARIABLE, None)
    if (original := ctx.meta.get(__name__)) is not None:
        os.environ[_VARIABLE] = original
    try:
        yield
    finally:
        os.environ[_VARIABLE] = language()


def click_messages() -> tuple[str, ...]:
    """Return the messages of click's that a player may meet. They are listed only so that the catalogue has them."""
    return (
        N_("Usage:"),
        N_("Positional arguments"),
        N_("Show this message and exit."),
        N_("Try '{command} {option}' for help."),
        N_("Error: {message}"),
        N_("Invalid value for {param_hint}: {message}"),
        N_("Missing argument"),
        N_("Missing option"),
        N_("No such option {name!r}."),
        N_("Option {name!r} does not take a value."),
        N_("Choose from:\n\t{choices}"),
        N_("default: {default}"),
        ngettext("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1),
        ngettext("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1),
        ngettext("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1),
        ngettext("{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1),
    )
