"""The base of every command: help in the player's language, `--lang`, and the refusal of mistyped options."""

import copy
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import click

from referee.cli.click_messages import original_language_variable
from referee.cli.typos import refuse_typos
from referee.locale import LANGUAGES, N_, _
from referee.terminal.program import program
from referee.words.text import or_list

PASTED_LINK = "maurice.link"  # The key under which a context's `meta` holds a pasted link.
Terms = tuple[str, dict[str, str]]


class Command(click.Command):
    """A click command with translated help, examples and a `--lang` option.

    Give `help` and each option's help as `N_("…")`. `examples` are lines to type after the program's name. `terms`
    lists the words that an argument can be, each with its meaning, under a heading. `groups` gives the flags that go
    under each heading of the help, with the usual ones first.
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
            refuse_typos(self, ctx, args)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        """Run the command, after filling in its options from a pasted link if one was given."""
        if isinstance(self, click.Group):  # It has yet to parse its command.
            return super().invoke(ctx)
        with original_language_variable(ctx):
            if link := ctx.meta.pop(PASTED_LINK, None):
                from referee.cli.pasted_link import apply_link  # It loads the table, which most commands do without.

                apply_link(link, ctx)
            return super().invoke(ctx)

    def get_help(self, ctx: click.Context) -> str:
        """Return the help, translated into the player's language."""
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
            with help_section(formatter, _(heading)):
                formatter.write_dl([(word, _(meaning)) for word, meaning in meanings.items()])
        options = (param for param in self.get_params(ctx) if isinstance(param, click.Option))
        rows = {max(option.opts, key=len): row for option in options if (row := option.get_help_record(ctx))}
        for heading, flags in self.groups.items():
            with help_section(formatter, _(heading)):
                formatter.write_dl([rows.pop(flag) for flag in flags.split()])
        with help_section(formatter, _("Other options") if self.groups else _("Options")):
            formatter.write_dl(list(rows.values()))

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        if self.examples:
            with help_section(formatter, _("Examples")):
                for example in self.examples:
                    formatter.write(f"  {program()} {example}".rstrip() + "\n")


def help_section(formatter: click.HelpFormatter, heading: str) -> AbstractContextManager[None]:
    """Open a section of the help under a heading. click adds the colon, before which French wants a space."""
    return formatter.section(_("{label}:").format(label=heading).removesuffix(":"))


def subcommand(
    name: str, help: str, *examples: str, terms: Terms | None = None, groups: dict[str, str] | None = None
) -> Callable[[Callable[..., Any]], Command]:
    """Return the decorator that turns a function into a subcommand of `maurice`."""
    return click.command(name, cls=Command, help=help, examples=examples, terms=terms, groups=groups)
