"""`maurice history`: the games played, and the records at each level."""

from typing import Any

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import csv_options, echo_csv, echo_json, json_option
from referee.documents import level_json, result_json
from referee.locale import N_, _
from referee.storage.entries import Entry
from referee.storage.folders import games_folder
from referee.storage.history import Record, records, saved_games, troubles
from referee.terminal.screen import Screen
from referee.words import history as words
from referee.words.names import level_name
from referee.words.setup import mode_name
from referee.words.text import printable

_COLUMNS = (
    "started",
    "level",
    "mode",
    "seed",
    "round",
    "finished",
    "outcome",
    "reason",
    "money",
    "maurice",
    "buried",
    "file",
)
_LISTED = 15


@subcommand(
    "history", N_("List your games, with your records at each level."), "history", "history --excel > games.csv"
)
@click.option("--all", "every_game", is_flag=True, help=N_("List every game, not only the latest."))
@json_option
@csv_options
@plain_option
def command(every_game: bool, as_json: bool, as_csv: bool, plain: bool) -> None:
    games, problems = saved_games()
    for trouble in troubles(games, problems):
        Screen(errors=True).say(printable(trouble))
    if as_json:
        levels = [{"difficulty": level_json(level), **dict(zip(Record._fields[1:], rest, strict=True))}
                  for level, *rest in records(games)]  # fmt: skip
        echo_json({"folder": str(games_folder()), "games": list(map(_entry, games)), "levels": levels})
    elif as_csv:
        echo_csv([_COLUMNS, *map(_csv_row, games)])
    else:
        _show(Screen(plain), games, every_game)


def _entry(game: Entry) -> dict[str, Any]:
    return {
        "started": game.started.isoformat(timespec="seconds"),
        "difficulty": level_json(game.setup.level),
        "mode": game.setup.mode,
        "seed": game.setup.seed,
        "house_rules": sorted(game.setup.house_rules),
        "round": game.round,
        "finished": game.finished,
        "result": result_json(game.result),
        "money": game.money,
        "maurice": game.maurice,
        "buried": game.buried,
        "file": game.file,
    }


def _csv_row(game: Entry) -> list[object]:
    entry = _entry(game)
    entry |= {"level": entry["difficulty"]["name"], **(entry["result"] or {})}
    return [entry.get(column) for column in _COLUMNS]


def _row(game: Entry) -> list[str]:
    return [
        f"{game.started:%Y-%m-%d}",
        level_name(game.setup.level),
        mode_name(game.setup.mode),
        printable(game.setup.seed or "")[:20],
        words.standing(game.result, game.finished, game.round),
        "" if game.money is None else f"{game.money}F",
        f"{game.maurice}F",
    ]


def _show(screen: Screen, games: list[Entry], every_game: bool) -> None:
    if games:
        screen.heading(words.games_title())
        header = [_("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice"]
        screen.table(header, [_row(game) for game in (games if every_game else games[-_LISTED:])])
        if len(games) > _LISTED and not every_game:
            screen.say(_("These are the latest of {n} games: --all lists them all.").format(n=len(games)))
    else:
        screen.say(words.no_games())
    if by_level := records(games):
        screen.heading(words.records_title())
        screen.table(words.record_header(), [record.row for record in by_level])
    screen.line("")
    screen.say(_("Games are kept in this folder. A save copied there from another computer is listed too."))
    screen.line(f"  {printable(str(games_folder()))}")
