"""`maurice history`: the games played, and the records at each level."""

import sys
from typing import Any

import click

from referee.cli.command import subcommand
from referee.cli.games import plain_option
from referee.cli.options import clash, csv_option, echo_json, json_option
from referee.documents import level_json, result_json
from referee.locale import N_, _
from referee.rules.levels import LEVELS, Level
from referee.storage.folders import games_folder
from referee.storage.history import Record, records, saved_games
from referee.storage.save_file import SaveFile
from referee.storage.spreadsheet import csv_text
from referee.terminal.screen import Screen
from referee.words.names import level_name
from referee.words.saving import damaged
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
_OUTCOMES = {"win": N_("won"), "draw": N_("drawn"), "loss": N_("lost")}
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
    for trouble in [*map(str, problems), *(damaged(file.path, file.save.fault) for file in games if file.save.fault)]:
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


def _level(level: Level) -> str:
    if LEVELS.get(level.name) == level:
        return level_name(level)
    return f"{level_name(level)} {level.police}/{','.join(map(str, level.values))}/{level.burials}"


def _row(file: SaveFile) -> list[str]:
    setup, view = file.setup, file.view
    result = _("not counted") if view.finished else _("round {round}").format(round=view.round)
    return [
        f"{file.save.started:%Y-%m-%d}",
        level_name(setup.level),
        mode_name(setup.mode),
        printable(setup.seed or "")[:20],
        _(_OUTCOMES[view.result.outcome]) if view.result else result,
        f"{view.counted.total}F" if view.counted else "",
        f"{view.maurice.score}F",
    ]


def _show(screen: Screen, games: list[SaveFile], every_game: bool) -> None:
    if games:
        screen.heading(_("Games"))
        header = [_("date"), _("level"), _("mode"), _("seed"), _("result"), _("you"), "Maurice"]
        screen.table(header, [_row(file) for file in (games if every_game else games[-_LISTED:])])
        if len(games) > _LISTED and not every_game:
            screen.say(_("These are the latest of {n} games: --all lists them all.").format(n=len(games)))
    else:
        screen.say(_("No game has been played yet."))
    if by_level := records(games):
        screen.heading(_("Records"))
        header = [_("level"), _("played"), _("wins"), _("draws"), _("losses"), _("best"), _("streak"), _("longest")]
        rows = [
            [_level(r.level), *map(str, r[1:5]), "" if r.best_score is None else f"{r.best_score}F", *map(str, r[6:])]
            for r in by_level
        ]
        screen.table(header, rows)
    screen.line("")
    screen.say(_("Games are kept in this folder. A save copied there from another computer is listed too."))
    screen.line(f"  {printable(str(games_folder()))}")
