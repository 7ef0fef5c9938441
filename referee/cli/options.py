"""The options that several commands take, and the writing of their JSON and CSV output."""

import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from typing import Any

import click

from referee import limits
from referee.cli.command import PASTED_LINK
from referee.cli.levels import chosen_levels, names_a_level
from referee.documents import json_text
from referee.errors import BadArgumentError
from referee.links.deck_codes import find_deck_code
from referee.links.fields import LEVEL, find_link_fields
from referee.locale import N_, _
from referee.rules.house_rules import HouseRule
from referee.rules.ladder_levels import LADDER_LEVELS
from referee.rules.levels import NORMAL, Level
from referee.seeds import parse_player_name, parse_seed
from referee.terminal.streams import write_utf8
from referee.words.columns import column_title
from referee.words.sharing import code_is_no_seed_text, code_of_another_level_text
from referee.words.text import printable

Callback = Callable[..., Any]


class WholeNumber(click.types.IntParamType):
    """An option's type for a whole number within a range, with a translated error.

    click's own range speaks only English, in a programmer's words, and does not accept a unit such as `31F`.
    """

    def __init__(self, least: int = 0, most: int = limits.COUNT, francs: bool = False) -> None:
        self.least, self.most, self.unit = least, most, "(f|fr|francs?)?" if francs else ""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(rf"\+?([0-9]{{1,10}}) *{self.unit}", str(value).strip().lower())
        if match and self.least <= int(match[1]) <= self.most:
            return int(match[1])
        message = _("it needs a whole number from {least} to {most}, not “{value}”.")
        raise click.BadParameter(message.format(least=self.least, most=self.most, value=printable(str(value)[:40])))


def _parse_values(_ctx: click.Context, _param: click.Parameter, text: str | None) -> tuple[int, ...] | None:
    """Parse `--values`: how many of Maurice's travelers are worth 8, 12, 18 and 26F."""
    if text is None:
        return None
    counts = re.split(r"\s*[,;]\s*|\s+", text.strip(" []"))
    if not all(re.fullmatch(r"-?[0-9]{1,4000}", count) for count in counts):
        raise click.BadParameter(_("it needs four counts, for 8F, 12F, 18F and 26F, like 4,5,6,4."))
    return tuple(map(int, counts))


def custom_level_options(callback: Callback) -> Callback:
    """Add --police, --values and --burials to a command."""
    for option in (
        click.option("--burials", type=WholeNumber(), metavar="N", help=N_("The corpses that you must bury.")),
        click.option(
            "--values", callback=_parse_values, metavar="A,B,C,D", help=N_("His travelers worth 8, 12, 18 and 26F.")
        ),
        click.option("--police", type=WholeNumber(), metavar="N", help=N_("Give Maurice this many officers.")),
    ):
        callback = option(callback)
    return callback


_difficulty_option = partial(
    click.option,
    "--difficulty",
    "-d",
    metavar="LEVEL",
    shell_complete=lambda _ctx, _param, typed: [
        ladder_level.id for ladder_level in LADDER_LEVELS if ladder_level.id.startswith(typed)
    ],
)


def level_options(callback: Callback) -> Callback:
    """Add the options that choose one level, and pass the command `level`: Normal, unless they say otherwise.

    See also `level_was_chosen`.
    """

    @_difficulty_option(
        help=N_("easy, normal (the default), expert, a level from 1 to 10, your own level, or a level's TOML file.")
    )
    @custom_level_options
    @wraps(callback)
    def with_level(**params: Any) -> Any:
        levels, others = _resolve_levels(params)
        (level,) = levels or (NORMAL,)
        return callback(level=level, **others)

    return with_level


def several_levels_options(callback: Callback) -> Callback:
    """Add the options that choose levels, and pass the command `levels`: each one named, once, and perhaps none."""

    @_difficulty_option(
        multiple=True,
        help=N_("easy, normal, expert, a level from 1 to 10, your own level, or a level's TOML file. Repeatable."),
    )
    @custom_level_options
    @wraps(callback)
    def with_levels(**params: Any) -> Any:
        levels, others = _resolve_levels(params)
        return callback(levels=levels, **others)

    return with_levels


def _resolve_levels(params: dict[str, Any]) -> tuple[tuple[Level, ...], dict[str, Any]]:
    """Return the chosen levels, or that of a deck's code, and the parameters that do not choose a level.

    In those, a code that was given as the `seed` has become the `deck`.
    """
    levels, seed, deck = chosen_levels(params), params.get("seed"), params.get("deck")
    others = {name: value for name, value in params.items() if name not in LEVEL}
    if seed and deck is not None:
        raise conflicting_options_error("seed", "deck")
    if not (found := find_deck_code(seed, deck, levels)):
        return levels, others
    code_level, code = found
    if "deck" not in params:
        raise BadArgumentError(code_is_no_seed_text(params["seed"]))
    if other := next((level for level in levels if level.columns[:2] != code_level.columns[:2]), None):
        raise BadArgumentError(code_of_another_level_text(code_level, other))
    return levels or (code_level,), others | {"seed": None, "deck": code}


def level_was_chosen() -> bool:
    """Return whether the running command was given any option that chooses a level."""
    return names_a_level(click.get_current_context().params)


def link_or(read: Callable[[str], str]) -> Callback:
    """Return the callback of an option whose value is parsed by `read`, unless it is a pasted link.

    A link is put aside, and the command fills in its options from it once everything is parsed.
    """

    def callback(ctx: click.Context, _param: click.Parameter, text: str | None) -> str | None:
        if link := find_link_fields(text or ""):
            ctx.meta[PASTED_LINK] = link
        return None if link or text is None else read(text)

    return callback


# It passes the command `seed`, in its plain spelling, or None.
seed_option = click.option(
    "--seed",
    "-s",
    callback=link_or(parse_seed),
    help=N_("Any text, or a friend's link. The same seed and level give the same deal."),
)
# It passes the command `deck`, a code in its usual spelling, or None. The command needs the level's options too.
deck_option = click.option(
    "--deck",
    metavar="CODE",
    callback=link_or(str),
    help=N_("The Maurice of a friend's code or link, in place of a seed's. It also gives the level."),
)
player_option = click.option(
    "--player",
    callback=lambda _ctx, _param, text: parse_player_name(text or ""),
    metavar="NAME",
    help=N_("Who plays, for the records and for a ranking."),
)
# It passes the command `house_rules`, a frozenset.
house_rule_option = click.option(
    "--house-rule",
    "house_rules",
    multiple=True,
    type=click.Choice([rule.value for rule in HouseRule], case_sensitive=False),
    metavar="NAME",
    callback=lambda _ctx, _param, names: frozenset(map(HouseRule, names)),
    help=N_("{choices}. Repeatable."),
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Write JSON for a script to read."))


def csv_options(callback: Callback) -> Callback:
    """Add --csv and --excel to a command, pass it `as_csv`, and refuse either beside --json."""

    @click.option("--csv", "as_csv", is_flag=True, help=N_("Write CSV for a spreadsheet."))
    @click.option("--excel", is_flag=True, help=N_("Write CSV as Excel expects it in your language."))
    @wraps(callback)
    def with_csv(as_csv: bool, excel: bool, **others: Any) -> Any:
        if others["as_json"] and (as_csv or excel):
            raise conflicting_options_error("json", "csv" if as_csv else "excel")
        return callback(as_csv=as_csv or excel, **others)

    return with_csv


def conflicting_options_error(one: str, other: str) -> BadArgumentError:
    """Return the error for two options that cannot be given together."""
    return BadArgumentError(_("--{one} and --{other} cannot go together. Leave one out.").format(one=one, other=other))


def echo_json(document: dict[str, Any]) -> None:
    sys.stdout.write(json_text(document) + "\n")


def is_for_excel() -> bool:
    """Return whether the running command was given --excel."""
    return bool(click.get_current_context().params["excel"])


def csv_header(columns: Iterable[str]) -> list[str]:
    """Return the first row of a CSV table: the columns' names, translated if it is for Excel."""
    return [column_title(column) if is_for_excel() else column for column in columns]


def echo_csv(rows: Iterable[Sequence[object]], is_first: bool = True) -> None:
    """Write rows as CSV to standard output.

    A long table may come in several parts, of which only the first can have a byte-order mark.
    """
    from referee.storage.spreadsheet import csv_text  # Its libraries would make a game's first prompt late.

    for_excel = is_for_excel()
    write_utf8(csv_text(rows, for_excel), always_marked=for_excel, may_be_marked=is_first)
