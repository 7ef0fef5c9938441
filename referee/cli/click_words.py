"""The messages of click that a player may meet, listed here so that the catalogue translates them."""

from referee.locale import N_, ngettext


def listed() -> tuple[str, ...]:
    return (
        N_("Usage:"),
        N_("Options"),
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
