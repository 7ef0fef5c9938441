"""The `maurice` group, which loads a command only when it is called, and turns failures into a message and a status."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import pairwise
from typing import Any

import click

from referee import __version__, limits, locale
from referee.cli.click_messages import translate_click
from referee.cli.command import Command, help_section
from referee.cli.typos import given_twice_message
from referee.errors import BadArgumentError, UserFacingError, cause_of
from referee.locale import N_, _
from referee.rules.errors import RuleError
from referee.terminal.streams import abandon_output, is_broken_pipe
from referee.words.text import did_you_mean, fold, printable
from referee.words.vocabulary import meanings, spellings

# Each module holds a `command`, and is named as text so that start-up pays for one alone.
_GROUPS = {
    N_("Start here"): {
        "play": ("referee.cli.play", N_("Referee a game.")),
        "resume": ("referee.cli.resume", N_("Go on with a saved game.")),
        "web": ("webapp.cli.web", N_("Play and print in a browser, on this computer or a phone.")),
        "print": ("printkit.cli.command", N_("Make the cards, aids and sheets as PDF.")),
    },
    N_("Rules and records"): {
        "rules": ("referee.cli.rules", N_("Look up a rule or a card.")),
        "score": ("referee.cli.score", N_("Score a game played without the referee.")),
        "history": ("referee.cli.history", N_("List your games and records.")),
        "ranking": ("referee.cli.ranking", N_("Rank the players of a challenge.")),
        "show": ("referee.cli.show", N_("Show where a saved game stands.")),
        "replay": ("referee.cli.replay", N_("Tell a saved game round by round.")),
        "review": ("referee.cli.review", N_("Review a finished game.")),
    },
    N_("Deals, odds and levels"): {
        "deck": ("referee.cli.deck", N_("Stack or show the deal of a seed.")),
        "trace": ("referee.cli.trace", N_("Play Maurice alone through a deal.")),
        "odds": ("referee.cli.odds", N_("Give the exact odds of Maurice's score.")),
        "tune": ("referee.cli.tune", N_("Find a level for a win rate or a score.")),
        "simulate": ("referee.cli.simulate", N_("Have a bot play many games.")),
    },
    N_("Setting up"): {
        "site": ("webapp.cli.site", N_("Build the page as a site to publish.")),
        "completion": ("referee.cli.completion", N_("Set up Tab completion in your shell.")),
    },
}
COMMANDS = {name: command for group in _GROUPS.values() for name, command in group.items()}


class LazyGroup(Command, click.Group):
    """The group of all the commands, each imported only when it is called."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = _english_name(cmd_name)
        return import_module(COMMANDS[name][0]).command if name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not self.get_command(ctx, args[0]):
            unknown = _("There is no command “{name}”.").format(name=printable(args[0]))
            ctx.fail(
                unknown
                + did_you_mean(
                    args[0], [*COMMANDS, *(word for name in COMMANDS for word in spellings("subcommands", name))]
                )
            )
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, commands in _GROUPS.items():
            with help_section(formatter, _(heading)):
                formatter.write_dl([(name.ljust(width), _(summary)) for name, (_module, summary) in commands.items()])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        click.Command.format_options(self, ctx, formatter)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Set the language, refuse a call that cannot be served, then parse. `help X` stands for `X --help`."""
        languages = _asked_languages(args)
        locale.set_language(languages[-1] if languages else locale.system_language())
        translate_click(ctx)
        if len(languages) > 1 and not ctx.resilient_parsing:  # One may come before the command, and one after it.
            ctx.fail(given_twice_message("--lang", *languages[:2]))
        if refusal := _startup_error(args):
            raise _as_click_error(refusal)
        if args and _english_name(args[0]) == "help":
            args = [*args[1:], "--help"]
        with _errors_reported(ctx):  # --help and --version write from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _errors_reported(ctx):
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result


@contextmanager
def _errors_reported(ctx: click.Context) -> Iterator[None]:
    """Turn Ctrl-C and the expected errors of the block into a message and an exit status."""
    try:
        yield
    except KeyboardInterrupt:
        ctx.exit(130)
    except (UserFacingError, RuleError) as error:
        raise _as_click_error(error) from None
    except OSError as error:
        if not error.filename:
            abandon_output()
        if is_broken_pipe(error):  # `| head` has had enough
            ctx.exit(1)
        raise _as_click_error(error) from None


def _startup_error(args: list[str]) -> UserFacingError | None:
    """Return the error to raise if the output is closed or the command line is too long, or else None."""
    if sys.stdout is None:
        return UserFacingError(
            _("Standard output is closed, so nothing could be shown. Send it to a screen or a file.")
        )
    if len(args) > limits.ARGUMENTS or any(len(arg) > limits.ARGUMENT for arg in args):
        message = _("That command is too long. It may have {words} words, of {most} characters each at most.")
        return BadArgumentError(message.format(words=limits.ARGUMENTS, most=limits.ARGUMENT))
    return None


def _english_name(command: str) -> str:
    """Return the English name of a command typed in any language, or "" if it is unknown."""
    return command.lower() if command.lower() in COMMANDS else meanings("subcommands").get(fold(command), "")


def _as_click_error(error: Exception) -> click.ClickException:
    """Return an error as click shows it, with the exit status 2 for a wrong call and 1 for the rest."""
    message = str(error)
    if isinstance(error, OSError):
        message = _("Cannot use {path}: {cause}. Put that right, then try again.")
        message = message.format(path=error.filename or _("the output"), cause=cause_of(error))
    message = re.sub(r"(\S{200})\S{200,}(\S{60})", r"\1…\2", message)  # a huge key or number is quoted in part
    failure = click.ClickException("\n".join(map(printable, message.split("\n"))))
    failure.exit_code = 2 if isinstance(error, BadArgumentError | RuleError) else 1  # type: ignore[misc]
    return failure


def _asked_languages(args: Sequence[str]) -> list[str]:
    """Return the distinct languages that `--lang` names in the arguments, before click has parsed them."""
    words = [part.lower() for arg in args for part in (arg.split("=", 1) if arg.startswith("--lang=") else [arg])]
    return list(dict.fromkeys(code for flag, code in pairwise(words) if flag == "--lang" and code in locale.LANGUAGES))


@click.group(
    "maurice",
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    help=N_("A referee and a print kit for Maurice, the solo variant of The Bloody Inn. Alone, it starts a game."),
    examples=("", "print box", "play --difficulty easy", "rules stab"),
)
@click.version_option(__version__, message="maurice %(version)s", help=N_("Show the version."))
@click.pass_context
def maurice(ctx: click.Context) -> None:
    """Run the welcome, which starts a game, if no command is given."""
    if ctx.invoked_subcommand is None:
        import_module("referee.cli.welcome").welcome()
