"""The options that several commands take."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click

from referee import limits
from referee.cli.command import PASTED_LINK
from referee.documents import json_text
from referee.errors import WrongCall
from referee.link_fields import COLUMNS, LEVEL, link_in
from referee.locale import N_, _
from referee.rules.deck_codes import level_of_code, normal_code
from referee.rules.errors import RuleError
from referee.rules.house_rules import HouseRule
from referee.rules.levels import NORMAL, Level
from referee.rules.rungs import RUNGS
from referee.seeds import given_player, given_seed
from referee.storage.level_file import read_level
from referee.storage.own_levels import own_levels
from referee.storage.spreadsheet import csv_text
from referee.terminal.program import program
from referee.terminal.streams import write_utf8
from referee.words.columns import column_title
from referee.words.names import level_words, rung_words
from referee.words.sharing import code_is_no_seed, code_of_another_level
from referee.words.text import did_you_mean, fold, printable

Callback = Callable[..., Any]


class WholeNumber(click.types.IntParamType):
    """click's own range speaks English alone, in a programmer's words, and knows no francs."""

    def __init__(self, least: int = 0, most: int = limits.COUNT, francs: bool = False) -> None:
        self.least, self.most, self.unit = least, most, "(f|fr|francs?)?" if francs else ""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        match = re.fullmatch(rf"\+?([0-9]{{1,10}}) *{self.unit}", str(value).strip().lower())
        if match and self.least <= int(match[1]) <= self.most:
            return int(match[1])
        message = _("it needs a whole number from {least} to {most}, not “{value}”.")
        raise click.BadParameter(message.format(least=self.least, most=self.most, value=printable(str(value)[:40])))


def find_level(text: str | Level) -> Level:
    """A published level by any of its names; else a file; else a rung, or a level that the user has kept."""
    if isinstance(text, Level):  # A link gave it.
        return text
    if level := level_words().get(fold(text)):
        return level
    path = Path(os.path.expanduser(text.strip()))
    if text.strip() and (path.suffix.lower() == ".toml" or os.path.isfile(path)):
        return read_level(path)
    if level := rung_words().get(fold(text)):
        return level
    known = own_levels()
    if own := known.called(text):
        return own.level
    message = _(
        "There is no level “{name}”. Choose easy, normal or expert, a rung from 1 to {most}, a level that "
        "“{program} tune” lists, or the path of a level's TOML file."
    ).format(name=printable(text), most=len(RUNGS), program=program())
    names = [*rung_words(), *(level.name for level in known.levels)]
    raise WrongCall(" ".join([message + did_you_mean(text, names), *known.troubles]))


def _values(_ctx: click.Context, _param: click.Parameter, text: str | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    counts = re.split(r"\s*[,;]\s*|\s+", text.strip(" []"))
    if not all(re.fullmatch(r"-?[0-9]{1,4000}", count) for count in counts):
        raise click.BadParameter(_("it needs four counts, for 8F, 12F, 18F and 26F, like 4,5,6,4."))
    return tuple(map(int, counts))


def column_options(callback: Callback) -> Callback:
    for option in (
        click.option("--burials", type=WholeNumber(), metavar="N", help=N_("The corpses that you must bury.")),
        click.option(
            "--values", callback=_values, metavar="A,B,C,D", help=N_("His travelers worth 8, 12, 18 and 26F.")
        ),
        click.option("--police", type=WholeNumber(), metavar="N", help=N_("Give Maurice this many police cards.")),
    ):
        callback = option(callback)
    return callback


_difficulty_option = partial(
    click.option,
    "--difficulty",
    "-d",
    metavar="LEVEL",
    shell_complete=lambda _ctx, _param, typed: [rung.id for rung in RUNGS if rung.id.startswith(typed)],
)


def level_options(callback: Callback) -> Callback:
    """Gives the command `level`: normal, unless the options say otherwise. See also `level_was_chosen`."""

    @_difficulty_option(
        help=N_("easy, normal (the default), expert, a rung from 1 to 10, your own level, or a level's TOML file.")
    )
    @column_options
    @wraps(callback)
    def with_level(**params: Any) -> Any:
        (level,) = _levels_for_the_deal(params) or (NORMAL,)
        return callback(level=level, **_others(params))

    return with_level


def several_levels_options(callback: Callback) -> Callback:
    """Gives the command `levels`: each one that the options name, once. There may be none."""

    @_difficulty_option(
        multiple=True,
        help=N_("easy, normal, expert, a rung from 1 to 10, your own level, or a level's TOML file. Repeatable."),
    )
    @column_options
    @wraps(callback)
    def with_levels(**params: Any) -> Any:
        levels = _levels_for_the_deal(params)
        return callback(levels=levels, **_others(params))

    return with_levels


def chosen_levels(params: dict[str, Any]) -> tuple[Level, ...]:
    if not _names_a_level(params):
        return ()
    names = (params["difficulty"],) if isinstance(params["difficulty"], str | Level) else params["difficulty"] or ()
    levels = [*map(find_level, names)] or [NORMAL]
    return tuple(dict.fromkeys(level.customised(*(params[column] for column in COLUMNS)) for level in levels))


def _levels_for_the_deal(params: dict[str, Any]) -> tuple[Level, ...]:
    """Return the chosen levels, or that of a deck's code. A code that was given as a seed becomes the `deck`."""
    levels, seed, deck = chosen_levels(params), params.get("seed"), params.get("deck")
    if seed and deck is not None:
        raise clash("seed", "deck")
    fitting = level_of_code(code, levels) if (code := seed or deck) else None
    if not (code and fitting):
        if deck is not None:
            raise RuleError("deck-code", text=deck)
        return levels
    if "deck" not in params:
        raise WrongCall(code_is_no_seed(code))
    if other := next((level for level in levels if level.columns[:2] != fitting.columns[:2]), None):
        raise WrongCall(code_of_another_level(fitting, other))
    params.update(seed=None, deck=normal_code(fitting, code))
    return levels or (fitting,)


def _others(params: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in params.items() if name not in LEVEL}


def _names_a_level(params: dict[str, Any]) -> bool:
    return any(params.get(name) not in (None, ()) for name in LEVEL)


def level_was_chosen() -> bool:
    return _names_a_level(click.get_current_context().params)


def unless_a_link(read: Callable[[str], str]) -> Callback:
    """The callback of an option that a link may stand in. The command follows that link once all is parsed."""

    def callback(ctx: click.Context, _param: click.Parameter, text: str | None) -> str | None:
        if link := link_in(text or ""):
            ctx.meta[PASTED_LINK] = link
        return None if link or text is None else read(text)

    return callback


# Gives `seed` in its plain spelling, or None.
seed_option = click.option(
    "--seed",
    "-s",
    callback=unless_a_link(given_seed),
    help=N_("Any text, or a friend's link. The same seed and level give the same deal."),
)
# Gives `deck`, a code in its usual spelling, or None. It needs the level's options.
deck_option = click.option(
    "--deck",
    metavar="CODE",
    callback=unless_a_link(str),
    help=N_("The Maurice of a friend's code or link, in place of a seed's. It also gives the level."),
)
player_option = click.option(
    "--player",
    callback=lambda _ctx, _param, text: given_player(text or ""),
    metavar="NAME",
    help=N_("Who plays, for the records and for a ranking."),
)
# Gives `house_rules`, a frozenset.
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
    """Gives the command `as_csv`, and refuses it beside --json."""

    @click.option("--csv", "as_csv", is_flag=True, help=N_("Write CSV for a spreadsheet."))
    @click.option("--excel", is_flag=True, help=N_("Write CSV as Excel expects it in your language."))
    @wraps(callback)
    def with_csv(as_csv: bool, excel: bool, **others: Any) -> Any:
        if others["as_json"] and (as_csv or excel):
            raise clash("json", "csv" if as_csv else "excel")
        return callback(as_csv=as_csv or excel, **others)

    return with_csv


def clash(one: str, other: str) -> WrongCall:
    return WrongCall(_("--{one} and --{other} cannot go together. Leave one out.").format(one=one, other=other))


def echo_json(document: dict[str, Any]) -> None:
    sys.stdout.write(json_text(document) + "\n")


def is_for_excel() -> bool:
    return bool(click.get_current_context().params["excel"])


def csv_header(columns: Iterable[str]) -> list[str]:
    return [column_title(column) if is_for_excel() else column for column in columns]


def echo_csv(rows: Iterable[Sequence[object]], is_first: bool = True) -> None:
    """A long table may come in several parts, of which only the first can have a byte-order mark."""
    for_excel = is_for_excel()
    write_utf8(csv_text(rows, for_excel), always_marked=for_excel, may_be_marked=is_first)
