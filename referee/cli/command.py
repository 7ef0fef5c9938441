"""What every command shares: help in the player's language, `--lang`, and the refusal of slips."""

import copy
from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module
from typing import Any

import click

from referee.cli.click_words import users_own_language
from referee.cli.slips import refuse_slips
from referee.locale import LANGUAGES, N_, _
from referee.terminal.program import program
from referee.words.text import or_list

PASTED_LINK = "maurice.link"  # Its key in a context's `meta`.
Terms = tuple[str, dict[str, str]]


class Command(click.Command):
    """Give `help` and each option's help as `N_("…")`. `examples` are lines to type after the program's name.

    `terms` lists the words that an argument can be, each with its meaning, under a heading. `groups` gives the flags
    that go under each heading of the help, with the usual ones first.
    """

    def __init__(
        self,
        *args: Any,
        examples: tuple[str, ...] = (),
        terms: Terms | None = None,
        groups: dict[str, str] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(*args, **options)
        self.examples, self.terms, self.groups = examples, terms, groups or {}
        # The group reads it before anything else is parsed, so that errors too are in that language.
        languages = click.Choice(LANGUAGES, case_sensitive=False)
        language_help = N_("Language. The default is that of your system.")
        self.params.append(click.Option(["--lang"], type=languages, expose_value=False, help=language_help))

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            refuse_slips(self, ctx, args)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(self, click.Group):  # It has yet to parse its command.
            return super().invoke(ctx)
        with users_own_language(ctx):
            if link := ctx.meta.pop(PASTED_LINK, None):
                # Following a link takes the options that are built on this module, so it is loaded last.
                import_module("referee.cli.pasted_link").follow(link, ctx)
            return super().invoke(ctx)

    def get_help(self, ctx: click.Context) -> str:
        shown = copy.copy(self)
        shown.help = self.help and _(self.help)
        shown.params = [copy.copy(param) for param in self.params]
        for param in shown.params:
            if isinstance(param, click.Option):
                choices = or_list(param.type.choices) if isinstance(param.type, click.Choice) else ""
                param.help = param.help and _(param.help).replace("{choices}", choices)
        return click.Command.get_help(shown, ctx)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.terms:
            heading, meanings = self.terms
            with section(formatter, _(heading)):
                formatter.write_dl([(word, _(meaning)) for word, meaning in meanings.items()])
        options = (param for param in self.get_params(ctx) if isinstance(param, click.Option))
        rows = {max(option.opts, key=len): row for option in options if (row := option.get_help_record(ctx))}
        for heading, flags in self.groups.items():
            with section(formatter, _(heading)):
                formatter.write_dl([rows.pop(flag) for flag in flags.split()])
        with section(formatter, _("Other options") if self.groups else _("Options")):
            formatter.write_dl(list(rows.values()))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.examples:
            with section(formatter, _("Examples")):
                for example in self.examples:
                    formatter.write(f"  {program()} {example}".rstrip() + "\n")


def section(formatter: click.HelpFormatter, heading: str) -> AbstractContextManager[None]:
    """click adds the colon, before which French wants a space."""
    return formatter.section(_("{label}:").format(label=heading).removesuffix(":"))


def subcommand(
    name: str, help: str, *examples: str, terms: Terms | None = None, groups: dict[str, str] | None = None
) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=Command, help=help, examples=examples, terms=terms, groups=groups)
