"""`maurice history`: the games played, and the records at each level."""

import sys
from typing import Any

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import clash, csv_option, echo_json, json_option
from referee.documents import level_json, result_json
from referee.locale import N_, _
from referee.storage.folders import games_folder
from referee.storage.history import Record, records, saved_games, troubles
from referee.storage.save_file import SaveFile
from referee.storage.spreadsheet import csv_text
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


@subcommand("history", N_("List your games, with your records at each level."), "history", "history --csv > games.csv")
@click.option("--all", "every_game", is_flag=True, help=N_("List every game, not only the latest."))
@json_option
@csv_option
@plain_option
def command(every_game: bool, as_json: bool, as_csv: bool, plain: bool) -> None:
    if as_json and as_csv:
        raise clash("json", "csv")
    games, problems = saved_games()
    for trouble in troubles(games, problems):
        Screen(errors=True).say(printable(trouble))
    if as_json:
        levels = [{"difficulty": level_json(level), **dict(zip(Record._fields[1:], rest, strict=True))}
                  for level, *rest in records(games)]  # fmt: skip
        echo_json({"folder": str(games_folder()), "games": [_entry(file) for file in games], "levels": levels})
    elif as_csv:
        sys.stdout.buffer.write(csv_text([_COLUMNS, *map(_csv_row, games)]).encode())
    else:
        _show(Screen(plain), games, every_game)


def _entry(file: SaveFile) -> dict[str, Any]:
    setup, view = file.setup, file.view
    return {
        "started": file.save.started.isoformat(timespec="seconds"),
        "difficulty": level_json(setup.level),
        "mode": setup.mode,
        "seed": setup.seed,
        "house_rules": sorted(setup.house_rules),
        "round": view.round,
        "finished": view.finished,
        "result": result_json(view.result),
        "money": view.counted and view.counted.total,
        "maurice": view.maurice.score,
        "buried": view.buried,
        "file": str(file.path),
    }


def _csv_row(file: SaveFile) -> list[object]:
    entry = _entry(file)
    entry |= {"level": entry["difficulty"]["name"], **(entry["result"] or {})}
    return [entry.get(column) for column in _COLUMNS]


def _row(file: SaveFile) -> list[str]:
    setup, view = file.setup, file.view
    return [
        f"{file.save.started:%Y-%m-%d}",
        level_name(setup.level),
        mode_name(setup.mode),
        printable(setup.seed or "")[:20],
        words.standing(view),
        f"{view.counted.total}F" if view.counted else "",
        f"{view.maurice.score}F",
    ]


def _show(screen: Screen, games: list[SaveFile], every_game: bool) -> None:
    if games:
        screen.heading(words.games_title())
        header = [_("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice"]
        screen.table(header, [_row(file) for file in (games if every_game else games[-_LISTED:])])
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
